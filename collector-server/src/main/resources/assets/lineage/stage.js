// Shows a graph: its cards, its arrows, and the words around them.

import { Arrows } from "./arrows.js";
import { Cards } from "./cards.js";
import { Layout } from "./layout.js";
import { datasetArrows, datasetNodes } from "./scene.js";
import { Viewport } from "./viewport.js";
import { say } from "./words.js";

const ROOM_AROUND = 96;
const ZOOM_STEP = 1.25;

const byId = (id) => document.getElementById(id);

export class Stage {
  element = byId("graph");
  world = this.element.querySelector(".graph-world");
  layout = new Layout();
  cards = new Cards(this.world);
  viewport = new Viewport(this.element, this.world, byId("graph-side"));
  scene = null;
  #arrows = new Arrows(this.world);
  #selected = null;
  #height = 0;

  constructor() {
    for (const type of ["pointerover", "focusin"]) {
      this.element.addEventListener(type, (event) => this.#highlight(nodeIdOf(event.target)));
    }
    this.element.addEventListener("pointerleave", () => this.#highlight());
  }

  /** What is new is brought into sight, together with the nodes of its `context`. */
  show(graph, context = []) {
    const isFirst = this.scene === null;
    const scenes = graph.scenes();
    const newcomers = this.layout.arrange(scenes);
    this.scene = scenes.at(-1);
    this.cards.draw(this.scene, this.layout);
    this.#arrows.draw(this.scene, this.layout);
    this.select(this.#selected);
    this.#describe();
    this.#makeRoom();
    if (isFirst) {
      this.element.classList.toggle("snug", Boolean(graph.trace));
      this.viewport.open(this.layout.boxOf(), this.layout.boxOf([this.scene.root]));
    } else if (newcomers.length > 0) {
      this.reveal([...context.filter((id) => this.scene.nodes.has(id)), ...newcomers]);
    }
  }

  reveal(ids) {
    // Only now, or the first view would glide in too.
    this.world.classList.add("gliding");
    this.viewport.reveal(this.layout.boxOf(ids));
  }

  select(id) {
    this.#selected = id;
    this.cards.select(id);
    this.#highlight();
  }

  zoomIn() {
    this.viewport.zoomBy(ZOOM_STEP);
  }

  zoomOut() {
    this.viewport.zoomBy(1 / ZOOM_STEP);
  }

  fit() {
    this.viewport.fit(this.layout.boxOf());
  }

  showJobs(shown) {
    this.world.classList.toggle("with-jobs", shown);
  }

  #highlight(pointedAt) {
    this.#arrows.highlight([this.#selected, pointedAt]);
  }

  /** The styles bound this height. It never shrinks, since the page below would jump. */
  #makeRoom() {
    this.#height = Math.max(this.#height, this.layout.boxOf().height + ROOM_AROUND);
    this.element.style.setProperty("--wanted", `${this.#height}px`);
  }

  #describe() {
    const { trace, nodes } = this.scene;
    const arrows = datasetArrows(this.scene);
    const states = new Set(arrows.map((arrow) => arrow.state));
    byId("graph-summary").textContent = say(
      "summary",
      datasetNodes(this.scene).length,
      arrows.length,
    );
    for (const key of document.querySelectorAll(".graph-key")) {
      key.hidden = !states.has(key.dataset.state) || (states.size === 1 && states.has("current"));
    }
    const { up, down } = nodes.get(this.scene.root).card;
    byId("graph-empty").hidden = nodes.size > 1 || up !== 0 || down !== 0;
    this.world.classList.toggle("tracing", Boolean(trace));
    byId("graph-tracing").hidden = !trace;
    byId("graph-traced").textContent = trace ? say("tracing", trace.column) : "";
  }
}

export const nodeIdOf = (element) => element.closest(".graph-card")?.dataset.id;
