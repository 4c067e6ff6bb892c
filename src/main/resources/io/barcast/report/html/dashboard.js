
// What the dashboard adds to its pages: the theme, live updates, filters and uploads.
(() => {
  'use strict';
  const root = document.documentElement;
  const pause = seconds => new Promise(resolve => setTimeout(resolve, 1000 * seconds));
  const mainOf = html => new DOMParser().parseFromString(html, 'text/html').querySelector('main');

  // The markup as the server sent it, before charts were drawn in it or cards were opened.
  const served = new WeakMap();

  function remember(element) {
    served.set(element, element.outerHTML);
    [...element.children].filter(child => child.matches('main > *, .card > *, .columns > *')).forEach(remember);
    return element;
  }

  // Replaces only what has changed, so that focus, scrolling, selections and half-filled forms survive.
  function patch(parent, blocks) {
    const shown = [...parent.children];
    blocks.forEach((block, i) => {
      const old = shown[i];
      const markup = block.outerHTML;
      if (!old) {
        parent.append(remember(block));
      } else if (served.get(old) !== markup) {
        if (old.matches('.card, .columns') && old.className === block.className && old.id === block.id) {
          served.set(old, markup);
          patch(old, [...block.children]);
        } else {
          replace(old, block);
        }
      }
    });
    shown.slice(blocks.length).forEach(old => old.remove());
  }

  function replace(old, block) {
    const selection = getSelection();
    if (!selection.isCollapsed && old.contains(selection.anchorNode) && old.className === block.className) return;
    const stops = element => [element, ...element.querySelectorAll('a, button, input, select, [tabindex]')];
    const focused = stops(old).indexOf(document.activeElement);
    const {scrollLeft, scrollTop} = old;
    old.replaceWith(remember(block));
    block.scrollTo(scrollLeft, scrollTop);
    stops(block)[focused]?.focus({preventScroll: true});
  }

  // Reads a page again and again, for as long as it asks for that and is still wanted.
  async function follow(url, seconds, show, wanted = () => true) {
    while (seconds > 0) {
      await pause(seconds);
      if (!wanted()) return;
      if (document.hidden) continue;
      const answer = await fetch(url).then(async response => ({response, html: await response.text()})).catch(() => null);
      if (answer?.response.redirected) return location.reload();
      const main = answer?.response.ok ? mainOf(answer.html) : null;
      document.getElementById('offline').hidden = main !== null;
      if (main && wanted()) {
        seconds = Number(main.dataset.refresh);
        show(main);
        charts.update();
      }
    }
  }

  // The server's form parser would change some characters of a file's name.
  function withEncodedNames(fields) {
    const files = fields.getAll('files');
    fields.delete('files');
    fields.set('namesEncoded', 'true');
    files.filter(file => file.name).forEach(file => fields.append('files', file, encodeURIComponent(file.name)));
    return fields;
  }

  // Marks the field that an answer asks about, and no other.
  function markAsked(form) {
    const asked = form.querySelector('.answer [data-field]')?.dataset.field;
    for (const field of form.querySelectorAll('.field [name]')) {
      field.ariaInvalid = field.name === asked ? 'true' : null;
      if (field.name === asked) {
        field.closest('details')?.setAttribute('open', '');
        field.focus();
      }
    }
  }

  // A new page would forget the chosen files, so the outcome of a preview or a load is shown below the form.
  function upload(form, button) {
    const answer = form.querySelector('.answer');
    const request = form.request = new XMLHttpRequest();
    const show = main => {
      patch(answer, [...main.children].slice(1));
      markAsked(form);
      if (main.dataset.refresh !== '0') return;
      answer.firstElementChild?.scrollIntoView({block: 'nearest'});
      // The answers for these files, such as their symbol, must not carry over to the next ones.
      if (!button?.hasAttribute('formaction') && !answer.querySelector('.callout.bad')) form.reset();
    };
    const say = text => answer.replaceChildren(Object.assign(document.createElement('p'), {textContent: text}));
    const busy = now => form.querySelectorAll('button').forEach(each => each.disabled = now);
    request.open('POST', button?.getAttribute('formaction') ?? form.getAttribute('action'));
    request.upload.onprogress = ({loaded, total}) => say(`Sending: ${Math.round(100 * loaded / total)}%`);
    request.onloadend = () => {
      busy(false);
      const main = mainOf(request.responseText);
      if (!main) return say(request.status === 413 ? 'The files are too large for one upload.' : 'The upload did not reach the server. Try again.');
      if (request.status === 200 && !new URL(request.responseURL).pathname.startsWith('/data/')) return location.assign(request.responseURL);
      answer.replaceChildren();
      show(main);
      follow(request.responseURL, Number(main.dataset.refresh), show, () => form.request === request);
    };
    request.send(withEncodedNames(new FormData(form)));
    busy(true);
  }

  // A browser may refuse storage, and the theme then lasts for one page.
  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function switchTheme() {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const theme = root.dataset.theme = (root.dataset.theme || system) === 'dark' ? 'light' : 'dark';
    if (theme === system) delete root.dataset.theme;
    stored(storage => storage.setItem('theme', root.dataset.theme ?? ''));
    charts.recolour();
  }

  root.dataset.theme = stored(storage => storage.getItem('theme')) ?? '';

  addEventListener('DOMContentLoaded', () => {
    const main = remember(document.querySelector('main'));
    document.getElementById('theme').addEventListener('click', switchTheme);
    follow(location.href, Number(main.dataset.refresh), fresh => patch(main, [...fresh.children]));
  });

  addEventListener('submit', event => {
    const form = event.target;
    if (form.dataset.confirm && !confirm(form.dataset.confirm)) {
      event.preventDefault();
    } else if (form.matches('.upload')) {
      event.preventDefault();
      upload(form, event.submitter);
    }
  });

  // The arrow keys change a closed list at each press, so only a choice made with a pointer is sent at once.
  let pointing = false;
  addEventListener('pointerdown', () => pointing = true);
  addEventListener('keydown', () => pointing = false);
  addEventListener('change', ({target}) => {
    if (pointing && target.matches('.filter select')) target.form.requestSubmit();
  });
})();
