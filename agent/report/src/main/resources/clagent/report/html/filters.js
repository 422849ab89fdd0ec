// Which classes the address asks for. Facets.java gives each class the values of these filters.

const ONLY = {
  defined: 'defined while tracing',
  hidden: 'hidden classes',
  initializer: 'whose initializer ran',
  requested: 'asked for by name',
  missed: 'asked for and not found',
  failed: 'asked for in vain',
};

/** How each filter is said. */
const FILTERS = {
  only: value => ONLY[value] ?? value,
  name: value => `named ${value}`,
  jar: (value, model) => `from ${model.shortSources[value] ?? value}`,
  package: value => `in package ${value}`,
  loader: (value, model) => `defined by ${loaderLabel(model, value)}`,
  loaders: (value, model) => `defined by ${model.shortLoaders[value]}`,
  handoff: (value, model) => `requests from ${value.split('-').map(id => model.shortLoaders[id]).join(' to ')}`,
  depth(value, model) {
    const [id, depth] = value.split('-');
    return `requests to ${model.shortLoaders[id]} at depth ${depth}`;
  },
  cause: value => `loaded by ${value}`,
  trigger: value => `initialized by ${value}`,
  scenario: value => `initialized in scenario ${value}`,
  passive: value => `passive references: ${value}`,
  uninitialized: value => `never initialized, loaded by ${value}`,
  line: value => `defined for ${value}`,
  for: value => `all for ${value}`,
  entry: value => `defined from ${value}`,
  via: value => `all of ${value}`,
};

/** A function from a row to how often it passes the filter: a name can be missed many times. */
function counter(model, key, value) {
  if (key === 'name') return row => Number(row.name === value);
  const facet = model.facets.get(`${key}=${value}`);
  return row => row.facets[facet] ?? 0;
}

/** Every word must be in one field, in any letter case; a star stands for any text. */
function matcher(query) {
  const words = query.toLowerCase().replace(/\bnot\s+(?=initialized|loaded)/g, 'not_')
    .split(/\s+/).filter(Boolean).map(word => ({
      parts: word.split('*'),
      // The JVM's errors say a/b/C.
      asName: word.includes('/') && word.replaceAll('/', '.').split('*'),
    }));
  const inOrder = (text, parts) => {
    let from = 0;
    return parts.every(part => {
      const at = text.indexOf(part, from);
      from = at + part.length;
      return at >= 0;
    });
  };
  return row => {
    row.fields ??= [row.name, row.source, row.loader, row.cause, row.trigger, row.state]
      .filter(Boolean).map(field => field.toLowerCase());
    return words.every(({parts, asName}) =>
      row.fields.some(field => inOrder(field, parts)) || asName && inOrder(row.fields[0], asName));
  };
}

/** The rows that pass, those of them that the search names exactly, and the first filter's counter. */
function select(model, filters, query) {
  const counters = filters.map(([key, value]) => counter(model, key, value));
  const exact = new Set(namesMeant(model, query));
  const matches = query.trim() ? matcher(query) : () => true;
  return {
    rows: model.classes.filter(row => counters.every(times => times(row)) && (exact.has(row.name) || matches(row))),
    isExact: row => exact.has(row.name),
    times: counters[0] ?? (() => 1),
  };
}
