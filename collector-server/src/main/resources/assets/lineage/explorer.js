// What a visitor can do to the graph. Each step asks the collector once at most, and ends in the address.

import * as address from "./address.js";
import { Graph } from "./graph.js";
import { drawingIn, fetchDrawing } from "./server.js";
import { SidePanel } from "./side.js";
import { Stage } from "./stage.js";
import { say } from "./words.js";

const byId = (id) => document.getElementById(id);

export class Explorer {
  stage = new Stage();
  side = new SidePanel((task) => this.enqueue(task));
  #graph;
  #queue = Promise.resolve();

  constructor() {
    this.#load(drawingIn(document), address.current());
    this.enqueue(() => this.#restoreSelection());
  }

  /** One step at a time, so that a slow answer cannot overtake a later click. */
  enqueue(task) {
    this.#queue = this.#queue.then(async () => {
      this.#complain("");
      this.stage.element.setAttribute("aria-busy", true);
      try {
        await task();
      } catch (failure) {
        this.#complain(say("failed"));
        address.fillForm(byId("walk"));
        reportError(failure);
      }
      this.side.mark(this.stage.scene);
      this.stage.element.removeAttribute("aria-busy");
    });
  }

  async change(name, value) {
    const state = address.changed({ [name]: value });
    if (name === "jobs") {
      this.stage.showJobs(Boolean(value));
    } else {
      this.#load(await fetchDrawing("drawing", state), state);
    }
    address.push(state);
    // A list of neighbours was of the old settings.
    if (!this.stage.scene.nodes.get(this.side.subject)?.card) {
      this.#deselect();
    }
  }

  /** After Back or Forward. */
  async restore() {
    const state = address.current();
    this.#load(await fetchDrawing("drawing", state), state);
    address.fillForm(byId("walk"));
    address.updateLinks();
    await this.#restoreSelection();
  }

  async toggle(side, near) {
    if (!this.stage.scene.nodes.has(near)) {
      return;
    }
    if (this.#graph.isOpen(side)) {
      this.#graph.collapse(side);
    } else if (!this.#graph.reopen(side) && !(await this.#fetchHop(side))) {
      return;
    }
    this.#commit({}, [near]);
  }

  /** Takes one neighbour out of a count. */
  async pin(side, id) {
    if (!this.stage.scene.nodes.has(id) && (await this.#fetchHop(side))) {
      this.#commit({});
    }
    if (this.stage.scene.nodes.has(id)) {
      this.stage.select(id);
      this.stage.reveal([id]);
    }
  }

  async select(id) {
    const state = address.changed({ selected: id });
    await this.side.showDetails(id, state);
    this.stage.select(id);
    address.replace(state);
  }

  async list(side, id) {
    await this.side.showList(id, address.changed({ side }));
    this.stage.select(id);
    address.replace(address.changed({ selected: null }));
  }

  async pickColumn() {
    const { nodes, root } = this.stage.scene;
    await this.select(nodes.get(this.side.subject)?.card ? this.side.subject : root);
    this.side.focusFilter();
  }

  closeSide() {
    this.stage.cards.faceOf(this.side.subject)?.focus({ preventScroll: true });
    this.#deselect();
  }

  /** Of the dataset in the side panel. It takes the place of any other trace. */
  async trace(column) {
    const of = this.side.subject;
    const changes = { column, of: of === this.stage.scene.root ? null : of };
    const drawing = await fetchDrawing("trace", address.changed(changes));
    this.#graph.stopTracing();
    this.#graph.add(drawing);
    byId("drawing").replaceChildren(...drawing.tables);
    this.#commit(changes, Object.keys(drawing.trace.columns));
  }

  stopTracing() {
    (this.side.tracedColumn() || this.stage.element).focus({ preventScroll: true });
    this.#graph.stopTracing();
    byId("drawing").replaceChildren();
    this.#commit({ column: null, of: null });
  }

  #load(drawing, state) {
    this.#graph = new Graph(drawing, address.sides(state, "shut"));
    byId("drawing").replaceChildren(...drawing.tables);
    byId("graph-cut").hidden = !drawing.cut;
    byId("graph-cost").textContent = drawing.costLabel;
    this.stage.showJobs(state.get("jobs") === "true");
    this.stage.show(this.#graph);
  }

  async #fetchHop(side) {
    const hasRoom = this.#graph.state().open.length < Number(byId("lineage").dataset.maxSides);
    if (hasRoom) {
      this.#graph.add(await fetchDrawing("hop", address.changed({ side, open: null })));
    } else {
      this.#complain(say("tooMany"));
    }
    return hasRoom;
  }

  #commit(changes, context) {
    this.stage.show(this.#graph, context);
    address.push(address.changed({ ...changes, ...this.#graph.state() }));
    if (!this.stage.scene.nodes.has(this.side.subject)) {
      this.#deselect();
    }
  }

  async #restoreSelection() {
    const id = address.current().get("selected");
    if (!this.stage.scene.nodes.has(id)) {
      this.#deselect();
    } else if (id !== this.side.subject) {
      await this.select(id);
    }
  }

  #deselect() {
    this.side.close();
    this.stage.select(null);
    if (address.current().has("selected")) {
      address.replace(address.changed({ selected: null }));
    }
  }

  #complain(words) {
    byId("graph-trouble").textContent = words;
    byId("graph-trouble").hidden = !words;
  }
}
