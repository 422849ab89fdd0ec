// The flame graph. A node is a span, or a group that has a label; both have a weight and children.

const group = (label, children) =>
  ({label, children, weight: d3.sum(children, child => child.weight)});

/** By the first part in which their packages differ, and so on down. */
function byPackage(spans) {
  const packages = spans.map(span => packageOf(span.row.name).split('.'));
  let depth = 0;
  while (packages[0][depth] && packages.every(parts => parts[depth] === packages[0][depth])) depth++;
  // "org" or "com" alone says nothing.
  const groups = d3.groups(spans, (span, i) => packages[i].slice(0, Math.max(2, depth + 1)).join('.'));
  return spans.length <= 8 || groups.length === 1 ? spans : groups.map(([name, members]) =>
    ({...group(name || '(default package)', byPackage(members)), short: simpleName(name)}));
}

/** By the user's frames and the libraries between them, from this step of each span's route on. */
function byRoute(spans, depth = 0) {
  return d3.groups(spans, span => span.steps[depth]?.name).flatMap(([name, members]) => {
    if (!name) return byPackage(members);
    const {own} = members[0].steps[depth];
    return {...group(name, byRoute(members, depth + 1)), own, short: own && name.slice(packageOf(packageOf(name)).length).replace(/^\./, '')};
  });
}

/** Thousands of outermost spans say little side by side, so they are grouped. */
function flameTree(model, grouping) {
  const outermost = model.spans.filter(span => !span.parent);
  if (grouping === 'call path') return group('all', byRoute(outermost));
  const keys = {
    jar: [jarOf],
    thread: [span => model.threads[span.thread], jarOf],
    trigger: [span => span.cause, jarOf],
    nothing: [],
  }[grouping];
  const nest = (spans, [key, ...rest]) => key
    ? d3.groups(spans, key).map(([label, members]) => group(label, nest(members, rest)))
    : keys.length > 0 ? byPackage(spans) : spans;
  return group('all', nest(outermost, keys));
}

/** Children, widest first. Those too narrow to click go into groups, which can be zoomed into. */
function visibleChildren(node, viewWeight) {
  const [NARROW, MAX_GROUP] = [viewWeight / 160, viewWeight / 8];
  const children = d3.sort(node.children ?? [], child => -child.weight);
  const visible = children.filter(child => child.weight >= NARROW);
  let [members, weight] = [[], 0];
  children.slice(visible.length).forEach((child, i, narrow) => {
    members.push(child);
    weight += child.weight;
    if (weight >= MAX_GROUP || i === narrow.length - 1 && weight >= NARROW / 3) {
      const [first, ...others] = members;
      const folded = {...group(first.label ?? first.row.name, members), short: boxName(first), others: others.length};
      visible.push(others.length === 0 ? first : folded);
      [members, weight] = [[], 0];
    }
  });
  return visible;
}

function spansUnder(node) {
  const all = [node];
  for (const each of all) each.children?.forEach(child => all.push(child));
  return all.filter(each => each.row);
}

const boxName = node => node.row ? spanLabel(node) : node.short || withoutVersion(node.label);

/** As much as fits: the name and the time, the name, or the part that tells it from its neighbours. */
function boxLabel(node, letters, abbreviate) {
  const others = node.others ? ` +${number(node.others)}` : '';
  const whole = `${boxName(node)}${others} · ${time(node.weight)}`;
  if (whole.length <= letters) return whole;
  const room = letters - others.length;
  return room >= 4 ? abbreviate(boxName(node).replace('.<clinit>', ''), room) + others : letters >= others.length && others;
}

function boxTip(model, node, root) {
  if (!node.row) {
    return [node.label + (node.others ? ` and ${number(node.others)} smaller` : ''),
      `${time(node.weight)}, ${d3.format('.1%')(node.weight / root.weight)} of all, with what it led to`];
  }
  const differs = time(node.weight) !== time(node.total);
  return [...spanTip(model, node), ...differs ? [`Drawn as ${time(node.weight)}, the sum of the self times in it`] : []];
}

