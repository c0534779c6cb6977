// The keyboard on the stage. Arrows go from card to card, or pan when no card has the focus.

import { nodeIdOf } from "./stage.js";

const PAN_STEP = 60;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function listenToKeys(stage) {
  const commands = {
    "+": () => stage.zoomIn(),
    "=": () => stage.zoomIn(),
    "-": () => stage.zoomOut(),
    0: () => stage.fit(),
  };
  stage.element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const command = arrow ? () => move(stage, nodeIdOf(event.target), arrow) : commands[event.key];
    if (command && !(event.ctrlKey || event.metaKey || event.altKey)) {
      event.preventDefault();
      command();
    }
  });
  stage.element.addEventListener("focusin", ({ target }) => {
    const id = nodeIdOf(target);
    if (id && target.matches(":focus-visible")) {
      stage.reveal([id]);
    }
  });
}

function move(stage, id, [x, y]) {
  if (id) {
    stage.cards.faceOf(nextTo(stage, id, x, y))?.focus({ preventScroll: true });
  } else {
    stage.viewport.panBy(-x * PAN_STEP, -y * PAN_STEP);
  }
}

function nextTo({ scene, layout }, id, x, y) {
  const here = layout.cellOf(id);
  return [...scene.nodes.keys()]
    .map((other) => {
      const { column, row } = layout.cellOf(other);
      return { id: other, across: column - here.column, down: row - here.row };
    })
    .filter(({ across, down }) => (x ? across * x > 0 : across === 0 && down * y > 0))
    .sort((a, b) => (a.across - b.across) * x || Math.abs(a.down) - Math.abs(b.down))[0]?.id;
}
