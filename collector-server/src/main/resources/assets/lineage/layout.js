// Gives each node a column and a row, once. Newcomers fit in around those that have theirs.

import { WAYS } from "./scene.js";

/** lineage.css gives cards the same size. Five columns fit a laptop's screen. */
export const CARD = { width: 180, height: 44 };
export const PITCH = { x: 272, y: 56 };

const OUTWARD = { up: -1, down: 1 };
const ROW_STEP = 0.5;

export class Layout {
  #cells = new Map();

  /** Takes the scenes that led to the last one. Returns the ids that are new. */
  arrange(scenes) {
    const { nodes, root } = scenes.at(-1);
    this.#cells = new Map([...this.#cells].filter(([id]) => nodes.has(id)));
    const newcomers = [...nodes.keys()].filter((id) => !this.#cells.has(id));
    this.#cells.set(root, { column: 0, row: 0 });
    for (const scene of scenes) {
      this.#place(scene.steps.filter((step) => nodes.has(step.far)));
    }
    return newcomers;
  }

  #place(steps) {
    // A path may turn round, as from a source to its other readers. Each pass takes one turn.
    while (steps.some((step) => !this.#cells.has(step.far))) {
      for (const way of WAYS) {
        const open = steps.filter((step) => step.way === way && !this.#cells.has(step.far));
        const columns = this.#columnsFor(open, OUTWARD[way]);
        const byColumn = Map.groupBy(columns.keys(), (id) => columns.get(id));
        for (const column of [...byColumn.keys()].sort((a, b) => (a - b) * OUTWARD[way])) {
          this.#fill(column, byColumn.get(column), open);
        }
      }
    }
  }

  /** Each lies beyond all that lead to it, except where a cycle closes. */
  #columnsFor(steps, outward) {
    const from = Map.groupBy(steps, (step) => step.near);
    const order = [];
    const seen = new Set();
    const visit = (id) => {
      if (!seen.has(id)) {
        seen.add(id);
        from
          .get(id)
          ?.toReversed()
          .forEach((step) => void visit(step.far));
        order.unshift(id);
      }
    };
    [...this.#cells.keys()].toReversed().forEach(visit);

    const distances = new Map();
    for (const [index, id] of order.entries()) {
      const own = distances.get(id) ?? this.#cells.get(id).column * outward;
      for (const { far } of from.get(id) ?? []) {
        if (order.indexOf(far) > index) {
          distances.set(far, Math.max(own + 1, distances.get(far) ?? -Infinity));
        }
      }
    }
    return new Map([...distances].map(([id, distance]) => [id, distance * outward]));
  }

  #fill(column, ids, steps) {
    const to = Map.groupBy(steps, (step) => step.far);
    const wishes = ids.map((id) => ({
      id,
      row: mean(to.get(id).flatMap((step) => this.#cells.get(step.near)?.row ?? [])),
    }));
    for (const stack of stacksOf(wishes.sort((a, b) => a.row - b.row))) {
      const top = this.#nearestRoom(column, topOf(stack), stack.length);
      for (const [index, { id }] of stack.entries()) {
        this.#cells.set(id, { column, row: top + index });
      }
    }
  }

  #nearestRoom(column, wanted, size) {
    const taken = this.rowsIn(column);
    const isFree = (top) => taken.every((row) => row <= top - 1 || row >= top + size);
    const start = Math.round(wanted / ROW_STEP) * ROW_STEP;
    for (let offset = 0; ; offset += ROW_STEP) {
      const top = [start + offset, start - offset].find(isFree);
      if (top !== undefined) {
        return top;
      }
    }
  }

  rowsIn(column) {
    return [...this.#cells.values()].filter((it) => it.column === column).map((it) => it.row);
  }

  cellOf(id) {
    return this.#cells.get(id);
  }

  /** The box around these nodes, or around all. */
  boxOf(ids = [...this.#cells.keys()]) {
    const xs = ids.map((id) => this.#cells.get(id).column * PITCH.x);
    const ys = ids.map((id) => this.#cells.get(id).row * PITCH.y);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return {
      x,
      y,
      width: Math.max(...xs) - x + CARD.width,
      height: Math.max(...ys) - y + CARD.height,
    };
  }
}

/** Those whose wishes overlap form one stack, centred on what they wish for together. */
function stacksOf(sortedWishes) {
  const stacks = [];
  for (const wish of sortedWishes) {
    let stack = [wish];
    while (stacks.length > 0 && topOf(stacks.at(-1)) + stacks.at(-1).length > topOf(stack)) {
      stack = [...stacks.pop(), ...stack];
    }
    stacks.push(stack);
  }
  return stacks;
}

const topOf = (stack) => mean(stack.map((wish) => wish.row)) - (stack.length - 1) / 2;

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
