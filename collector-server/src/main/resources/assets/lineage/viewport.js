// Pans and zooms. Boxes are in the layout's coordinates.

const MARGIN = 20;
const ZOOM = { least: 0.15, legible: 0.6, most: 2 };
const DRAG_THRESHOLD = 4;
const WHEEL_SPEED = 0.003;

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

export class Viewport {
  #stage;
  #world;
  #cover;
  #x = 0;
  #y = 0;
  #zoom = 1;

  /** `cover` lies over the stage's right edge, unless it is hidden. */
  constructor(stage, world, cover) {
    this.#stage = stage;
    this.#world = world;
    this.#cover = cover;
    stage.addEventListener("pointerdown", (event) => this.#drag(event));
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  panBy(x, y) {
    this.#x += x;
    this.#y += y;
    this.#world.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.#zoom})`;
  }

  /** The point `around`, on the stage, stays where it is. */
  zoomBy(factor, around = { x: this.#width() / 2, y: this.#height() / 2 }) {
    const change = clamp(this.#zoom * factor, ZOOM.least, ZOOM.most) / this.#zoom;
    this.#zoom *= change;
    this.panBy((around.x - this.#x) * (1 - change), (around.y - this.#y) * (1 - change));
  }

  fit(box) {
    this.#centre(box, clamp(this.#zoomFor(box), ZOOM.least, 1));
  }

  /** All of the graph if it can be read so, and else what is around the root. */
  open(all, root) {
    this.#centre(all, clamp(this.#zoomFor(all), ZOOM.legible, 1));
    this.reveal(root);
  }

  /** Moves as little as it takes to show the box, and not at all if it is in sight. */
  reveal(box) {
    const zoom = Math.min(this.#zoom, Math.max(this.#zoomFor(box), ZOOM.legible));
    this.zoomBy(zoom / this.#zoom);
    this.panBy(
      shiftInto(this.#x + box.x * zoom, box.width * zoom, this.#width()),
      shiftInto(this.#y + box.y * zoom, box.height * zoom, this.#height()),
    );
  }

  #centre(box, zoom) {
    this.#zoom = zoom;
    this.panBy(
      Math.round(this.#width() / 2 - (box.x + box.width / 2) * zoom) - this.#x,
      Math.round(this.#height() / 2 - (box.y + box.height / 2) * zoom) - this.#y,
    );
  }

  #zoomFor({ width, height }) {
    return Math.min((this.#width() - 2 * MARGIN) / width, (this.#height() - 2 * MARGIN) / height);
  }

  #width() {
    return this.#stage.clientWidth - this.#cover.offsetWidth;
  }

  #height() {
    return this.#stage.clientHeight;
  }

  /** A plain wheel is left to scroll the page. A pinch comes as a wheel with Ctrl. */
  #wheel(event) {
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      const { left, top } = this.#stage.getBoundingClientRect();
      const around = { x: event.clientX - left, y: event.clientY - top };
      this.zoomBy(Math.exp(-event.deltaY * WHEEL_SPEED), around);
    }
  }

  #drag(start) {
    if (start.button !== 0) {
      return;
    }
    const done = new AbortController();
    const listen = (type, handler) => addEventListener(type, handler, { signal: done.signal });
    let last = start;
    listen("pointermove", (event) => {
      const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (last !== start || Math.hypot(x, y) > DRAG_THRESHOLD) {
        // The capture keeps a drag that began on a card from ending as a click on it.
        this.#stage.setPointerCapture(event.pointerId);
        this.#stage.classList.add("dragged");
        this.panBy(x, y);
        last = event;
      }
    });
    for (const type of ["pointerup", "pointercancel"]) {
      listen(type, () => {
        this.#stage.classList.remove("dragged");
        done.abort();
      });
    }
  }
}

function shiftInto(start, length, room) {
  const [toStart, toEnd] = [MARGIN - start, room - MARGIN - length - start];
  return toStart > toEnd ? (toStart + toEnd) / 2 : clamp(0, toStart, toEnd);
}
