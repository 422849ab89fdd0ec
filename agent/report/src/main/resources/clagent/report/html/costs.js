// Jars and packages by cost.

const totalNanos = row => row.loadNanos + row.initNanos;

const TIME_COLUMNS = [
  {title: 'Load', value: row => row.loadNanos, format: time},
  {title: 'Init', value: row => row.initNanos, format: time},
  {title: 'Total', value: totalNanos, format: time},
];

function costTable(host, title, rows, shorten) {
  const most = d3.max(rows, totalNanos);
  const [LOAD, INIT] = ['light-dark(#b8bfca, #5d6675)', 'var(--link)'];
  // A name in brackets stands for classes that have no source or package to search by.
  const name = row => row.unused || row.name.startsWith('(')
    ? el('span', {title: row.name}, shorten(row.name))
    : el('button.link', {title: row.name, onclick: () => searchClasses(shorten(row.name))}, shorten(row.name));
  table(host, {sortBy: 'Total', none: 'No class was recorded.'}, [
    {title, className: 'name', value: row => shorten(row.name), cell: name},
    {title: 'Classes', value: row => row.classes, format: number},
    ...TIME_COLUMNS,
    {
      title: [swatch(LOAD), 'load ', swatch(INIT), 'init'],
      className: 'share',
      value: totalNanos,
      format: time,
      cell: row => row.unused
        ? el('span.badge.WARNING', {}, 'unused')
        : bar([[row.loadNanos, LOAD], [row.initNanos, INIT]], most),
    },
  ])(rows);
}

function drawCosts(model) {
  const {costs, unusedJars} = model.summary;
  const shorten = source => model.shortSources[source];
  const unused = unusedJars.map(jar => ({name: jar.source, classes: 0, loadNanos: 0, initNanos: 0, unused: true}));
  costTable($('#jars .content'), 'Jar or other source', [...costs.bySource, ...unused], shorten);
  costTable($('#packages'), 'Package', costs.byPackage, name => name);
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
