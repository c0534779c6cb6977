// Starts the lineage graph, and ties the page's controls to it.

import { Explorer } from "./explorer.js";
import { listenToKeys } from "./keys.js";
import { savePng, saveSvg } from "./picture.js";
import { nodeIdOf } from "./stage.js";

const panel = document.getElementById("lineage");
const form = document.getElementById("walk");
const explorer = new Explorer();
const { stage } = explorer;

/** By the `data-act` of what was clicked. */
const acts = {
  toggle: (button) => explorer.toggle(button.dataset.side, nodeIdOf(button)),
  select: (button) => explorer.select(nodeIdOf(button)),
  list: (button) => explorer.list(button.dataset.side, nodeIdOf(button)),
  pin: (button) => explorer.pin(button.dataset.side, button.dataset.id),
  close: () => explorer.closeSide(),
  trace: (button) =>
    button.ariaPressed === "true" ? explorer.stopTracing() : explorer.trace(button.dataset.column),
  "pick-column": () => explorer.pickColumn(),
  "stop-tracing": () => explorer.stopTracing(),
  "show-hops": () => document.getElementById("trace").focus(),
  "zoom-in": () => stage.zoomIn(),
  "zoom-out": () => stage.zoomOut(),
  fit: () => stage.fit(),
  "save-svg": () => saveSvg(stage),
  "save-png": () => savePng(stage),
};

const closeMenu = () => panel.querySelector(".lineage-export")?.removeAttribute("open");

document.addEventListener("click", (event) => {
  const control = event.target.closest("#lineage [data-act]");
  if (control) {
    event.preventDefault();
    explorer.enqueue(() => acts[control.dataset.act](control));
  }
  if (!event.target.closest(".lineage-export summary")) {
    closeMenu();
  }
});

panel.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") {
    closeMenu();
    explorer.closeSide();
  }
});

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target: field }) => {
  // A year that is still being typed is not valid yet.
  if (field.validity.valid) {
    const value = field.type === "checkbox" && !field.checked ? null : field.value;
    explorer.enqueue(() => explorer.change(field.name, value));
  }
});

addEventListener("popstate", () => explorer.enqueue(() => explorer.restore()));
listenToKeys(stage);
