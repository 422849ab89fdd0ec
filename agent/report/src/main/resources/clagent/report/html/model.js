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
  const [{threads, rows: spans, unfinished}, ...blocks] =
    await Promise.all([data.spans, ...data.blocks.map(block => block.classes)].map(unpack));
  blocks.forEach((rows, i) => rows.forEach((row, position) => {
    row.block = data.blocks[i];
    row.position = position;
  }));
  const classes = blocks.flat();
  for (const span of spans) {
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
  return {...data, classes, threads, spans, unfinished, named: d3.group(classes, row => row.name)};
}

const storyOf = async row => (await unpack(row.block.stories))[row.position];

const SPAN_KINDS = {
  INIT: 'Initialized', FAILED_INIT: 'Failed to initialize', LOAD: 'Loaded', FAILED_LOAD: 'Not loaded',
};

const spanLabel = span =>
  simpleName(span.row.name) + (span.isInit ? '.<clinit>' : '') + (span.unfinished ? ', unfinished' : '');

const spanTip = (model, span) => [
  span.row.name,
  span.unfinished
    ? `Still initializing after ${time(span.total)}`
    : `${SPAN_KINDS[span.kind]}, by ${span.cause}: ${time(span.weight)} (${time(span.self)} self)`,
  `At ${time(span.at)} on thread ${model.threads[span.thread]}`,
];
