// Reads what PageData wrote.

async function unpack({base64}) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'))).json();
}

/** The data, with classes and spans that point at each other in place of indexes. */
async function readModel() {
  const data = JSON.parse($('#data').textContent);
  const [{threads, routes, rows: spans, unfinished}, facetNames, evidence, summary, labels] =
    await Promise.all([data.spans, data.facets, data.evidence, data.summary, data.loaderLabels].map(unpack));
  const classes = (await Promise.all(data.blocks.map(async block => {
    const [rows, facets] = await Promise.all([block.classes, block.facets].map(unpack));
    return rows.map((row, position) => Object.assign(row, {block, position, facets: facets[position]}));
  }))).flat();
  for (const route of routes) route.steps = [...routes[route.before]?.steps ?? [], ...route.name ? [route] : []];
  for (const span of spans) {
    span.steps = routes[span.route].steps;
    span.row = classes[span.story];
    span.parent = spans[span.parent];
    span.depth = span.parent ? span.parent.depth + 1 : 0;
    span.isInit = span.kind.endsWith('INIT');
    span.weight = span.self;
  }
  for (const span of spans.toReversed()) {
    if (span.parent) {
      span.parent.weight += span.weight;
      (span.parent.children ??= []).push(span);
    }
  }
  for (const span of unfinished) {
    Object.assign(span, {row: classes[span.story], unfinished: true, isInit: true, depth: 0, self: 0});
    span.row.state = 'UNFINISHED';
  }
  const facets = new Map(facetNames.map((name, id) => [name, id]));
  return {
    ...data, summary, classes, threads, spans, unfinished, evidence, facets, facetNames,
    loaderLabels: new Map(Object.entries(labels)), named: d3.group(classes, row => row.name),
  };
}

/** A loader's full name as a sentence has it: an unnamed loader also goes by what it loaded. */
const loaderLabel = (model, name) => model.loaderLabels.get(name) ?? name;

const loaderOf = (model, row) => row.loader && (row.label ??= loaderLabel(model, facetOf(model, row, 'loader') ?? row.loader));

/** The value that a row has for a filter, such as its loader's full name. */
const facetOf = (model, row, key) => Object.keys(row.facets).map(id => model.facetNames[id])
  .find(name => name.startsWith(`${key}=`))?.slice(key.length + 1);

const storyOf = async row => (await unpack(row.block.stories))[row.position];

const SPAN_KINDS = {
  INIT: 'Initialized', FAILED_INIT: 'Failed to initialize', LOAD: 'Loaded', FAILED_LOAD: 'Not loaded',
};

const spanLabel = span =>
  simpleName(span.row.name) + (span.isInit ? '.<clinit>' : '') + (span.unfinished ? ', unfinished' : '');

/** Its times are those of the story. */
const spanTip = (model, span) => [
  span.row.name,
  span.unfinished
    ? `Still initializing after ${time(span.total)}`
    : `${SPAN_KINDS[span.kind]}, by ${span.cause}, in ${time(span.total)} (${time(span.self)} of its own)`,
  `At ${time(span.at)} on thread ${model.threads[span.thread]}`,
];

const jarOf = ({kind, row}) => kind === 'FAILED_LOAD' ? '(failed lookups)' : row.source ?? '(loaded before tracing)';

/** Returns the function that lists the spans that a chart shows, for those who cannot point at them. */
function spansInView(model, host) {
  return table(host, {sortBy: 'Self', rows: 5, none: 'Nothing is in view.'}, [
    {title: 'In view', className: 'name', value: span => span.row.name, cell: span => classLink(model, span.row)},
    {title: 'What', value: span => SPAN_KINDS[span.kind] ?? 'Still initializing'},
    {title: 'Source', value: jarOf},
    {title: 'Thread', value: span => model.threads[span.thread]},
    {title: 'At', value: span => span.at, format: time},
    {title: 'Self', value: span => span.self, format: time},
  ]);
}
