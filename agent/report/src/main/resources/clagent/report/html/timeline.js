// Loads and initializers in time, a lane for each thread. A canvas, since they can be 100,000s.

const LANE = {row: 14, head: 18, foot: 4, maxRows: 8, maxLanes: 16, letter: 6.1};

const busyNanos = spans =>
  d3.sum(spans, span => span.self) + (d3.max(spans, span => span.unfinished ? span.total : 0) ?? 0);

/** The busiest threads in order of appearance, and one lane for all the others. */
function lanesOf(model) {
  // Folded repeats have a cost, but no place in time.
  const placed = [...model.spans.filter(span => span.cause !== 'REPEAT'), ...model.unfinished];
  const threads = d3.groups(d3.sort(placed, span => span.at), span => span.thread)
    .map(([thread, spans]) => ({name: model.threads[thread], spans, busy: busyNanos(spans)}));
  const rest = new Set(threads.length > LANE.maxLanes
    ? d3.sort(threads, thread => -thread.busy).slice(LANE.maxLanes - 1) : []);
  const lanes = threads.filter(thread => !rest.has(thread));
  if (rest.size > 0) {
    const spans = d3.sort([...rest].flatMap(thread => thread.spans), span => span.at);
    lanes.push({name: count(rest.size, 'other thread'), spans, busy: d3.sum(rest, thread => thread.busy)});
  }
  let top = 0;
  for (const lane of lanes) {
    // Unfinished initializers have no known place in the nesting, and get a row of their own.
    lane.levels = Math.min(LANE.maxRows, d3.max(lane.spans, span => span.depth) + 1);
    lane.rows = lane.levels + Number(lane.spans.some(span => span.unfinished));
    lane.top = top;
    lane.height = lane.rows * LANE.row + LANE.head + LANE.foot;
    top += lane.height;
  }
  return lanes;
}

const rowOf = (lane, span) => span.unfinished ? lane.levels : Math.min(span.depth, lane.levels - 1);

/** Most bars are too short for a name, so each stretch of a lane is named for its costliest jar. */
function paintJars(context, lane, x, abbreviate) {
  const STRETCH = 72;
  const inView = lane.spans.filter(span => x(span.at) >= 0 && x(span.at) < x.range()[1]);
  const runs = [];
  for (const [stretch, spans] of d3.groups(inView, span => Math.floor(x(span.at) / STRETCH))) {
    const [jar] = d3.greatest(d3.rollups(spans, all => d3.sum(all, span => span.self), jarOf), ([, nanos]) => nanos);
    if (runs.at(-1)?.jar !== jar) runs.push({jar, left: x(spans[0].at), stretch});
  }
  context.fillStyle = getComputedStyle(context.canvas).color;
  runs.forEach(({jar, left}, i) => {
    const letters = Math.floor(((runs[i + 1]?.left ?? x.range()[1]) - left - 6) / LANE.letter);
    if (letters < 4) return;
    context.fillRect(left, lane.top + 4, 1, LANE.head - 6);
    context.fillText(abbreviate(withoutVersion(jar), letters), left + 3, lane.top + LANE.head - 5);
  });
}

function paintBars(model, context, lane, x) {
  const width = x.range()[1];
  const paintedTo = new Array(2 * lane.rows).fill(-Infinity);
  context.fillStyle = '#8884';
  context.fillRect(0, lane.top, width, 1);
  for (const span of lane.spans) {
    const [start, end] = [x(span.at), x(span.at + span.total)];
    const slot = 2 * rowOf(lane, span) + span.isInit;
    if (end < 0 || start > width || end < paintedTo[slot]) continue;
    const left = Math.max(0, start);
    const length = Math.max(1, Math.min(width, end) - left - 0.5);
    const top = lane.top + LANE.head + rowOf(lane, span) * LANE.row;
    const family = model.family(span.cause);
    paintedTo[slot] = left + length;
    context.fillStyle = family.colour;
    context.fillRect(left, span.isInit ? top : top + LANE.row - 5, length, span.isInit ? LANE.row - 1 : 4);
    if (length > 36) {
      context.fillStyle = span.isInit ? family.ink ?? '#000' : getComputedStyle(context.canvas).color;
      const letters = Math.floor((length - 4) / LANE.letter);
      const name = spanLabel(span).length <= letters ? spanLabel(span) : simpleName(span.row.name);
      context.fillText(abbreviator([name])(name, letters), left + 2, top + (span.isInit ? 10 : 7));
    }
  }
}

