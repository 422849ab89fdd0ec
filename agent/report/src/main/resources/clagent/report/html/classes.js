// The class table and its search.

/** Every word must be in one field, in any letter case; a star stands for any text. */
function matcher(query) {
  const words = query.toLowerCase().replace(/\bnot\s+(?=initialized|loaded)/g, 'not_')
    .split(/\s+/).filter(Boolean).map(word => ({
      parts: word.split('*'),
      // The JVM's errors say a/b/C, and a jar's listing a/b/C.class.
      asName: /\/|.\.class$/.test(word) && word.replace(/\.class$/, '').replaceAll('/', '.').split('*'),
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

function searchClasses(query) {
  const input = $('#classes input');
  input.value = query;
  input.oninput();
  $('#classes').scrollIntoView();
  input.focus({preventScroll: true});
}

function drawClasses(model) {
  const cause = text => text && [swatch(model.family(text).colour), text];
  // A long name breaks after its package.
  const name = row => classLink(model, row,
    [row.name.slice(0, row.name.lastIndexOf('.') + 1), el('span', {}, simpleName(row.name))]);
  const fill = table($('#classes .content'), {sortBy: 'Total', rows: 25, none: 'No class matches.'}, [
    {title: 'Class', className: 'name', value: row => row.name, cell: name},
    {title: 'Source', value: row => row.source},
    {title: 'Loader', value: row => row.loader},
    {title: 'Loaded by', value: row => row.cause, cell: row => cause(row.cause)},
    {
      title: 'Initialized by',
      value: row => row.trigger ?? row.state,
      cell: row => [cause(row.trigger), ' ', row.state && !(row.trigger && row.state === 'INITIALIZED')
        && el('span.note', {}, row.state.toLowerCase().replace('_', ' '))],
    },
    ...TIME_COLUMNS,
  ]);
  const input = $('#classes input');
  input.oninput = () => {
    const found = input.value.trim() ? model.classes.filter(matcher(input.value)) : model.classes;
    $('#classes output').value = `${number(found.length)} of ${count(model.classes.length, 'name')}`;
    fill(found);
  };
  input.oninput();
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
      searchClasses(input.value);
    }
  });
}
