// Search as you type: the top bar's box as a combobox. Without this script it is a plain form.

const PAUSE_MILLIS = 80;

const form = document.querySelector(".search-box");
const box = form.elements.q;
const list = form.querySelector("[role=listbox]");

let timer;
let request;

box.addEventListener("input", (event) => {
  // Half-typed pinyin is not what the person is looking for.
  if (!event.isComposing) {
    suggestSoon();
  }
});
box.addEventListener("compositionstart", cancel);
box.addEventListener("compositionend", suggestSoon);
box.addEventListener("keydown", onKey);
box.addEventListener("blur", close);
// A press on an option must not take the focus, which would close the list before the click.
list.addEventListener("mousedown", (event) => event.preventDefault());
document.addEventListener("keydown", focusOnSlash);

function suggestSoon() {
  cancel();
  activate(null);
  if (box.value.trim() === "") {
    close();
  } else {
    timer = setTimeout(suggest, PAUSE_MILLIS);
  }
}

async function suggest() {
  cancel();
  request = new AbortController();
  const { signal } = request;
  const url = `${form.dataset.suggestions}?${new URLSearchParams({ q: box.value })}`;
  try {
    const answer = await fetch(url, { signal, redirect: "error" });
    const html = await answer.text();
    signal.throwIfAborted();
    show(answer.ok ? optionsIn(html) : []);
  } catch {
    // Enter still leads to the page of results, which says what is wrong.
    if (!signal.aborted) {
      close();
    }
  }
}

function optionsIn(html) {
  return [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("[role=option]")];
}

function show(options) {
  options.forEach((option, index) => {
    option.id = `${list.id}-${index}`;
  });
  list.replaceChildren(...options);
  list.hidden = options.length === 0;
  box.ariaExpanded = String(!list.hidden);
  activate(null);
}

function close() {
  cancel();
  show([]);
}

/** An answer to older words must never replace that to newer ones. */
function cancel() {
  clearTimeout(timer);
  request?.abort();
}

function onKey(event) {
  // While a word is being composed, these keys choose among the input method's candidates.
  // Safari ends the composition before it reports that key, and marks it by this code alone.
  if (event.isComposing || event.keyCode === 229) {
    return;
  }
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    move(event.key === "ArrowDown" ? 1 : -1);
  } else if (event.key === "Enter" && active()) {
    active().click();
  } else if (event.key === "Escape" && !list.hidden) {
    close();
  } else {
    return;
  }
  event.preventDefault();
}

/** Past either end, the choice returns to the typed words. */
function move(step) {
  if (list.hidden) {
    suggestSoon();
    return;
  }
  const stops = [null, ...list.children];
  activate(stops.at((stops.indexOf(active()) + step) % stops.length));
}

function active() {
  return list.querySelector("[aria-selected=true]");
}

function activate(option) {
  active()?.removeAttribute("aria-selected");
  if (option) {
    option.ariaSelected = "true";
    option.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", option.id);
  } else {
    box.removeAttribute("aria-activedescendant");
  }
}

function focusOnSlash(event) {
  const typing = event.target.closest("input, textarea, select, [contenteditable]");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    box.focus();
    box.select();
  }
}
