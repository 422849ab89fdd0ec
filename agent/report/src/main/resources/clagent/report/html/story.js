// Links to classes, and the panel that such a link opens.

/** Where several loaders defined one name, `copy` tells them apart. */
function addressOf(model, row) {
  const copy = model.named.get(row.name).indexOf(row);
  return `#${new URLSearchParams({class: row.name, ...(copy > 0 && {copy: copy + 1})})}`;
}

const classLink = (model, row, text = row.name) => el('a', {href: addressOf(model, row)}, text);

/** The model, in which a name that several loaders defined means the copy of one of these. */
const seenFrom = (model, loaders) =>
  ({...model, loaders: new Set(loaders.flatMap(loader => [loader, simpleName(loader)]))});

function rowNamed(model, name) {
  const rows = model.named.get(name);
  return rows?.find(row => model.loaders?.has(row.loader)) ?? rows?.[0];
}

function linkedName(model, name) {
  return model.named.has(name) ? classLink(model, rowNamed(model, name)) : name;
}

/** A sentence, with a link for each class in it, such as that of "a.B.method:12". */
function linked(model, sentence) {
  return sentence.split(/([\p{L}\p{N}_$]+(?:[./][\p{L}\p{N}_$]+)*)/u).map((word, i) => {
    // "main" or "by" is far more often a word than a class of the default package.
    if (i % 2 === 0 || /^\p{Ll}+$/u.test(word)) return word;
    const owner = word.slice(0, Math.max(0, word.lastIndexOf('.')));
    return model.named.has(word) || !model.named.has(owner)
      ? linkedName(model, word)
      : [linkedName(model, owner), word.slice(owner.length)];
  });
}

function watchStoryLinks(model) {
  const MAX_COPIES = 20;
  const panel = $('#story');
  let opener;

  function related(row) {
    const copies = model.named.get(row.name);
    const others = copies.filter(other => other !== row);
    const copyLink = other => classLink(model, other, `${other.loader} (copy ${copies.indexOf(other) + 1})`);
    return [
      others.length > 0 && el('p', {}, `${count(others.length, 'other loader')} defined this name: `,
        others.slice(0, MAX_COPIES).map((other, i) => [i > 0 && ', ', copyLink(other)]),
        others.length > MAX_COPIES && el('button.link', {onclick: () => searchClasses(row.name)}, 'list all')),
      model.summary.findings.filter(finding => finding.classes.includes(row.name))
        .map(finding => el(`p.${finding.severity}`, {}, headline(seenFrom(model, finding.loaders), finding))),
    ];
  }

  async function follow() {
    const address = location.hash;
    const query = new URLSearchParams(address.slice(1));
    if (!query.has('class')) {
      panel.hidden = true;
      return;
    }
    const row = model.named.get(query.get('class'))?.[(query.get('copy') ?? 1) - 1];
    const text = row ? await storyOf(row) : `${query.get('class')}\nThis recording has no such class.`;
    if (address !== location.hash) return;
    const [title, ...lines] = text.trimEnd().split(/\r?\n/);
    $('#story h2').textContent = title;
    $('#story .own-link').href = address;
    const own = seenFrom(model, row?.loader ? [row.loader] : []);
    $('#story .content').replaceChildren(el('div', {},
      lines.map(line => el(line.startsWith('    ') ? 'p.step' : 'p', {}, linked(own, line.trim()))),
      row && related(row)));
    if (!panel.contains(document.activeElement)) opener = document.activeElement;
    panel.hidden = false;
    panel.scrollTop = 0;
    // In a chart the keys go on working there.
    if (!opener?.closest('.chart')) panel.focus({preventScroll: true});
  }

  function close() {
    if (panel.hidden) return;
    history.pushState(null, '', '#');
    panel.hidden = true;
    opener?.focus({preventScroll: true});
  }

  $('#story button').onclick = close;
  addEventListener('keydown', event => event.key === 'Escape' && close());
  addEventListener('hashchange', follow);
  return follow();
}
