// The edges of a finding. Each connected part is a drawing of its own: a fan where all its edges
// meet at one node, else a ring, on which a deadlock or a cycle closes.

const GRAPH = {maxNodes: 12, maxLabel: 36, halfHeight: 14, letter: 7.8};

/** Depth first, so that neighbours in a cycle are neighbours on the ring. */
function connectedParts(edges) {
  const [outgoing, incoming] = [d3.group(edges, edge => edge.from), d3.group(edges, edge => edge.to)];
  const seen = new Set();
  function visit(name, names) {
    if (!seen.has(name)) {
      seen.add(name);
      names.push(name);
      outgoing.get(name)?.forEach(edge => visit(edge.to, names));
      incoming.get(name)?.forEach(edge => visit(edge.from, names));
    }
    return names;
  }
  return edges.map(edge => visit(edge.from, [])).filter(names => names.length > 0)
    .map(names => ({names, edges: names.flatMap(name => outgoing.get(name) ?? [])}));
}

const labelOf = edges => edges.map(edge => edge.label).join(', ');

/** Places the nodes, and returns the lines: each has a path, a label and its middle. */
function ring(nodes, edges) {
  const size = nodes.length;
  const [radiusX, radiusY] = size <= 2 ? [190, 0] : [200 + 20 * size, 13 * size + 25];
  nodes.forEach((node, i) => {
    const angle = Math.PI * (1 + (2 * i + (size % 4 === 0 ? 1 : 0)) / size);
    Object.assign(node, {x: radiusX * Math.cos(angle), y: radiusY * Math.sin(angle)});
  });

  /** Where the line from a node's middle towards a point leaves its box. */
  function border(node, [x, y]) {
    const [dx, dy] = [x - node.x, y - node.y];
    const scale = Math.min((node.halfWidth + 3) / Math.abs(dx), (GRAPH.halfHeight + 3) / Math.abs(dy));
    return [node.x + dx * scale, node.y + dy * scale];
  }

  if (size === 2) nodes[1].x = Math.max(nodes[1].x, nodes[0].x + nodes[0].halfWidth + 170 + nodes[1].halfWidth);
  return d3.flatGroup(edges, edge => edge.from, edge => edge.to).map(([from, to, alike]) => {
    const label = labelOf(alike);
    if (from === to) {
      const top = from.y - GRAPH.halfHeight;
      return {label, path: `M${from.x - 15},${top}c-15,-25 45,-25 30,0`, middle: [from.x, top - 27]};
    }
    const bend = edges.some(edge => edge.from === to && edge.to === from) ? 50 : 0;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    const control = [from.x + dx / 2 + bend * dy / length, from.y + dy / 2 - bend * dx / length];
    const [start, end] = [border(from, control), border(to, control)];
    const middle = [0, 1].map(i => (start[i] + 2 * control[i] + end[i]) / 4);
    return {label, path: `M${start}Q${control} ${end}`, middle};
  });
}

/** The same, with a row for each node but the hub, or two where edges go both ways. */
function fan([hub, ...leaves], edges) {
  const rows = leaves.flatMap(leaf => {
    const ways = [edges.filter(edge => edge.to === leaf), edges.filter(edge => edge.from === leaf)]
      .filter(alike => alike.length > 0);
    return ways.map((alike, i) =>
      ({leaf, label: labelOf(alike), outward: alike[0].to === leaf, offset: 18 * (i - (ways.length - 1) / 2)}));
  });
  // Where all point at the hub it goes to the right, so that a row reads as a sentence.
  const side = rows.some(row => row.outward) ? 1 : -1;
  const [inner, bend] = [side * (hub.halfWidth + 3), side * (hub.halfWidth + 100)];
  const outer = bend + side * (30 + GRAPH.letter * d3.max(rows, row => row.label.length));
  const pitch = rows.length > leaves.length ? 48 : 36;
  Object.assign(hub, {x: 0, y: 0});
  leaves.forEach((leaf, i) =>
    Object.assign(leaf, {x: outer + side * (3 + leaf.halfWidth), y: pitch * (i - (leaves.length - 1) / 2)}));
  return rows.map(({leaf, label, outward, offset}) => {
    const y = leaf.y + offset;
    const [near, far] = [[inner + side * 60, offset], [bend - side * 40, y]];
    const path = outward
      ? `M${inner},${offset}C${near} ${far} ${bend},${y}H${outer}`
      : `M${outer},${y}H${bend}C${far} ${near} ${inner},${offset}`;
    return {label, path, middle: [(bend + outer) / 2 - 5, y]};
  });
}

function drawPart(model, part) {
  const hub = part.edges.length > 2
    && part.names.find(name => part.edges.every(({from, to}) => (from === name) !== (to === name)));
  const names = [...new Set([hub || part.names[0], ...part.names])].slice(0, GRAPH.maxNodes);
  const nodes = names.map(name => {
    const row = rowNamed(model, name);
    const short = row ? simpleName(name) : name;
    const label = short.length > GRAPH.maxLabel ? `…${short.slice(1 - GRAPH.maxLabel)}` : short;
    return {name, row, label, halfWidth: 12 + GRAPH.letter * label.length / 2};
  });
  const named = d3.index(nodes, node => node.name);
  const edges = part.edges.map(({from, to, label}) => ({from: named.get(from), to: named.get(to), label}))
    .filter(({from, to}) => from && to);
  const lines = (hub ? fan : ring)(nodes, edges);

  const left = d3.min(nodes, node => node.x - node.halfWidth) - 10;
  const width = d3.max(nodes, node => node.x + node.halfWidth) + 10 - left;
  const [top, bottom] = d3.extent([...nodes.map(node => node.y), ...lines.map(line => line.middle[1])]);
  // In a narrow window it shrinks only while it can be read, and then scrolls.
  const svg = d3.create('svg').attr('class', 'graph').attr('width', width).style('min-width', `${0.75 * width}px`)
    .attr('viewBox', [left, top - 22, width, bottom - top + 44]);
  const head = arrowhead(svg);
  for (const {path, label, middle: [x, y]} of lines) {
    const edge = svg.append('g').attr('class', 'edge');
    edge.append('path').attr('d', path).attr('marker-end', head);
    edge.append('text').attr('x', x).attr('y', y).text(label);
  }
  for (const {name, row, label, x, y, halfWidth} of nodes) {
    const node = (row ? svg.append('a').attr('href', addressOf(model, row)) : svg.append('g'))
      .attr('class', 'node');
    node.append('title').text(name);
    node.append('rect').attr('x', x - halfWidth).attr('y', y - GRAPH.halfHeight)
      .attr('width', 2 * halfWidth).attr('height', 2 * GRAPH.halfHeight).attr('rx', row ? 3 : GRAPH.halfHeight);
    node.append('text').attr('x', x).attr('y', y).text(label);
  }
  return el('div.scroll', {}, svg.node(),
    part.names.length > names.length && el('p.note', {}, `The first ${names.length} of ${part.names.length} are drawn.`));
}

function drawGraphs(model, edges) {
  const graphs = el('div.graphs', {});
  return [graphs, paged(connectedParts(edges), 2, shown =>
    graphs.replaceChildren(...shown.map(part => drawPart(model, part))))];
}
