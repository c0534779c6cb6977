// The graph's state is the page's query string, so that it can be shared and Back works.

const SEPARATOR = "_";
const DEFAULTS = { direction: "both", depth: "1" };

export const current = () => new URLSearchParams(location.search);

/** The present state with these changes. Nothing, or a default, takes a parameter away. */
export function changed(changes) {
  const state = current();
  for (const [name, value] of Object.entries(changes)) {
    const text = Array.isArray(value) ? value.join(SEPARATOR) : value;
    if (text && text !== DEFAULTS[name]) {
      state.set(name, text);
    } else {
      state.delete(name);
    }
  }
  return state;
}

export const sides = (state, name) => state.get(name)?.split(SEPARATOR) ?? [];

/** A step that Back undoes. */
export function push(state) {
  history.pushState(null, "", `?${state}`);
  updateLinks();
}

export function replace(state) {
  history.replaceState(null, "", `?${state}`);
  updateLinks();
}

/** The list, the export and the full-size page show what the graph shows now. */
export function updateLinks() {
  for (const link of document.querySelectorAll("a[data-same-graph]")) {
    link.search = changed({ view: new URLSearchParams(link.search).get("view") });
  }
}

export function fillForm(form) {
  const state = current();
  for (const field of form.querySelectorAll("select, input:not([type=hidden])")) {
    const value = state.get(field.name) ?? DEFAULTS[field.name] ?? "";
    if (field.type === "checkbox") {
      field.checked = value === field.value;
    } else {
      field.value = field.type === "date" ? value.slice(0, "yyyy-mm-dd".length) : value;
    }
  }
}
