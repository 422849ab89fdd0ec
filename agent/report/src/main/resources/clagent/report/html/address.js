// The address holds what the reader chose: filters, a search and the open story. So Back undoes it.

const address = () => new URLSearchParams(location.hash.slice(1));

const hashOf = parameters => `#${new URLSearchParams(parameters)}`;

const without = (parameters, ...keys) => [...parameters].filter(([key]) => !keys.includes(key));

const withoutStory = () => without(address(), 'class', 'copy').filter(([key, value]) => value || Object.hasOwn(FILTERS, key));

function go(parameters, method = 'pushState') {
  history[method]({visited: true}, '', hashOf(parameters));
  dispatchEvent(new Event('hashchange'));
}

/** Opens a story over the list that is shown. */
const goToStory = hash => go([...withoutStory(), ...new URLSearchParams(hash.slice(1))]);

function goToList(parameters) {
  go(parameters);
  $('#classes').scrollIntoView();
  $('#classes h2').focus({preventScroll: true});
}

/** A link to the classes that pass a filter, such as {jar: path}. */
const listLink = (filter, text, title = '') => el('a.list', {href: hashOf(filter), title}, text);

/** The same for a bar. The keyboard and a screen reader have the link beside it. */
const barLink = (filter, parts, full) => Object.assign(listLink(filter, bar(parts, full)), {tabIndex: -1, ariaHidden: 'true'});

addEventListener('click', event => {
  const link = event.target.closest('a.list, a[href^="#class="]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.matches('.list')) goToList(link.hash.slice(1));
  else goToStory(link.hash);
});
