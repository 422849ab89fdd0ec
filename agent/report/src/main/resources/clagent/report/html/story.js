// The panel that a link to a class opens.

const MAX_COPIES = 20;

function relatedTo(model, row) {
  const copies = model.named.get(row.name);
  const others = copies.filter(other => other !== row);
  const copyLink = other => classLink(model, other, `${loaderOf(model, other) ?? 'none'} (copy ${copies.indexOf(other) + 1})`);
  return [
    others.length > 0 && el('p', {}, `This name is also in ${count(others.length, 'other loader')}: `,
      others.slice(0, MAX_COPIES).map((other, i) => [i > 0 && ', ', copyLink(other)]),
      others.length > MAX_COPIES && [', ', listLink({name: row.name}, 'list all')]),
    model.summary.findings.filter(finding => finding.classes.includes(row.name))
      .map(finding => el(`p.${finding.severity}`, {}, headline(seenFrom(model, finding.loaders), finding))),
  ];
}

/** The title and the content for what the address names. */
async function storyFor(model, typed, copy) {
  const names = namesMeant(model, typed);
  if (names.length > 1) {
    const list = el('div', {});
    return [`${count(names.length, 'name')} match ${typed}`, [list, paged(names.sort(), MAX_COPIES, shown =>
      list.replaceChildren(...shown.map(name => el('p', {}, linkedName(model, name)))))]];
  }
  const row = model.named.get(names[0])?.[copy - 1];
  if (!row) return [typed, el('p', {}, 'This recording has no such class.')];
  const [title, ...lines] = (await storyOf(row)).trimEnd().split(/\r?\n/);
  const own = seenFrom(model, [facetOf(model, row, 'loader')]);
  return [title, [
    lines.map(line => el(line.startsWith('    ') ? 'p.step' : 'p', {}, linked(own, line.trim()))),
    stacksOf(own, row),
    relatedTo(model, row),
  ]];
}

function watchStoryLinks(model) {
  const panel = $('#story');
  let opener;

  async function follow() {
    const hash = location.hash;
    const query = address();
    if (!query.has('class')) {
      panel.hidden = true;
      return;
    }
    const [title, content] = await storyFor(model, query.get('class'), query.get('copy') ?? 1);
    if (hash !== location.hash) return;
    $('#story h2').textContent = title;
    $('#story .own-link').href = hashOf([...query].filter(([key]) => key === 'class' || key === 'copy'));
    $('#story .content').replaceChildren(el('div', {}, content));
    if (!panel.contains(document.activeElement)) opener = document.activeElement;
    panel.hidden = false;
    panel.scrollTop = 0;
    // In a chart the keys go on working there.
    if (!opener?.closest('.chart')) panel.focus({preventScroll: true});
  }

  function close() {
    if (panel.hidden) return;
    go(withoutStory());
    opener?.focus({preventScroll: true});
  }

  $('#story button').onclick = close;
  addEventListener('keydown', event => event.key === 'Escape' && close());
  addEventListener('hashchange', follow);
  return follow();
}
