// Decides where a model's cards and lines go. It knows sizes, and nothing of the page.
const MARGIN = 20;
const GAP = 22;
const STUB = 16;
const LOOP_WIDTH = 56;

/**
 * Gives each card ({width, height, rows}) its x and y, and puts its rows ({y}) in a good order.
 * Gives each join ({left, right, keys, width, height}), whose keys are pairs of rows, its label's
 * centre, its path and its ends. Returns the size of it all.
 */
export function layOut(cards, joins, room) {
  const linked = cards.filter((card) => joins.some((join) => touches(join, card)));
  const size = linked.length > 0 ? placeLinked(linked, joins) : { width: 0, height: 0 };
  return placeBelow(
    cards.filter((card) => !linked.includes(card)),
    size,
    room,
  );
}

function touches(join, card) {
  return join.left === card || join.right === card;
}

function placeLinked(cards, joins) {
  const links = joins.filter((join) => join.left !== join.right);
  const loopsOf = (card) => joins.filter((join) => join.left === card && join.right === card);
  const columns = columnsOf(cards, links);
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({
    rankdir: "LR",
    nodesep: GAP,
    edgesep: 10,
    ranksep: 76,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  const id = (card) => String(cards.indexOf(card));
  for (const card of cards) {
    graph.setNode(id(card), {
      width: card.width + loopsOf(card).length * LOOP_WIDTH,
      height: card.height,
    });
  }
  const lines = links.map((join) =>
    columns.get(join.left) > columns.get(join.right) ? turned(join) : { ...join, join },
  );
  lines.forEach((line, index) => {
    line.edge = { width: line.width, height: line.height, labelpos: "c" };
    graph.setEdge(id(line.left), id(line.right), line.edge, String(index));
  });
  dagre.layout(graph);
  for (const card of cards) {
    const node = graph.node(id(card));
    card.x = node.x - node.width / 2;
    card.y = node.y - node.height / 2;
    sortRows(card, lines);
    loopsOf(card).forEach(routeLoop);
  }
  lines.forEach(route);
  return graph.graph();
}

function turned(join) {
  const keys = join.keys.map((key) => ({ left: key.right, right: key.left }));
  return { ...join, left: join.right, right: join.left, keys, join };
}

// Dagre knows nothing of rows. In the order of where their lines go, those do not cross.
function sortRows(card, lines) {
  const heading = (row) => {
    const heights = lines.flatMap(({ keys, edge }) => [
      ...(keys.some((key) => key.left === row) ? [edge.points.at(1).y] : []),
      ...(keys.some((key) => key.right === row) ? [edge.points.at(-2).y] : []),
    ]);
    return heights.length > 0 ? mean(heights) : Number.MAX_VALUE;
  };
  const places = card.rows.map((row) => row.y);
  card.rows.sort((one, other) => heading(one) - heading(other));
  card.rows.forEach((row, index) => {
    row.y = places[index];
  });
}

// The most joined card stands in the middle, and what hangs on it is shared between its two sides.
// A column's fraction only orders the cards of equal distance, so that lines never run in a circle.
function columnsOf(cards, links) {
  const neighbours = (card) => [
    ...new Set(
      links
        .filter((join) => touches(join, card))
        .map((join) => (join.left === card ? join.right : join.left)),
    ),
  ];
  const columns = new Map();
  for (const hub of [...cards].sort(
    (one, other) => neighbours(other).length - neighbours(one).length,
  )) {
    if (columns.has(hub)) {
      continue;
    }
    columns.set(hub, 0);
    const heights = new Map([
      [1, 0],
      [-1, 0],
    ]);
    const wings = wingsOf(hub, neighbours);
    for (const wing of wings) {
      const side = heights.get(1) <= heights.get(-1) ? 1 : -1;
      [...wing].forEach(([card, distance], index) => {
        columns.set(card, side * (distance + index / 100));
        heights.set(side, heights.get(side) + (distance === 1 ? card.height + GAP : 0));
      });
    }
  }
  return columns;
}

// The groups of cards that stay connected without the hub, each card with its distance from it.
function wingsOf(hub, neighbours) {
  const distances = reach(hub, neighbours);
  const wings = [];
  for (const first of neighbours(hub)) {
    if (!wings.some((wing) => wing.has(first))) {
      const wing = reach(first, (card) => neighbours(card).filter((other) => other !== hub));
      wings.push(new Map([...wing.keys()].map((card) => [card, distances.get(card)])));
    }
  }
  return wings.sort((one, other) => other.size - one.size);
}

function reach(start, neighbours) {
  const distances = new Map([[start, 0]]);
  for (const [card, distance] of distances) {
    for (const other of neighbours(card).filter((next) => !distances.has(next))) {
      distances.set(other, distance + 1);
    }
  }
  return distances;
}

// Several keys gather into one line just outside each card.
function route({ join, left, right, keys, edge }) {
  const starts = keys.map((key) => ({ x: left.x + left.width, y: left.y + key.left.y }));
  const ends = keys.map((key) => ({ x: right.x, y: right.y + key.right.y }));
  const stub = keys.length > 1 ? STUB : 0;
  const start = { x: starts[0].x + stub, y: mean(starts.map((point) => point.y)) };
  const end = { x: ends[0].x - stub, y: mean(ends.map((point) => point.y)) };
  const between = edge.points.slice(1, -1);
  join.label = { x: edge.x, y: edge.y };
  join.ends = [...starts, ...ends];
  join.path = [
    ...starts.map((point) => curve([point, start])),
    curve([
      start,
      ...between.flatMap((point, index) => (index % 2 ? pastCards(point, left.width) : [point])),
      end,
    ]),
    ...ends.map((point) => curve([end, point])),
  ].join("");
}

// Every second point of a long line lies in a column of cards, where the line must stay level.
function pastCards({ x, y }, width) {
  return [
    { x: x - width / 2, y },
    { x: x + width / 2, y },
  ];
}

// A table's join with itself meets beside the card's foot, clear of the lines that leave its rows.
function routeLoop(join, index) {
  const card = join.left;
  const x = card.x + card.width;
  const label = { x: x + (index + 0.6) * LOOP_WIDTH, y: card.y + card.height - join.height / 4 };
  join.label = label;
  join.ends = join.keys
    .flatMap((key) => [key.left, key.right])
    .map((row) => ({ x, y: card.y + row.y }));
  join.path = join.ends.map(({ y }) => `M${x} ${y}Q${label.x} ${y} ${label.x} ${label.y}`).join("");
}

function curve(points) {
  return points
    .map(({ x, y }, index) => {
      const before = points[index - 1];
      return before
        ? `C${(before.x + x) / 2} ${before.y} ${(before.x + x) / 2} ${y} ${x} ${y}`
        : `M${x} ${y}`;
    })
    .join("");
}

// Cards with no join fill rows of their own.
function placeBelow(cards, above, room) {
  const limit = Math.max(above.width, room);
  let { width, height } = above;
  let [x, y] = [MARGIN, Math.max(MARGIN, height)];
  for (const card of cards) {
    if (x > MARGIN && x + card.width + MARGIN > limit) {
      [x, y] = [MARGIN, height];
    }
    Object.assign(card, { x, y });
    x += card.width + GAP;
    width = Math.max(width, card.x + card.width + MARGIN);
    height = Math.max(height, y + card.height + MARGIN);
  }
  return { width, height };
}

function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}
