// The class table, which shows what the address asks for.

function classColumns(model) {
  const filtered = (row, key, text) => {
    const value = facetOf(model, row, key);
    return value && text ? listLink({[key]: value}, text) : text;
  };
  const cause = (row, key) => row[key] && [swatch(model.family(row[key]).colour), filtered(row, key, row[key])];
  return [
    {title: 'Class', className: 'name', value: row => row.name, cell: row => classLink(model, row)},
    {title: 'Source', value: row => row.source, cell: row => filtered(row, 'jar', row.source)},
    {title: 'Loader', value: row => row.loader, cell: row => filtered(row, 'loader', loaderOf(model, row))},
    {title: 'Loaded by', value: row => row.cause, cell: row => cause(row, 'cause')},
    {
      title: 'Initialized by',
      value: row => row.trigger ?? row.state,
      cell: row => [cause(row, 'trigger'), row.state && !(row.trigger && row.state === 'INITIALIZED')
        && el('span.note', {}, ` ${row.state.toLowerCase().replace('_', ' ')}`)],
    },
    ...TIME_COLUMNS,
  ];
}

function drawClasses(model) {
  const input = $('#classes input');
  const {missingDefinitions, droppedEvents} = model.summary.gaps;
  let drawn;

  function chip([key, value]) {
    const others = [...address()].filter(pair => pair[0] !== key || pair[1] !== value);
    return el('button.chip', {title: 'Remove this filter', onclick: () => goToList(others)},
      `${FILTERS[key](value, model)} ×`);
  }

  function show() {
    const filters = [...address()].filter(([key]) => Object.hasOwn(FILTERS, key));
    const query = address().get('q') ?? '';
    if (drawn === JSON.stringify([filters, query])) return;
    drawn = JSON.stringify([filters, query]);
    if (input.value !== query) input.value = query;
    const {rows, isExact, times} = select(model, filters, query);
    const total = d3.sum(rows, times);
    const counted = total > rows.length;
    $('#classes .chips').replaceChildren(...filters.map(chip));
    $('#classes output').value =
      `${number(rows.length)} of ${count(model.classes.length, 'name')}${counted ? `, ${number(total)} times` : ''}`;
    $('#classes .partial').hidden = missingDefinitions + droppedEvents === 0 || filters.length === 0;
    $('#classes .content').replaceChildren();
    table($('#classes .content'), {sortBy: counted ? 'Times' : 'Total', rows: 25, none: 'No class matches.', isExact},
      [...classColumns(model), ...counted ? [{title: 'Times', value: times, format: number}] : []])(rows);
    // An address that was typed or sent has no place on the page to go back to.
    if (!history.state && (filters.length > 0 || query)) requestAnimationFrame(() => $('#classes').scrollIntoView());
  }

  // One search is one step back, however many letters it has.
  input.oninput = () => go([...without(withoutStory(), 'q'), ...input.value ? [['q', input.value]] : []],
    address().has('q') ? 'replaceState' : 'pushState');
  input.onkeydown = event => {
    const first = $('#classes tbody a');
    if (first && event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      first.focus();
      first.click();
    }
  };
  addEventListener('keydown', event => {
    if (event.key === '/' && event.target !== input) {
      event.preventDefault();
      $('#classes').scrollIntoView();
      input.focus({preventScroll: true});
    }
  });
  addEventListener('hashchange', show);
  show();
}