function drawTimeline(model) {
  const lanes = lanesOf(model);
  if (lanes.length === 0) {
    $('#timeline .content').replaceChildren(empty('No load or initializer was recorded.'));
    return;
  }
  const chart = $('#timeline .chart');
  const canvas = $('#timeline canvas');
  const height = d3.sum(lanes, lane => lane.height);
  const end = d3.max(lanes, lane => d3.max(lane.spans, span => span.at + span.total)) || 1;
  const abbreviate = abbreviator(model.spans.map(span => withoutVersion(jarOf(span))));
  const list = spansInView(model, $('#timeline .in-view'));
  let x;
  $('#timeline .names').append(...lanes.map(lane => el('div',
    {title: lane.name, style: {height: `${lane.height}px`}},
    el('span', {}, lane.name), el('span.note', {}, time(lane.busy)))));
  canvas.style.height = `${height}px`;

  function paint() {
    const width = chart.clientWidth;
    x = d3.zoomTransform(chart).rescaleX(d3.scaleLinear([0, end], [0, width]));
    const [from, to] = x.domain();
    const [unit, nanos] = to > 2e9 ? ['s', 1e9] : ['ms', 1e6];
    const axis = d3.scaleLinear([from / nanos, to / nanos], x.range());
    const ticks = Math.max(2, width / 120);
    d3.select('#timeline svg').selectAll('g.axis').data([0]).join('g')
      .attr('class', 'axis').attr('transform', 'translate(0,23)')
      .call(d3.axisTop(axis).ticks(ticks).tickSizeOuter(0).tickFormat(at => `${axis.tickFormat(ticks)(at)} ${unit}`));
    $('#timeline output').value = `Showing ${time(to - from)}, from ${time(Math.max(0, from))}`;
    Object.assign(canvas, {width: width * devicePixelRatio, height: height * devicePixelRatio});
    const context = canvas.getContext('2d');
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = '10px monospace';
    for (const lane of lanes) {
      paintBars(model, context, lane, x);
      paintJars(context, lane, x, abbreviate);
    }
  }

  function listInView() {
    const [from, to] = x.domain();
    list(lanes.flatMap(lane => lane.spans.filter(span => span.at <= to && span.at + span.total >= from)));
  }

  function spanAt(event) {
    const [left, top] = d3.pointer(event, canvas);
    const lane = lanes.findLast(each => each.top <= top) ?? lanes[0];
    const row = Math.floor((top - lane.top - LANE.head) / LANE.row);
    const within = slack => {
      const [from, to] = [x.invert(left - slack), x.invert(left + slack)];
      return lane.spans.findLast(span => rowOf(lane, span) === row && span.at <= to && span.at + span.total >= from);
    };
    return within(0) ?? within(2);
  }

  const zoom = d3.zoom().scaleExtent([1, Math.max(1, end / 1e5)])
    // The wheel alone, or one finger, scrolls the page.
    .filter(event => event.type === 'wheel' ? event.ctrlKey || event.metaKey : !event.button && event.touches?.length !== 1)
    .touchable(true)
    .wheelDelta(event => -Math.sign(event.deltaY) * Math.min(0.5, Math.abs(event.deltaY) / 50))
    .on('zoom', paint).on('end', listInView);
  const zoomed = d3.select(chart).call(zoom);
  const actions = new Map([
    ['+', () => zoom.scaleBy(zoomed, 2)],
    ['=', () => zoom.scaleBy(zoomed, 2)],
    ['-', () => zoom.scaleBy(zoomed, 0.5)],
    ['0', () => zoom.transform(zoomed, d3.zoomIdentity)],
    ['ArrowLeft', () => zoom.translateBy(zoomed, 200 / d3.zoomTransform(chart).k, 0)],
    ['ArrowRight', () => zoom.translateBy(zoomed, -200 / d3.zoomTransform(chart).k, 0)],
  ]);
  chart.onkeydown = event => {
    if (actions.has(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      actions.get(event.key)();
    }
  };
  document.querySelectorAll('#timeline [data-key]').forEach(button => {
    button.onclick = actions.get(button.dataset.key);
  });
  canvas.onpointermove = event => {
    const span = spanAt(event);
    canvas.style.cursor = span ? 'pointer' : '';
    if (span) showTip(event.clientX, event.clientY, spanTip(model, span));
    else hideTip();
  };
  canvas.onpointerleave = hideTip;
  canvas.onclick = event => {
    const span = spanAt(event);
    if (span) goToStory(addressOf(model, span.row));
  };
  $('#theme').addEventListener('click', paint);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', paint);

  /** Shows the same stretch of time at a new width. */
  function fit() {
    if (chart.clientWidth === 0) return;
    const {k} = d3.zoomTransform(chart);
    const past = x ? x.domain()[0] / end : 0;
    zoom.translateExtent([[0, 0], [chart.clientWidth, chart.clientHeight]])
      .transform(zoomed, d3.zoomIdentity.scale(k).translate(-past * chart.clientWidth, 0));
  }
  new ResizeObserver(fit).observe(chart);
  fit();
}
