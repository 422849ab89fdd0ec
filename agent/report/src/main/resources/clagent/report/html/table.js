// A sortable table that draws only its first rows.

/**
 * Returns the function that fills it. A column has a title and a `value` to sort by. One with a
 * `format` is a number; any may have a `cell` that draws it, and a `className`. Rows that pass
 * `isExact` come first in any order.
 */
function table(host, {sortBy, none, rows: firstRows = 15, isExact = () => false}, columns) {
  const className = column => column.className ?? (column.format ? 'number' : 'short');
  const headings = columns.map(column => el(`th.${className(column)}`, {scope: 'col'},
    el('button', {onclick: () => sort(column)}, column.title)));
  const body = el('tbody', {});
  const frame = el('div.scroll', {}, el('table', {}, el('thead', {}, el('tr', {}, headings)), body));
  const foot = el('div', {});
  host.append(frame, foot);

  let rows = [];
  let sorted = columns.find(column => column.title === sortBy);
  let descending = true;

  function sort(column) {
    descending = column === sorted ? !descending : Boolean(column.format);
    sorted = column;
    fill(rows);
  }

  function cellOf(column, row) {
    const value = column.value(row);
    const content = column.cell?.(row) ?? column.format?.(value) ?? value;
    const element = cell(`td.${className(column)}`, column.title, content);
    return Object.assign(element, className(column) === 'short' && {title: value ?? ''});
  }

  function fill(newRows) {
    rows = newRows;
    const order = descending ? d3.descending : d3.ascending;
    // d3.sort puts what has no value last.
    const ordered = d3.sort(rows, (a, b) => isExact(b) - isExact(a) || order(sorted.value(a), sorted.value(b)));
    headings.forEach((heading, i) => {
      heading.ariaSort = columns[i] !== sorted ? null : descending ? 'descending' : 'ascending';
    });
    frame.hidden = rows.length === 0;
    foot.replaceChildren(frame.hidden ? empty(none) : '', paged(ordered, firstRows, shown =>
      body.replaceChildren(...shown.map(row => el('tr', {}, columns.map(column => cellOf(column, row)))))));
  }
  return fill;
}
