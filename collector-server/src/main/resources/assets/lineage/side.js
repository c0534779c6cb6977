// The side panel: a dataset's details, or the list behind a count.

import { fetchPart } from "./server.js";

const TYPING_PAUSE_MILLIS = 150;

export class SidePanel {
  element = document.getElementById("graph-side");
  /** The id of the node that it is about. */
  subject = null;
  #content = this.element.lastElementChild;
  #listState = null;
  #typing = 0;

  /** `enqueue` runs a task after those before it. */
  constructor(enqueue) {
    this.element.addEventListener("input", ({ target }) => {
      if (target.dataset.filter === "columns") {
        this.#filterColumns(target.value.trim().toLowerCase());
      } else {
        clearTimeout(this.#typing);
        const filter = () => enqueue(() => this.#filterList(target.value));
        this.#typing = setTimeout(filter, TYPING_PAUSE_MILLIS);
      }
    });
    this.element.addEventListener("click", (event) => {
      const link = event.target.closest(".pager a");
      if (link) {
        event.preventDefault();
        enqueue(() => this.#turnPage(new URLSearchParams(link.search)));
      }
    });
  }

  async showDetails(id, state) {
    this.#show(id, await fetchPart("/lineage/details", state));
  }

  async showList(id, state) {
    this.#show(id, await fetchPart("/lineage/neighbours", state));
    this.#listState = state;
    this.focusFilter();
  }

  #show(id, part) {
    clearTimeout(this.#typing);
    this.subject = id;
    this.#content.replaceChildren(part);
    this.#content.scrollTop = 0;
    this.element.hidden = false;
  }

  close() {
    this.subject = null;
    this.element.hidden = true;
  }

  focusFilter() {
    (this.element.querySelector("input") ?? this.element).focus({ preventScroll: true });
  }

  /** Marks the column that is traced, and the neighbours that the graph holds. */
  mark({ trace, nodes }) {
    for (const button of this.#columns()) {
      const isTraced =
        trace?.start === this.subject && trace.column === button.dataset.column.toLowerCase();
      button.setAttribute("aria-pressed", isTraced);
    }
    for (const button of this.element.querySelectorAll("[data-act=pin]")) {
      button.classList.toggle("drawn", nodes.has(button.dataset.id));
    }
  }

  tracedColumn() {
    return this.subject && this.element.querySelector("[data-act=trace][aria-pressed=true]");
  }

  #columns() {
    return this.element.querySelectorAll("[data-act=trace]");
  }

  #filterColumns(part) {
    for (const button of this.#columns()) {
      const words = `${button.dataset.column} ${button.title}`.toLowerCase();
      button.parentElement.hidden = !words.includes(part);
    }
  }

  #filterList(filter) {
    const state = new URLSearchParams(this.#listState);
    state.set("filter", filter);
    return this.#replaceResults(state);
  }

  async #turnPage(state) {
    await this.#replaceResults(state);
    this.#content.scrollTop = 0;
    this.focusFilter();
  }

  async #replaceResults(state) {
    const part = await fetchPart("/lineage/neighbours", state);
    this.#content
      .querySelector("[data-results]")
      ?.replaceWith(part.querySelector("[data-results]"));
  }
}
