// Names of classes: as a reader types them, as links, and cut to fit a box.

const simpleName = name => name.slice(name.lastIndexOf('.') + 1);

const packageOf = name => name.slice(0, Math.max(0, name.lastIndexOf('.')));

/** The names that `why` would take the text for, by the readings of ClassQuery. */
function namesMeant(model, typed) {
  const dotted = typed.trim().replace(/\.(class|java|<clinit>)(:\d+)?$/, '').replaceAll('/', '.');
  const exact = [...new Set([typed.trim(), dotted])].filter(name => model.named.has(name));
  if (exact.length > 0 || !dotted) return exact;
  const wildcards = {'*': '.*', '?': '.', '.': '[.$/]'};
  const glob = dotted.replace(/^\*+/, '').replace(/\*+/g, '*').replace(/[\\^$.*+?()[\]{}|]/g, c => wildcards[c] ?? `\\${c}`);
  const matching = flags => {
    const pattern = new RegExp(`${dotted.startsWith('*') ? '' : '(?:^|[.$])'}${glob}$`, flags);
    return [...model.named.keys()].filter(name => pattern.test(name));
  };
  const sameCase = matching('su');
  return sameCase.length > 0 ? sameCase : matching('isu');
}

/** Where several loaders defined one name, `copy` tells them apart. */
function addressOf(model, row) {
  const copy = model.named.get(row.name).indexOf(row);
  return hashOf({class: row.name, ...(copy > 0 && {copy: copy + 1})});
}

/** A long name breaks after its package. */
const breakable = name => name.includes('.') ? [`${packageOf(name)}.`, el('wbr', {}), simpleName(name)] : name;

const classLink = (model, row, text = breakable(row.name)) => el('a', {href: addressOf(model, row)}, text);

/** The model, in which a name means the copy of these loaders (names or ids), before earlier ones. */
const seenFrom = (model, loaders) => ({...model, scopes: [loaders.map(String), ...model.scopes ?? []]});

/** Links to the one copy that is meant, or else to the list of those that may be. */
function linkedName(model, name, text = breakable(name), sentence = '') {
  let rows = model.named.get(name);
  if (!rows) return text;
  const words = ` ${sentence.replace(/[,:;)]/g, ' ')} `;
  const tests = [
    row => words.includes(` in ${row.loader} `) || words.includes(`loader ${row.loader} `),
    ...(model.scopes ?? []).map(loaders => row => ['loader', 'id'].some(key => loaders.includes(facetOf(model, row, key)))),
  ];
  for (const test of tests) {
    if (rows.length > 1 && rows.some(test)) rows = rows.filter(test);
  }
  if (rows.length === 1) return classLink(model, rows[0], text);
  const [loader, ...others] = new Set(rows.map(row => facetOf(model, row, 'loader')));
  return listLink({name, ...(loader && others.length === 0 && {loader})}, text, 'List its copies');
}

/** A sentence, with a link for each class in it, such as that of "a.B.method:12". */
function linked(model, sentence) {
  if (model.named.has(sentence)) return linkedName(model, sentence);
  return sentence.split(/([\p{L}\p{N}_$]+(?:[./][\p{L}\p{N}_$]+)*)/u).map((word, i) => {
    // "main" or "by" is far more often a word than a class of the default package.
    if (i % 2 === 0 || /^\p{Ll}+$/u.test(word)) return word;
    const dotted = word.replaceAll('/', '.');
    const name = [word, dotted, packageOf(dotted)].find(each => model.named.has(each));
    return name
      ? [linkedName(model, name, breakable(word.slice(0, name.length)), sentence), word.slice(name.length)]
      : word;
  });
}

const withoutVersion = source => source.replace(/(-\d[\w.-]*)?\.jar$/, '');

const clip = (text, letters) => text.length <= letters ? text : `${text.slice(0, letters - 1)}…`;

/** Returns a function that cuts one of these names to a number of letters, keeping its rarest parts. */
function abbreviator(names) {
  const partsOf = name => name.split(/[-.$/:]/).filter(part => /\p{L}/u.test(part));
  const uses = d3.rollup([...new Set(names)].flatMap(partsOf), all => all.length, part => part);
  return (name, letters) => {
    const parts = partsOf(name);
    if (name.length <= letters || name.includes(' ') || parts.length < 2) return clip(name, letters);
    const rarest = d3.least(parts.toReversed(), part => uses.get(part));
    if (!(uses.get(rarest) > 1)) return clip(rarest, letters);
    const last = parts.at(-1).slice(0, Math.max(letters / 2, letters - 1 - parts[0].length));
    return `${parts[0].slice(0, letters - 1 - last.length)}…${last}`;
  };
}
