// The colour of each cause, and the section that sets active against passive references.

/** Okabe and Ito's palette, made for colour-blind readers. The first six are the scenarios. */
const FAMILIES = [
  {name: 'new, static access', colour: '#0072b2', ink: '#fff'},
  {name: 'reflection', colour: '#e69f00'},
  {name: 'supertype', colour: '#009e73'},
  {name: 'main class', colour: '#f0e442'},
  {name: 'method handle', colour: '#cc79a7'},
  {name: 'default method', colour: '#d55e00'},
  {name: 'passive', colour: '#56b4e9'},
  {name: 'linking, other', colour: '#8c8c8c'},
];
const [, , SUPERTYPE, , , , PASSIVE, OTHER] = FAMILIES;

const PASSIVE_KINDS = {
  INHERITED_STATIC: 'a static member reached through a subtype',
  ARRAY: 'an array of the class',
  CONSTANT: 'inlined by the compiler; read from the class file',
  CLASS_LITERAL: 'X.class',
  TYPE_CHECK: 'instanceof or a cast',
  EXPLICIT_LOAD: 'loadClass, or forName without initialization',
};

/** A function from a cause to its family. */
function families({active, passive}) {
  const known = new Map([
    ['SUPERTYPE', SUPERTYPE],
    ...active.map(({cause, scenario}) => [cause, FAMILIES[scenario - 1]]),
    ...passive.map(({cause}) => [cause, PASSIVE]),
  ]);
  return cause => known.get(cause) ?? OTHER;
}

const swatch = colour => el('span.swatch', {style: {'--colour': colour}});

const legend = () => FAMILIES.map(({name, colour}) => el('span', {}, swatch(colour), name));

function drawReferences(model) {
  const {active, passive} = model.summary.references;
  const total = counts => d3.sum(counts, each => each.count);
  const scenarios = d3.groups(active, each => each.scenario).map(([scenario, triggers]) => ({
    title: scenario ? `${scenario}. ${FAMILIES[scenario - 1].name}` : 'no scenario',
    filter: {scenario},
    detail: triggers.map(({cause, count}, i) =>
      [i > 0 && ', ', listLink({trigger: cause}, triggers[1] ? `${cause} ${number(count)}` : cause)]),
    count: total(triggers),
    colour: model.family(triggers[0].cause).colour,
  }));
  const kinds = passive.map(({cause, count}) =>
    ({title: cause, filter: {passive: cause}, detail: PASSIVE_KINDS[cause], count, colour: PASSIVE.colour}));
  const most = d3.max([...scenarios, ...kinds], each => each.count);
  const bars = (title, rows) => [
    el('h3', {}, title),
    el('div.bars', {}, rows.map(row => [
      el('div', {}, listLink(row.filter, row.title)),
      el('div', {}, barLink(row.filter, [[row.count, row.colour]], most), el('small', {}, row.detail)),
      el('div.number', {}, listLink(row.filter, number(row.count))),
    ])),
  ];
  $('#active').append(...bars(`Active: ${count(total(active), 'initializer')} ran`, scenarios));
  $('#passive').append(...bars(`Passive: ${count(total(passive), 'reference')} that initialized nothing`, kinds));

  const idle = (row, text) => listLink({uninitialized: row.cause}, text);
  const costliest = ({cause}) => d3.greatest(select(model, [['uninitialized', cause]], '').rows, totalNanos);
  table($('#uninitialized'), {sortBy: 'Classes', none: 'No class is known to have stayed uninitialized.'}, [
    {title: 'Loaded by', value: row => row.cause, cell: row => idle(row, row.cause)},
    {title: 'Classes', value: row => row.classes, format: number, cell: row => idle(row, number(row.classes))},
    {title: 'Load', value: row => row.loadNanos, format: time},
    {title: 'Costliest', className: 'name', value: row => row.example, cell: row => classLink(model, costliest(row))},
  ])(model.summary.uninitialized);
}
