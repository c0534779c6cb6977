// Finds an arrow's way: out of the right of one card, between the others, into the left of the next.

import { CARD, PITCH } from "./layout.js";

const HANDLE_REACH = 11;
const DIGIT_WIDTH = 7;
const HEAD = 6;
const TURN = 34;

const leftOf = (column) => column * PITCH.x;
const rightOf = (column) => leftOf(column) + CARD.width;
const middleOf = (row) => row * PITCH.y + CARD.height / 2;

/** Returns the paths of its line and its head, how far its last stretch rises, and a point for its label. */
export function routeOf(arrow, scene, layout) {
  const from = layout.cellOf(arrow.from);
  const to = layout.cellOf(arrow.to);
  const tip = leftOf(to.column) - reachOf(scene.nodes.get(arrow.to).sides.up);
  const start = { x: rightOf(from.column), y: middleOf(from.row), heading: 1 };
  const end = { x: tip - HEAD, y: middleOf(to.row), heading: 1 };
  const points = [start, ...lanesBetween(from, to, layout), end];
  const last = points.at(-2);
  return {
    line: `M${start.x} ${start.y}${points
      .slice(1)
      .map((it, at) => curve(points[at], it))
      .join("")}`,
    head: `M${tip} ${end.y}l${-HEAD} ${-HEAD / 2 - 0.5}v${HEAD + 1}z`,
    rise: Math.abs(end.y - last.y),
    label: { x: leftOf(to.column) - (PITCH.x - CARD.width) / 2, y: (last.y + end.y) / 2 },
  };
}

/** How far a side's handle stands out from its card. */
function reachOf(side) {
  if (!side) {
    return 1;
  }
  return HANDLE_REACH + (side.open ? 0 : String(side.rest ?? "").length * DIGIT_WIDTH);
}

/** An arrow that goes back, as in a cycle, passes the columns of its own ends too. */
function lanesBetween(from, to, layout) {
  const heading = to.column > from.column ? 1 : -1;
  const [first, last] = heading > 0 ? [from.column + 1, to.column - 1] : [from.column, to.column];
  const points = [];
  let row = (from.row + to.row) / 2;
  for (let column = first; (last - column) * heading >= 0; column += heading) {
    row = clearOfCards(row, layout.rowsIn(column));
    const ends = [leftOf(column), rightOf(column)].map((x) => ({ x, y: middleOf(row), heading }));
    points.push(...(heading > 0 ? ends : ends.reverse()));
  }
  return points;
}

function clearOfCards(row, taken) {
  const obstacle = taken.find((other) => Math.abs(other - row) < 0.5);
  return obstacle === undefined ? row : obstacle + (row < obstacle ? -0.5 : 0.5);
}

function curve(from, to) {
  const pull = from.heading === to.heading ? Math.abs(to.x - from.x) / 2 : TURN;
  return `C${from.x + pull * from.heading} ${from.y} ${to.x - pull * to.heading} ${to.y} ${to.x} ${to.y}`;
}
