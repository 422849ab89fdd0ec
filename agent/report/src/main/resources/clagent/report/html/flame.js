// The flame graph. A node is a span, or a group that has a label; both have a weight and children.

const group = (label, children) =>
  ({label, children, weight: d3.sum(children, child => child.weight)});

/** Thousands of outermost spans say little side by side, so they are grouped. */
function flameTree(model, grouping) {
  const packageOf = ({row: {name}}) => name.slice(0, Math.max(0, name.lastIndexOf('.'))) || '(default package)';
  const jarOf = ({kind, row}) => kind === 'FAILED_LOAD' ? '(failed lookups)' : row.source ?? '(loaded before tracing)';
  const keys = {
    jar: [jarOf, packageOf],
    thread: [span => model.threads[span.thread], jarOf],
    trigger: [span => span.cause, jarOf],
    nothing: [],
  }[grouping];
  const nest = (spans, [key, ...rest]) => key
    ? d3.groups(spans, key).map(([label, members]) => group(label, nest(members, rest)))
    : spans;
  return group('all', nest(model.spans.filter(span => !span.parent), keys));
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
      visible.push({...group(`${number(members.length)} smaller`, members), folded: true});
      [members, weight] = [[], 0];
    }
  });
  return visible;
}

/** A span's colour; for a group, the share of each colour in its time. */
function stripe(model, node) {
  const nanos = new Map(FAMILIES.map(family => [family, 0]));
  for (const pending = [node]; pending.length > 0;) {
    const next = pending.pop();
    if (next.row) nanos.set(model.family(next.cause), nanos.get(model.family(next.cause)) + next.self + 1);
    if (!node.row) next.children?.forEach(child => pending.push(child));
  }
  const ends = d3.cumsum(nanos.values());
  return `linear-gradient(to right, ${FAMILIES.map(({colour}, i) => `${colour} 0 ${100 * ends[i] / ends.at(-1)}%`)})`;
}

function drawFlame(model) {
  const ROW = 24;
  const MAX_LEVELS = 24;
  if (!model.spans.some(span => span.weight > 0)) {
    $('#flame .content').replaceChildren(empty('No load or initializer was recorded.'));
    return;
  }
  const chart = $('#flame .chart');
  let root;
  let boxes;

  /** A path runs from the root to a node. */
  function addBox(path, left, width, parent, above) {
    const node = path.at(-1);
    const tip = node.row ? spanTip(model, node) : [node.label,
      `${time(node.weight)}, ${d3.format('.1%')(node.weight / root.weight)} of all, with what it led to`];
    const label = `${node.row ? spanLabel(node) : node.label} · ${time(node.weight)}`;
    const box = {path, left, parent};
    box.button = el(`button${node.isInit ? '.solid' : ''}${above ? '.above' : ''}`, {
      tabIndex: -1,
      ariaLabel: tip.join('. '),
      style: {
        left: `${100 * left}%`, width: `${100 * width}%`, top: `${ROW * (path.length - 1)}px`,
        '--stripe': stripe(model, node), '--ink': model.family(node.cause).ink ?? '#000',
      },
      onclick: () => {
        if (node.weight > 0) zoom(path).focus({preventScroll: true});
        if (node.row) location.hash = addressOf(model, node.row);
        hideTip();
      },
      onpointermove: event => showTip(event.clientX, event.clientY, tip),
      onkeydown: event => move(box, event),
    }, width * Math.min(innerWidth, 1400) > 42 && label);
    box.explain = () => {
      const {x, bottom} = box.button.getBoundingClientRect();
      showTip(x, bottom - 12, tip);
    };
    boxes.push(box);
    return box;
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
      if (level < 0 || level >= MAX_LEVELS || node.folded && level > 0) continue;
      let {left} = box;
      for (const child of visibleChildren(node, view.weight)) {
        addBox([...box.path, child], left, child.weight / view.weight, box);
        left += child.weight / view.weight;
      }
    }
    chart.style.height = `${ROW * Math.max(6, boxes.at(-1).path.length)}px`;
    chart.replaceChildren(...boxes.map(box => box.button));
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
}
