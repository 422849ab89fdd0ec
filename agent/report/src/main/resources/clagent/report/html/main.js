// The head and foot of the page, and the order in which all is drawn.

function drawOverview({recording, version, summary: {overview: run, warnings}}) {
  document.title = `${recording} · cl-agent`;
  $('h1').textContent = recording;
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
  $('#warnings').append(...warnings.map(warning => el('p', {}, warning)));
}

function drawGaps(model) {
  const {notes, untraced} = model.summary.gaps;
  const lines = [...notes, ...untraced.map(each => `${each.className} in ${each.loader} was not woven: ${each.reason}`)];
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
  for (const draw of [drawOverview, drawFindings, drawAdvice, drawOwnCosts, drawFlame, drawTimeline,
    drawReferences, drawLoaders, drawCosts, drawClasses, drawGaps]) {
    draw(model);
  }
  // The sections were hidden when the browser looked for the one in the address.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  await watchStoryLinks(model);
  performance.mark('usable');
}).catch(error => {
  $('#run').textContent = `This report cannot be shown: ${error}`;
  throw error;
});
