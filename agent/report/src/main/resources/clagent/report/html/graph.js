// The edges of a finding. Each connected part is a column of boxes on a CSS grid, which holds at any
// width and for any name. An edge to the next box is an arrow down; any other runs along the left.

const MAX_NODES = 40;

/** Depth first, from a node that nothing points at, so that a chain or a cycle reads downwards. */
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
  const starts = edges.map(edge => edge.from);
  return [...starts.filter(name => !incoming.has(name)), ...starts]
    .map(name => visit(name, [])).filter(names => names.length > 0)
    .map(names => ({names, edges: names.flatMap(name => outgoing.get(name) ?? [])}));
}

/** A thread's node is named "thread x". A loader's or a class's has the name that the finding lists. */
function graphNode(model, finding, name) {
  const node = (kind, content) => el(`div.node.${kind}`, {}, el('small', {}, kind), ' ', content);
  if (name.startsWith('thread ')) return node('thread', name.slice('thread '.length));
  const loader = model.facets.has(`loader=${name}`) ? name
    : finding.loaders.find(full => full === name || name.split(' (')[0] === simpleName(full));
  if (loader) {
    const label = loader === name ? loaderLabel(model, name) : name;
    return node('loader', model.facets.has(`loader=${loader}`) ? listLink({loader}, label) : label);
  }
  // The other nodes of a leak are objects, and say so where one is a class.
  if (finding.kind === 'LOADER_LEAK') return el('div.node', {}, linked(model, name));
  if (model.named.has(name) || finding.classes.includes(name)) return node('class', linkedName(model, name));
  return el('div.node', {}, linked(model, name));
}

function drawPart(model, finding, part) {
  const names = part.names.slice(0, MAX_NODES);
  const rows = [];
  const nodeRows = new Map();
  const detours = [];
  names.forEach((name, i) => {
    nodeRows.set(name, rows.push(graphNode(model, finding, name)));
    const ways = d3.groups(part.edges.filter(edge => edge.from === name && names.includes(edge.to)), edge => edge.to);
    for (const [to, alike] of d3.sort(ways, ([to]) => to === names[i + 1])) {
      const isNext = to === names[i + 1];
      const cut = alike.some(edge => edge.label.startsWith('CUT: ')) ? '.cut' : '';
      const row = rows.push(el(`div.edge.${isNext ? 'down' : 'aside'}${cut}`, {title: `${name} → ${to}`},
        alike.map(edge => edge.label).join(', ')));
      if (!isNext) detours.push({row, to});
    }
  });
  // The edges to one node share a lane, and the shortest are innermost.
  const spanOf = ([to, all]) => d3.max(all, ({row}) => Math.abs(row - nodeRows.get(to)));
  const lanes = d3.sort(d3.groups(detours, detour => detour.to), spanOf).map(([to]) => to);
  const step = Math.min(14, 84 / lanes.length);
  const lines = detours.map(({row, to}) => el(`div.detour.${row < nodeRows.get(to) ? 'later' : 'earlier'}`, {
    style: {'grid-row': d3.extent([row, nodeRows.get(to)]).join(' / '), width: `${18 + step * lanes.indexOf(to)}px`},
  }));
  rows.forEach((row, i) => row.style.setProperty('grid-row', i + 1));
  return el('div', {}, el('div.graph', {}, rows, lines),
    part.names.length > names.length && el('p.note', {}, `The first ${names.length} of ${part.names.length} are drawn.`));
}

function drawGraphs(model, finding) {
  const graphs = el('div.graphs', {});
  return [graphs, paged(connectedParts(finding.edges), 2, shown =>
    graphs.replaceChildren(...shown.map(part => drawPart(model, finding, part))))];
}
