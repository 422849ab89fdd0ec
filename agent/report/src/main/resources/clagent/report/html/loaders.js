// The loader tree as an indented table, with the delegation that was seen drawn over it.

/** Adds a marker to a d3 selection of an SVG, and returns the value for marker-end. */
function arrowhead(svg, name) {
  svg.append('marker').attr('id', `${name}-head`).attr('class', name).attr('orient', 'auto')
    .attr('markerUnits', 'userSpaceOnUse').attr('markerWidth', 10).attr('markerHeight', 10)
    .attr('refX', 8).attr('refY', 5)
    .append('path').attr('d', 'M0,0L10,5L0,10Z');
  return `url(#${name}-head)`;
}

function drawLoaders(model) {
  const {nodes, delegations} = model.summary.loaderTree;
  const host = $('#loaders .content');
  if (nodes.length === 0) {
    host.append(empty('No loader was recorded.'));
    return;
  }
  const MAX_ASKED = 8;
  const unit = () => host.clientWidth < 700 ? 0.45 : 1;
  const indent = node => unit() * (80 + 22 * Math.min(node.level, 12));
  const asks = d3.group(d3.sort(delegations, edge => -edge.requests), edge => edge.from);

  function row(node) {
    const some = (n, what) => n > 0 && (node.loaders === 1 ? what : `${number(n)} ${what}`);
    const facts = [
      node.loaders > 1 && count(node.loaders, 'loader'), some(node.closed, 'closed'), some(node.collected, 'collected'),
    ].filter(Boolean);
    const title = [
      node.loaderClass,
      node.createdBy && `created by ${node.createdBy}`,
      node.loaderClass && `${node.parallelCapable ? '' : 'not '}parallel capable`,
    ].filter(Boolean).join('\n');
    const asked = asks.get(node.id) ?? [];
    const own = text => listLink({loaders: node.id}, text);
    return el('tr', {},
      el('td.name', {title}, el('b', {}, own(model.shortLoaders[node.id])), ' ', el('span.note', {}, facts.join(', '))),
      cell('td.number', 'Classes', own(number(node.classes))),
      cell('td', 'Passed on',
        asked.slice(0, MAX_ASKED).map(edge => el(edge.sibling ? 'div.sibling' : 'div', {},
          listLink({handoff: `${edge.from}-${edge.to}`}, `${number(edge.requests)} to ${model.shortLoaders[edge.to]}`),
          edge.sibling && ' (sibling hop)')),
        asked.length > MAX_ASKED && `and to ${number(asked.length - MAX_ASKED)} more`),
      cell('td', 'By depth', Object.entries(node.requestsByDepth).map(([depth, n], i) =>
        [i > 0 && ', ', listLink({depth: `${node.id}-${depth}`}, `${number(n)} at ${depth}`)])));
  }

  const body = el('tbody', {});
  const svg = d3.create('svg').attr('class', 'tree').attr('aria-hidden', true);
  const thickness = d3.scaleLog([1, Math.max(10, d3.max(delegations, edge => edge.requests) ?? 1)], [1.2, 3.5]);

  function drawArrows() {
    [...body.rows].forEach((tr, i) => tr.style.setProperty('--indent', `${indent(nodes[i]) + 12}px`));
    const {top} = svg.node().getBoundingClientRect();
    const points = [...body.rows].map((tr, i) => {
      const name = tr.cells[0].getBoundingClientRect();
      return [indent(nodes[i]), name.top - top + name.height / 2];
    });
    svg.selectAll('*').remove();
    const heads = [arrowhead(svg, 'hop'), arrowhead(svg, 'sibling')];
    points.forEach(([x, y], i) => {
      const parent = points[nodes[i].parent];
      if (parent) svg.append('path').attr('class', 'parent').attr('d', `M${parent}V${y}H${x}`);
    });
    for (const {from, to, requests, sibling} of delegations.filter(edge => points[edge.from] && points[edge.to])) {
      const [[x1, y1], [x2, y2]] = [points[from], points[to]];
      const bulge = Math.min(x1, x2) - unit() * Math.min(85, 28 + Math.abs(y2 - y1) / 5 + (sibling ? 14 : 0));
      const loop = from === to ? 14 : 0;
      svg.append('path').attr('class', sibling ? 'hop sibling' : 'hop')
        .attr('d', `M${x1 - 4},${y1 - 2}C${bulge},${y1 - loop} ${bulge},${y2 + loop} ${x2 - 7},${y2 + 2}`)
        .attr('stroke-width', thickness(requests)).attr('marker-end', heads[Number(sibling)]);
    }
    points.forEach(([x, y]) => svg.append('circle').attr('cx', x).attr('cy', y).attr('r', 4));
  }

  host.append(
    el('div.scroll', {},
      el('table', {}, el('thead', {}, el('tr', {},
        el('th', {}, 'Loader'), el('th.number', {}, 'Classes'),
        el('th', {}, 'Requests passed on'), el('th', {}, 'Its own requests, by delegation depth'))), body),
      svg.node()),
    paged(nodes, 40, shown => body.replaceChildren(...shown.map(row))));
  new ResizeObserver(drawArrows).observe(body);
}
