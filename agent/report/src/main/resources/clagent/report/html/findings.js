// Findings, worst first. Errors, cycles and a leading warning start open.

const headline = (model, finding) => [
  el('span.badge', {}, finding.severity), ' ', el('b', {}, finding.kind), ' ', linked(model, finding.summary),
];

function findingCard(whole, finding, facts) {
  const {classes, loaders, threads, edges} = finding;
  const model = seenFrom(whole, loaders);
  const open = finding.severity === 'ERROR'
    || finding.severity === 'WARNING' && (finding.kind === 'INIT_CYCLE' || finding === whole.summary.findings[0]);
  return expandable(`details.finding.${finding.severity}`, open, headline(model, finding), () => {
    const details = el('ul', {});
    return [
      edges.length > 0 && drawGraphs(model, finding),
      details,
      paged(finding.details, 10, lines =>
        details.replaceChildren(...lines.map(line => el('li', {}, linked(model, line))))),
      blameOf(model, finding.blame),
      el('p', {}, el('b', {}, 'Do: '), linked(model, finding.advice)),
      expandable('details.evidence', false, 'All evidence', () => evidence(model, {classes, loaders, threads, ...facts})),
    ];
  });
}

function drawFindings(model) {
  const {findings} = model.summary;
  const cards = el('div', {}, findings.length === 0 && empty('Nothing wrong was found.'));
  let drawn = 0;
  $('#findings .content').append(cards, paged(findings, 25, shown => {
    cards.append(...shown.slice(drawn).map((finding, i) => findingCard(model, finding, model.evidence[drawn + i])));
    drawn = shown.length;
  }));
}
