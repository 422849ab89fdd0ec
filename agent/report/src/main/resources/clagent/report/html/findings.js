// Findings, worst first. Errors and cycles start open.

const headline = (model, finding) => [
  el('span.badge', {}, finding.severity), ' ', el('b', {}, finding.kind), ' ', linked(model, finding.summary),
];

/** Evidence of any shape. The name of a time ends in Nanos. */
function evidence(model, value, name = '') {
  if (Array.isArray(value)) {
    return value.length === 0 ? 'none' : typeof value[0] === 'object'
      ? el('ul', {}, value.map(item => el('li', {}, evidence(model, item, name))))
      : value.map((item, i) => [i > 0 && ', ', evidence(model, item, name)]);
  }
  if (typeof value === 'object') {
    return el('dl', {}, Object.entries(value ?? {}).map(([key, item]) => [
      el('dt', {}, key.replace(/Nanos$/, '').replace(/^[a-z]+([A-Z][a-z]*)+$/,
        camel => camel.replace(/[A-Z]/g, letter => ` ${letter.toLowerCase()}`))),
      el('dd', {}, evidence(model, item, key)),
    ]));
  }
  if (typeof value === 'number') return /nanos$/i.test(name) ? time(value) : number(value);
  return model.named.has(value) ? linkedName(model, value) : linked(model, String(value));
}

/** A details element whose content is made when it first opens. */
function expandable(tag, open, summary, content) {
  const details = el(tag, {open}, el('summary', {}, summary));
  const fill = () => details.append(el('div', {}, content()));
  if (open) fill();
  else details.addEventListener('toggle', fill, {once: true});
  return details;
}

function findingCard(whole, finding) {
  const {classes, loaders, threads, edges} = finding;
  const model = seenFrom(whole, loaders);
  const open = finding.severity === 'ERROR' || finding.kind === 'INIT_CYCLE' && finding.severity !== 'INFO';
  return expandable(`details.finding.${finding.severity}`, open, headline(model, finding), () => {
    const details = el('ul', {});
    return [
      edges.length > 0 && drawGraphs(model, edges),
      details,
      paged(finding.details, 10, lines =>
        details.replaceChildren(...lines.map(line => el('li', {}, linked(model, line))))),
      el('p', {}, el('b', {}, 'Do: '), linked(model, finding.advice)),
      expandable('details', false, 'All evidence', () =>
        [evidence(model, {classes, loaders, threads}), evidence(model, finding.evidence)]),
    ];
  });
}

function drawFindings(model) {
  const {findings} = model.summary;
  const cards = el('div', {}, findings.length === 0 && empty('Nothing wrong was found.'));
  let drawn = 0;
  $('#findings .content').append(cards, paged(findings, 25, shown => {
    cards.append(...shown.slice(drawn).map(finding => findingCard(model, finding)));
    drawn = shown.length;
  }));
}
