// Draws the arrows, and the names of their jobs.

import { classes, html, moveTo, svg } from "./elements.js";
import { routeOf } from "./route.js";

export class Arrows {
  #lines;
  #labels;

  constructor(world) {
    this.#lines = world.querySelector(".graph-arrows");
    this.#labels = world.querySelector(".graph-jobs");
  }

  draw(scene, layout) {
    const routed = [...scene.arrows.values()].map((it) => [it, routeOf(it, scene, layout)]);
    this.#lines.replaceChildren(...routed.map(([arrow, route]) => lineOf(arrow, route)));
    this.#labels.replaceChildren(...toLabel(routed).map(([arrow, route]) => labelOf(arrow, route)));
  }

  /** Brings out the arrows that end at one of these nodes. */
  highlight(ids) {
    for (const line of this.#lines.children) {
      line.classList.toggle(
        "lit",
        ids.includes(line.dataset.from) || ids.includes(line.dataset.to),
      );
    }
  }
}

/** Where the same jobs make all the arrows into a node, the flattest speaks for them. */
function toLabel(routed) {
  const made = routed.filter(([arrow]) => arrow.makers.length > 0);
  return [...Map.groupBy(made, ([arrow]) => arrow.to).values()].flatMap((into) => {
    const jobs = new Set(into.map(([arrow]) => JSON.stringify(arrow.makers)));
    return jobs.size > 1 ? into : into.sort(([, a], [, b]) => a.rise - b.rise).slice(0, 1);
  });
}

function lineOf(arrow, route) {
  const { state, declared, traced, summary } = arrow;
  const about = [...arrow.makers.map((maker) => maker.label), arrow.about].join("\n");
  return svg(
    "g",
    {
      class: classes({ "graph-arrow": true, [state]: state, declared, traced, summary }),
      "data-from": arrow.from,
      "data-to": arrow.to,
    },
    svg("title", {}, about),
    svg("path", { class: "line", d: route.line }),
    svg("path", { class: "head", d: route.head }),
  );
}

function labelOf({ makers }, route) {
  const [{ name, href }, ...others] = makers;
  const label = html(
    href ? "a" : "span",
    { class: "graph-job", href, title: makers.map((maker) => maker.label).join("\n") },
    ...name.split(/(?<=[_:.])/).flatMap((part) => [part, html("wbr", {})]),
    others.length > 0 && ` +${others.length}`,
  );
  moveTo(label, route.label);
  return label;
}
