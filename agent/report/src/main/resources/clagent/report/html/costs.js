// Jars and packages by cost.

const totalNanos = row => row.loadNanos + row.initNanos;

const TIME_COLUMNS = [
  {title: 'Load', value: row => row.loadNanos, format: time},
  {title: 'Init', value: row => row.initNanos, format: time},
  {title: 'Total', value: totalNanos, format: time},
];

/**
 * A row's name leads by one filter to all on which its time was spent, and its count by another to
 * the classes counted. `more` are the columns that follow the name.
 */
function costTable(host, title, rows, nameOf, [spent, counted = spent], more = []) {
  const most = d3.max(rows, totalNanos);
  const [LOAD, INIT] = ['light-dark(#b8bfca, #5d6675)', 'var(--link)'];
  const filter = row => row.name === '(failed lookups)' ? {only: 'failed'} : {[spent]: row.name};
  const link = (row, text) => row.unused ? el('span', {title: row.name}, text) : listLink(filter(row), text, row.name);
  table(host, {sortBy: 'Total', rows: 10, none: 'No class was recorded.'}, [
    {title, className: 'name', value: nameOf, cell: row => link(row, nameOf(row))},
    ...more,
    {
      title: 'Classes',
      value: row => row.classes,
      format: number,
      cell: row => row.classes > 0 ? listLink({[counted]: row.name}, number(row.classes)) : '–',
    },
    ...TIME_COLUMNS,
    {
      title: [swatch(LOAD), 'load ', swatch(INIT), 'init'],
      className: 'share',
      value: totalNanos,
      format: time,
      cell: row => row.unused
        ? el('span.badge.WARNING', {}, 'unused')
        : barLink(filter(row), [[row.loadNanos, LOAD], [row.initNanos, INIT]], most),
    },
  ])(rows);
}

function drawCosts(model) {
  const {costs, unusedJars} = model.summary;
  const shorten = source => model.shortSources[source];
  const unused = unusedJars.map(jar => ({name: jar.source, classes: 0, loadNanos: 0, initNanos: 0, unused: true}));
  costTable($('#jars .content'), 'Jar or other source', [...costs.bySource, ...unused],
    row => shorten(row.name), ['jar']);
  costTable($('#packages'), 'Package', costs.byPackage, row => row.name, ['package']);
  // They sort last in the table, out of sight.
  if (unusedJars.length > 0) {
    const list = el('span', {});
    $('#jars .content').append(el('p.unused', {},
      el('span.badge.WARNING', {}, 'unused'), `Nothing was loaded from ${count(unusedJars.length, 'jar')}: `, list, ' ',
      paged(unusedJars, 12, shown => {
        list.textContent = shown.map(jar => `${shorten(jar.source)} (${count(jar.classes, 'class')})`).join(', ');
      })));
  }
}
