// The user's own code: the line behind a finding, whole stacks, the cost by line, and the advice.

const stackList = (model, frames) => el('ol.stack', {}, frames.map(frame => el('li', {}, linked(model, frame))));

function blameOf(model, blame) {
  return blame && [
    blame.own && el('p', {}, el('b', {}, 'Your code'), ', where ', linked(model, blame.event), ': ',
      linked(model, blame.own), blame.way.length > 0 && `, through ${blame.way.map(leg => leg.library).join(' → ')}`),
    blame.stack.length > 0 && expandable('details', false, ['Stack where ', blame.event], () => stackList(model, blame.stack)),
  ];
}

/** The stacks of a story. They are much of the page, and are unpacked when the first is opened. */
function stacksOf(model, row) {
  const stack = (title, column) => expandable('details', false, title, async () => {
    const table = await (model.stackTable ??= unpack(model.stacks));
    const frames = [];
    for (let node = table[column][model.classes.indexOf(row)]; node >= 0; node -= table.back[node] || Infinity) {
      frames.push(table.frames[table.tops[node]]);
    }
    return frames.length > 0 ? stackList(model, frames) : 'It is not in the recording.';
  });
  return [stack('Stack of its load', 'loads'), row.trigger && stack('Stack of its initialization', 'inits')];
}

function drawOwnCosts(model) {
  const {ownCode, byLine, byEntrance} = model.summary.ownCosts;
  const frame = place => place && linked(model, place);
  $('#own .own-code').textContent = ownCode;
  costTable($('#own .content'), 'Your nearest line', byLine, row => row.name, ['for', 'line']);
  costTable($('#entrances'), 'Library', byEntrance, row => row.library, ['via', 'entry'], [
    {title: 'Entered from', className: 'name', value: row => row.from, cell: row => frame(row.from)},
    {title: 'For your line', className: 'name', value: row => row.own, cell: row => frame(row.own)},
  ]);
}

function drawAdvice(model) {
  const {advice} = model.summary;
  $('#advice .content').append(el('div', {},
    advice.length === 0 && empty('The recording shows nothing that would be worth a change.'),
    advice.map(remedy => el('div.remedy', {},
      el('p', {}, el('span.badge', {}, `${time(remedy.atStakeNanos)} at stake`), ' ', el('b', {}, remedy.summary)),
      el('ul', {}, remedy.details.map(line => el('li', {}, linked(model, line)))),
      remedy.commands.length > 0 && el('pre', {}, remedy.commands.join('\n'))))));
}
