// What the collector has told of the graph, and which of it is open.

import { sceneOf } from "./scene.js";

export class Graph {
  #cards = new Map();
  #hops = new Map();
  #collapsed;
  #root;
  trace = null;

  constructor(drawing, collapsed) {
    this.#root = drawing.root;
    this.#collapsed = new Set(collapsed);
    this.add(drawing);
  }

  add({ cards, hops, trace }) {
    for (const card of cards) {
      // At a past date a hub is counted only once it is opened.
      const known = this.#cards.get(card.id);
      this.#cards.set(card.id, {
        ...card,
        up: card.up ?? known?.up,
        down: card.down ?? known?.down,
      });
    }
    for (const hop of hops) {
      this.#hops.set(hop.key, hop);
    }
    this.trace = trace ?? this.trace;
  }

  isOpen(side) {
    return this.#hops.has(side) && !this.#collapsed.has(side);
  }

  /** Opens a side again if its hop is still here, and returns whether it is. */
  reopen(side) {
    this.#collapsed.delete(side);
    return this.#hops.has(side);
  }

  collapse(side) {
    if (!this.#hops.get(side).byHand) {
      this.#collapsed.add(side);
    }
    this.#forget((hop) => hop.key.startsWith(side));
    this.#forgetUnreached();
  }

  stopTracing() {
    this.trace = null;
    this.#forgetUnreached();
  }

  #forgetUnreached() {
    const { nodes } = this.#sceneWith(this.#byHand(), this.trace);
    this.#forget((hop) => !nodes.has(hop.near));
  }

  #forget(isGone) {
    for (const hop of this.#byHand().filter(isGone)) {
      this.#hops.delete(hop.key);
    }
  }

  /** As the address holds it. */
  state() {
    return { open: this.#byHand().map((hop) => hop.key), shut: [...this.#collapsed] };
  }

  /** The scene after each click that led here, so that a shared link is laid out as it was seen. */
  scenes() {
    const clicks = this.#byHand();
    const steps = [...clicks.keys(), clicks.length];
    const scenes = steps.map((count) => this.#sceneWith(clicks.slice(0, count), null));
    return this.trace ? [...scenes, this.#sceneWith(clicks, this.trace)] : scenes;
  }

  #byHand() {
    return [...this.#hops.values()].filter((hop) => hop.byHand);
  }

  #sceneWith(clicks, trace) {
    const withinDepth = [...this.#hops.values()].filter((hop) => !hop.byHand);
    const open = [...withinDepth, ...clicks].filter((hop) => !this.#collapsed.has(hop.key));
    return sceneOf(this.#root, this.#cards, open, trace);
  }
}