/** A span's colour; for a group, the share of each colour in its time. */
function stripe(model, node) {
  const nanos = new Map(FAMILIES.map(family => [family, 0]));
  for (const {cause, self} of node.row ? [node] : spansUnder(node)) {
    nanos.set(model.family(cause), nanos.get(model.family(cause)) + self + 1);
  }
  const ends = d3.cumsum(nanos.values());
  return `linear-gradient(to right, ${FAMILIES.map(({colour}, i) => `${colour} 0 ${100 * ends[i] / ends.at(-1)}%`)})`;
}

function drawFlame(model) {
  const ROW = 24;
  const LETTER = 6.7;
  const MAX_LEVELS = 24;
  if (!model.spans.some(span => span.weight > 0)) {
    $('#flame .content').replaceChildren(empty('No load or initializer was recorded.'));
    return;
  }
  const chart = $('#flame .chart');
  const list = spansInView(model, $('#flame .in-view'));
  let root;
  let boxes;

  /** A path runs from the root to a node. */
  function addBox(path, left, width, parent, above) {
    const node = path.at(-1);
    const tip = boxTip(model, node, root);
    const box = {path, left, width, parent};
    box.button = el(`button${node.isInit ? '.solid' : ''}${node.own ? '.own' : ''}${above ? '.above' : ''}`, {
      tabIndex: -1,
      ariaLabel: tip.join('. '),
      style: {
        left: `${100 * left}%`, width: `${100 * width}%`, top: `${ROW * (path.length - 1)}px`,
        '--stripe': stripe(model, node), '--ink': model.family(node.cause).ink ?? '#000',
      },
      onclick: () => {
        if (node.weight > 0) zoom(path).focus({preventScroll: true});
        if (node.row) goToStory(addressOf(model, node.row));
        hideTip();
      },
      onpointermove: event => showTip(event.clientX, event.clientY, tip),
      onkeydown: event => move(box, event),
    });
    box.explain = () => {
      const {x, bottom} = box.button.getBoundingClientRect();
      showTip(x, bottom - 12, tip);
    };
    boxes.push(box);
    return box;
  }

  function label() {
    const abbreviate = abbreviator(boxes.map(box => boxName(box.path.at(-1))));
    const {clientWidth} = chart;
    for (const {button, path, width} of boxes) {
      button.textContent = boxLabel(path.at(-1), Math.floor((width * clientWidth - 5) / LETTER), abbreviate) || '';
    }
  }

  function zoom(path) {
    const view = path.at(-1);
    boxes = [];
    const viewBox = path.reduce(
      (parent, node, i) => addBox(path.slice(0, i + 1), 0, 1, parent, node !== view), undefined);
    // Breadth first: the loop also meets the boxes that it adds.
    for (const box of boxes) {
      const node = box.path.at(-1);
      const level = box.path.length - path.length;
      if (level < 0 || level >= MAX_LEVELS || node.others && level > 0) continue;
      let {left} = box;
      for (const child of visibleChildren(node, view.weight)) {
        addBox([...box.path, child], left, child.weight / view.weight, box);
        left += child.weight / view.weight;
      }
    }
    chart.style.height = `${ROW * Math.max(6, boxes.at(-1).path.length)}px`;
    chart.replaceChildren(...boxes.map(box => box.button));
    label();
    list(spansUnder(view));
    viewBox.button.tabIndex = 0;
    return viewBox.button;
  }

  function move(box, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === '0') zoom([root]).focus();
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const level = boxes.filter(other => other.path.length === box.path.length);
    const target = {
      ArrowUp: box.parent,
      ArrowDown: boxes.find(other => other.parent === box),
      ArrowLeft: level[level.indexOf(box) - 1],
      ArrowRight: level[level.indexOf(box) + 1],
    }[event.key];
    target?.button.focus();
    target?.explain();
  }

  function regroup() {
    root = flameTree(model, $('#flame select').value);
    zoom([root]);
  }

  $('#flame .legend').append(...legend());
  $('#flame select').onchange = regroup;
  $('#flame .controls button').onclick = () => zoom([root]);
  chart.onpointerleave = hideTip;
  chart.addEventListener('focusout', hideTip);
  regroup();
  new ResizeObserver(label).observe(chart);
}
