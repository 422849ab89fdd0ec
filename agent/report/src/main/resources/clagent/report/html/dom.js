// Elements, numbers and the tooltip. Text enters the page only as text nodes and attributes.

const $ = selector => document.querySelector(selector);

/** el('p.note', {title}, ...children): a child is a node, a string, a list of them, or nothing. */
function el(tag, properties, ...children) {
  const [name, ...classes] = tag.split('.');
  const {style = {}, ...rest} = properties;
  const element = Object.assign(document.createElement(name), rest);
  element.classList.add(...classes);
  Object.entries(style).forEach(([key, value]) => element.style.setProperty(key, value));
  children.flat(Infinity).filter(Boolean).forEach(child => element.append(child));
  return element;
}

const empty = sentence => el('p.empty', {}, sentence);

const number = d3.format(',');

const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`;

/** As the text report rounds it. */
function time(nanos) {
  if (nanos >= 999.5e6) return `${d3.format(',.2f')(nanos / 1e9)} s`;
  return `${(nanos / 1e6).toFixed(nanos >= 9.95e6 || nanos === 0 ? 0 : nanos >= 995e3 ? 1 : 2)} ms`;
}

/** A table's cell. In a narrow window there are no columns, and it shows its own heading. */
function cell(tag, heading, ...content) {
  const element = el(tag, {}, content);
  element.dataset.heading = heading;
  return element;
}

/** A details element whose content is made when it first opens. */
function expandable(tag, open, summary, content) {
  const details = el(tag, {open}, el('summary', {}, summary));
  const fill = async () => details.append(el('div', {}, await content()));
  if (open) fill();
  else details.addEventListener('toggle', fill, {once: true});
  return details;
}

/** A bar of [value, colour] parts; `full` is the value that fills it. */
const bar = (parts, full) => el('div.bar', {}, parts.map(([value, background]) =>
  value > 0 && el('span', {style: {width: `max(1px, ${100 * value / full}%)`, background}})));

/** Shows the first items, and a button for more. `draw` gets those to show, anew each time. */
function paged(items, first, draw) {
  const button = el('button.more', {onclick: () => show(shown + Math.max(first, 100))});
  let shown;
  function show(limit) {
    shown = limit;
    button.hidden = items.length <= shown;
    button.textContent = `Show more (${number(items.length - shown)} left)`;
    draw(items.slice(0, shown));
  }
  show(first);
  return button;
}

function showTip(x, y, [title, ...lines]) {
  const tip = $('#tip');
  tip.replaceChildren(el('b', {}, title), ...lines.map(line => el('div', {}, line)));
  Object.assign(tip.style, {left: 0, top: 0});
  tip.hidden = false;
  const {width, height} = tip.getBoundingClientRect();
  tip.style.left = `${Math.max(0, Math.min(x + 12, innerWidth - width - 20))}px`;
  tip.style.top = `${y + height + 20 > innerHeight ? y - height - 12 : y + 16}px`;
}

function hideTip() {
  $('#tip').hidden = true;
}
