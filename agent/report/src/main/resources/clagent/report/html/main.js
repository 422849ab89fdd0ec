// The head and foot of the page, and the order in which all is drawn.

const DELAYS = {
  jarsNanos: 'opening jars',
  pauseNanos: 'the JVM\'s pauses',
  otherInitializerNanos: 'waiting for other initializers',
  processorNanos: 'waiting for a processor',
};

function drawHead({recording, summary: {warnings}}) {
  document.title = `${recording} · cl-agent`;
  $('h1').textContent = recording;
  $('#warnings').append(...warnings.map(warning => el('p', {}, warning)));
}

/** A dump alone has findings, and nothing to count or to time. */
function dropAllButFindings({version, summary: {gaps}}) {
  $('#run').textContent = `Report by cl-agent ${version}: ${gaps.notes.join('; ')}.`;
  document.querySelectorAll('nav a, #overview, section:not(#findings)').forEach(part => part.remove());
}

function drawOverview({version, summary: {overview: run}}) {
  $('#run').textContent =
    `${time(run.durationNanos)}${run.javaVersion ? ` on Java ${run.javaVersion}` : ''}. Report by cl-agent ${version}.`;
  const only = (which, text) => listLink({only: which}, text);
  $('#overview').append(...[
    ['Loading', only('requested', time(run.loadNanos)), 'all threads'],
    ['Initializing', only('initializer', time(run.initNanos)), 'all threads'],
    ['Linking', run.linkNanos > 0 ? time(run.linkNanos) : 'unknown', 'by the JVM\'s count'],
    ['In the agent', time(run.agentNanos), 'left out of these'],
    ['Classes defined', only('defined', number(run.classes)), only('hidden', `${number(run.hiddenClasses)} hidden`)],
    ['Initializers', only('initializer', number(run.initializers))],
    ['Requests', only('requested', number(run.requests)), only('missed', `${number(run.misses)} not found`)],
    ['Loaders', el('a', {href: '#loaders'}, number(run.loaders))],
  ].map(([title, value, note]) =>
    el('div', {}, el('dt', {}, title), el('dd', {}, el('b', {}, value), ' ', el('span.note', {}, note)))));
  const delays = Object.keys(DELAYS).filter(kind => run.delays[kind] >= 1e6)
    .map(kind => `${DELAYS[kind]}, ${time(run.delays[kind])}`);
  if (delays.length > 0) $('#overview').after(el('p.note.delays', {}, `Also charged to no class: ${delays.join('; ')}.`));
}

function drawGaps(model) {
  const {notes, untraced} = model.summary.gaps;
  const lines = [...notes, ...untraced.map(each => `${each.className} in ${loaderLabel(model, each.loader)} was not woven: ${each.reason}`)];
  const list = el('ul', {});
  $('#gaps .content').append(lines.length === 0 ? empty('Nothing.') : list, paged(lines, 15, shown =>
    list.replaceChildren(...shown.map(line => el('li', {}, linked(model, line))))));
}

$('#theme').onclick = () => {
  const {style} = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
};

$('#run').textContent = 'Reading…';
readModel().then(async model => {
  model.family = families(model.summary.references);
  document.body.ariaBusy = null;
  const rest = model.onlyFindings ? [dropAllButFindings]
    : [drawOverview, drawAdvice, drawOwnCosts, drawFlame, drawTimeline, drawReferences, drawLoaders, drawCosts,
      drawClasses, drawGaps];
  for (const draw of [drawHead, drawFindings, ...rest]) draw(model);
  // The sections were hidden when the browser looked for the one in the address.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  await watchStoryLinks(model);
  performance.mark('usable');
}).catch(error => {
  $('#run').textContent = `This report cannot be shown: ${error}`;
  throw error;
});
