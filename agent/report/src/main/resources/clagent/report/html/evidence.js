// A finding's evidence, for people. It goes by the shape and the names of the facts, not by the kind.

/** Constants that would say little as plain words. */
const GLOSSARY = {
  MUTUAL: 'each initializer needs the other',
  SUPERTYPE_FIRST: 'a supertype uses its subtype',
  SUBTYPE_FIRST: 'a subtype, used by its supertype, came first',
  CLAIMED_CLASS: 'class, claimed until its supertypes are done',
};

const isRecord = value => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Ids are for programs, and -1 stands for not known. */
const isShown = ([key, value]) =>
  !/(^id|Ids?)$/.test(key) && (value ?? '') !== '' && value !== -1 && value.length !== 0;

const caption = key => /^[a-z][a-zA-Z]*$/.test(key)
  ? key.replace(/Nanos$/, ' time').replace(/^className$/, 'class').replace(/[A-Z]/g, letter => ` ${letter.toLowerCase()}`)
  : key;

/** A record's classes are those of the loader that it names. */
const scopeOf = (model, record) => seenFrom(model, [record.loaderId ?? record.loader]);

const sequence = (items, sign) => el('ol.chain', {}, items.map((item, i) => el('li', {}, i > 0 && `${sign} `, item)));

function evidenceList(model, items, key) {
  if (items.every(isRecord)) return evidenceTable(model, items);
  const drawn = items.map(item => evidence(model, item, key));
  if (/(chain|path)$/i.test(key)) return sequence(drawn, '→');
  if (key === 'causes') return sequence(drawn, 'caused by');
  const list = el('ul.plain', {});
  return [list, paged(drawn, 10, shown => list.replaceChildren(...shown.map(item => el('li', {}, item))))];
}

/** What all the records share is said once, above a table of what differs. */
function evidenceTable(model, records) {
  const keys = [...new Set(records.flatMap(record => Object.entries(record).filter(isShown).map(([key]) => key)))];
  const differing = keys.filter(key => new Set(records.map(record => JSON.stringify(record[key]))).size > 1);
  const shared = keys.filter(key => !differing.includes(key));
  const body = el('tbody', {});
  const row = record => el('tr', {}, differing.map(key => cell('td', caption(key),
    isShown([key, record[key]]) && evidence(scopeOf(model, record), record[key], key))));
  return [
    evidence(model, Object.fromEntries(shared.map(key => [key, records[0][key]]))),
    differing.length > 0 && [
      el('div.scroll', {},
        el('table', {}, el('thead', {}, el('tr', {}, differing.map(key => el('th', {}, caption(key))))), body)),
      paged(records, 10, shown => body.replaceChildren(...shown.map(row))),
    ],
  ];
}

function evidence(model, value, key = '') {
  if (Array.isArray(value)) return evidenceList(model, value, key);
  if (isRecord(value)) {
    return el('dl', {}, Object.entries(value).filter(isShown).map(([name, item]) =>
      [el('dt', {}, caption(name)), el('dd', {}, evidence(scopeOf(model, value), item, name))]));
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') {
    return /nanos$/i.test(key) ? time(value) : /(bytes|size)$/i.test(key) ? count(value, 'byte') : number(value);
  }
  // Packed marks the constants of enums, since a thread may have such a name too.
  if (value?.startsWith('\0')) return GLOSSARY[value.slice(1)] ?? value.slice(1).toLowerCase().replaceAll('_', ' ');
  if (/(chain|path)$/i.test(key) && value?.includes(' > ')) return evidenceList(model, value.split(' > '), key);
  if (/^loaders?$/.test(key) && model.facets.has(`loader=${value}`)) return listLink({loader: value}, loaderLabel(model, value));
  return /^(threads?|owner)$/.test(key) ? value : linked(model, String(value));
}
