// Draws the nodes. An element lasts as long as its node, so that the focus stays on it.

import { classes, html, moveTo } from "./elements.js";
import { iconOf } from "./icons.js";
import { sideOf, WAYS } from "./scene.js";
import { say, sayOfWay } from "./words.js";

export class Cards {
  #holder;
  #elements = new Map();

  constructor(world) {
    this.#holder = world.querySelector(".graph-cards");
  }

  draw(scene, layout) {
    for (const [id, element] of this.#elements) {
      if (!scene.nodes.has(id)) {
        element.remove();
        this.#elements.delete(id);
      }
    }
    for (const node of scene.nodes.values()) {
      const element = this.#elements.get(node.id) ?? this.#create(node);
      moveTo(element, layout.boxOf([node.id]));
      if (node.card) {
        showDataset(element, node, scene);
      } else {
        showCount(element, node.more);
      }
    }
  }

  #create({ id, card, more }) {
    const face = html("button", {
      class: "graph-face",
      "data-act": card ? "select" : "list",
      "data-side": more?.side,
    });
    const [up, down] = WAYS.map(
      (way) =>
        card &&
        html("button", {
          class: `graph-handle ${way}`,
          "data-act": "toggle",
          "data-side": sideOf(way, id),
        }),
    );
    const element = html("div", { "data-id": id, "data-urn": card?.urn }, up, face, down);
    this.#holder.append(element);
    this.#elements.set(id, element);
    return element;
  }

  faceOf(id) {
    return this.#elements.get(id)?.querySelector(".graph-face");
  }

  select(chosen) {
    for (const id of this.#elements.keys()) {
      this.faceOf(id).setAttribute("aria-pressed", id === chosen);
    }
  }
}

function showDataset(element, { id, card, sides }, { root, trace }) {
  const columns = trace?.columns[id];
  element.className = classes({
    "graph-card": true,
    root: id === root,
    dropped: card.dropped,
    traced: columns,
  });
  const notes = [card.place, card.view && say("view"), card.dropped && say("dropped")];
  const about = columns ? columns.join(", ") : notes.filter(Boolean).join(" · ");
  const face = element.querySelector(".graph-face");
  const unsure = trace?.unsure.includes(id);
  face.title = [card.urn, about, unsure && say("unsure")].filter(Boolean).join("\n");
  face.replaceChildren(
    nameOf(card.name),
    html(
      "span",
      { class: "graph-about" },
      iconOf(card.platform),
      html("span", { class: "graph-words" }, about),
      unsure ? figure("?", "tag warn") : costOf(card),
    ),
  );
  for (const way of WAYS) {
    showHandle(element.querySelector(`.graph-handle.${way}`), way, sides[way], card.name);
  }
}

/** Long names tend to differ in their ends, so it is the middle that gives way. */
function nameOf(name) {
  const letters = [...name];
  const tail = letters.splice(Math.max(letters.length - 8, 8));
  return html(
    "span",
    { class: "graph-name" },
    html("span", { class: "graph-words" }, letters.join("")),
    html("span", {}, tail.join("")),
  );
}

const costOf = ({ cost }) => cost && figure(cost.words, cost.known ? "" : "unknown");

const figure = (words, kind) => html("span", { class: `graph-figure ${kind}` }, words);

function showHandle(handle, way, side, name) {
  handle.hidden = !side;
  if (side) {
    const [sign, label] = wordsOf(side, way, name);
    handle.textContent = sign;
    handle.title = label;
    handle.setAttribute("aria-label", label);
    handle.setAttribute("aria-expanded", side.open);
  }
}

function wordsOf({ open, rest }, way, name) {
  if (open) {
    return ["−", sayOfWay("collapse", way, name)];
  }
  return rest === null
    ? ["+", sayOfWay("explore", way, name)]
    : [`+${rest.toLocaleString("en")}`, sayOfWay("expand", way, rest, name)];
}

function showCount(element, { way, rest, total, past }) {
  element.className = "graph-card more";
  element.firstChild.replaceChildren(
    html("span", { class: "graph-name" }, say(past ? "past" : "more", rest)),
    html("span", { class: "graph-about" }, sayOfWay("total", way, total)),
  );
}
