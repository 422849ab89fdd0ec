// The edges of a finding, drawn on a ring, on which a deadlock or a cycle closes.

function drawGraph(model, allEdges) {
  const MAX_NODES = 12;
  const MAX_LABEL = 36;
  const HALF_HEIGHT = 14;

  // Depth first, so that neighbours in a cycle are neighbours on the ring.
  const outgoing = d3.group(allEdges, edge => edge.from);
  const names = new Set();
  function visit(name) {
    if (names.has(name)) return;
    names.add(name);
    outgoing.get(name)?.forEach(edge => visit(edge.to));
  }
  allEdges.forEach(edge => visit(edge.from));

  const size = Math.min(names.size, MAX_NODES);
  // What all the others point at, such as a contended loader, goes in the middle.
  const hub = size > 4 && [...names].find(name => allEdges.every(edge => edge.to === name));
  const ring = [...names].filter(name => name !== hub).slice(0, hub ? size - 1 : size);
  const [radiusX, radiusY] = size <= 2 ? [220, 0] : [200 + 20 * size, 13 * size + 25];
  const nodes = new Map((hub ? [...ring, hub] : ring).map((name, i) => {
    const angle = Math.PI * (1 + (2 * i + (ring.length % 4 === 0 ? 1 : 0)) / ring.length);
    const row = model.named.get(name)?.[0];
    const short = row ? simpleName(name) : name;
    const label = short.length > MAX_LABEL ? `…${short.slice(1 - MAX_LABEL)}` : short;
    const [x, y] = name === hub ? [0, 0] : [radiusX * Math.cos(angle), radiusY * Math.sin(angle)];
    return [name, {name, row, label, x, y, halfWidth: 12 + 3.9 * label.length}];
  }));
  const edges = d3.flatGroup(allEdges, edge => nodes.get(edge.from), edge => nodes.get(edge.to))
    .filter(([from, to]) => from && to);

  /** Where the line from a node's middle towards a point leaves its box. */
  function border(node, [x, y]) {
    const [dx, dy] = [x - node.x, y - node.y];
    const scale = Math.min((node.halfWidth + 3) / Math.abs(dx), (HALF_HEIGHT + 3) / Math.abs(dy));
    return [node.x + dx * scale, node.y + dy * scale];
  }

  function route(from, to) {
    if (from === to) {
      const top = from.y - HALF_HEIGHT;
      return {path: `M${from.x - 15},${top}c-15,-25 45,-25 30,0`, middle: [from.x, top - 27]};
    }
    const bend = edges.some(([a, b]) => a === to && b === from) ? 50 : 0;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    const control = [from.x + dx / 2 + bend * dy / length, from.y + dy / 2 - bend * dx / length];
    const [start, end] = [border(from, control), border(to, control)];
    const middle = [0, 1].map(i => (start[i] + 2 * control[i] + end[i]) / 4);
    return {path: `M${start}Q${control} ${end}`, middle};
  }

  const left = d3.min(nodes.values(), node => node.x - node.halfWidth) - 30;
  const width = d3.max(nodes.values(), node => node.x + node.halfWidth) + 30 - left;
  const [top, bottom] = d3.extent(nodes.values(), node => node.y);
  const svg = d3.create('svg').attr('class', 'graph').attr('width', width)
    .attr('viewBox', [left, top - 50, width, bottom - top + 95]);
  const head = arrowhead(svg);
  for (const [from, to, alike] of edges) {
    const {path, middle: [x, y]} = route(from, to);
    const edge = svg.append('g').attr('class', 'edge');
    edge.append('path').attr('d', path).attr('marker-end', head);
    edge.append('text').attr('x', x).attr('y', y).text(alike.map(each => each.label).join(', '));
  }
  for (const {name, row, label, x, y, halfWidth} of nodes.values()) {
    const node = (row ? svg.append('a').attr('href', addressOf(model, row)) : svg.append('g'))
      .attr('class', 'node');
    node.append('title').text(name);
    node.append('rect').attr('x', x - halfWidth).attr('y', y - HALF_HEIGHT)
      .attr('width', 2 * halfWidth).attr('height', 2 * HALF_HEIGHT).attr('rx', row ? 3 : HALF_HEIGHT);
    node.append('text').attr('x', x).attr('y', y).text(label);
  }
  return [svg.node(), names.size > size && el('p.note', {}, `The first ${size} of ${names.size} are drawn.`)];
}
