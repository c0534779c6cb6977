// Draws the lineage that the page carries: dagre places it, and Cytoscape paints it.
const LINE_HEIGHT = 15;
const BOX_PADDING = 12;
const COLUMN_GAP = 48;
const BACKWARD_DROP = 9;
const MARGIN = 16;
const MIN_HEIGHT = 200;
const MAX_HEIGHT = 380;
const MAX_NAME_LENGTH = 40;
const READABLE_ZOOM = 0.7;
const FONT_SIZE = 12;

const container = document.getElementById("graph");
const hint = document.getElementById("graph-hint");
const drawing = JSON.parse(container.dataset.drawing);
const rootId = drawing.nodes[0].id;
const fontFamily = getComputedStyle(container).fontFamily;

const layout = place();
container.style.height = `${clamp(layout.graph().height + 2 * MARGIN, MIN_HEIGHT, MAX_HEIGHT)}px`;
const graph = cytoscape({
  container,
  elements: [...boxes(), ...drawing.edges.map(arrow)],
  style: styles(),
  layout: { name: "preset", fit: false },
  autoungrabify: true,
  autounselectify: true,
  boxSelectionEnabled: false,
  // The wheel scrolls the page.
  userZoomingEnabled: false,
  pixelRatio: 2,
  minZoom: 0.05,
  maxZoom: 2,
});
showReadably();
listen();

function place() {
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${FONT_SIZE}px ${fontFamily}`;
  const placed = new dagre.graphlib.Graph();
  placed.setGraph({ rankdir: "LR", ranksep: COLUMN_GAP, nodesep: 12, edgesep: 12 });
  for (const node of drawing.nodes) {
    const lines = [shorten(node.name), node.note].filter(Boolean);
    const width = Math.max(...lines.map((line) => ruler.measureText(line).width)) + 2 * BOX_PADDING;
    placed.setNode(node.id, {
      width: Math.ceil(width),
      height: (lines.length + 1) * LINE_HEIGHT,
      text: lines.join("\n"),
    });
  }
  for (const edge of drawing.edges) {
    placed.setEdge(edge.source, edge.target, {});
  }
  dagre.layout(placed);

  // The boxes of a column get one width, so that arrows bend only between columns.
  const all = placed.nodes().map((id) => placed.node(id));
  placed.graph().columns = [...new Set(all.map((box) => box.x))].map((x) => {
    const column = all.filter((box) => box.x === x);
    const width = Math.max(...column.map((box) => box.width));
    for (const box of column) {
      box.width = width;
    }
    return { x, width };
  });
  return placed;
}

// Paths differ at their ends, so the start gives way, up to a slash if there is one.
function shorten(name) {
  const letters = [...name];
  if (letters.length <= MAX_NAME_LENGTH) {
    return name;
  }
  const end = letters.slice(1 - MAX_NAME_LENGTH).join("");
  return `…${end.match(/(\/[^/]+){1,2}$/)?.[0] ?? end}`;
}

function boxes() {
  return drawing.nodes.map((node) => {
    const { x, y, width, height, text } = layout.node(node.id);
    return {
      data: { ...node, width, height, text },
      position: { x, y },
      classes: node.id === rootId ? "root" : "",
    };
  });
}

function arrow(edge) {
  if (edge.source === edge.target) {
    return { data: edge, classes: edge.state };
  }
  const from = layout.node(edge.source);
  const to = layout.node(edge.target);
  const way = Math.sign(to.x - from.x);
  // The arrow that closes a cycle meets its boxes lower, apart from those that go forward.
  const drop = way > 0 ? 0 : BACKWARD_DROP;
  const start = { x: from.x + (way * from.width) / 2, y: from.y + drop };
  const end = { x: to.x - (way * to.width) / 2, y: to.y + drop };
  // An arrow runs level through each column that it crosses, in the lane that dagre kept free.
  const lanes = layout.edge(edge.source, edge.target).points.flatMap(({ x, y }) =>
    layout
      .graph()
      .columns.filter((column) => column.x === x)
      .flatMap(({ width }) =>
        [-(width + COLUMN_GAP) / 2, -width / 2, width / 2, (width + COLUMN_GAP) / 2].map(
          (offset) => ({ x: x + way * offset, y }),
        ),
      ),
  );
  const bend = way * COLUMN_GAP * 0.45;
  const points = [{ x: start.x + bend, y: start.y }, ...lanes, { x: end.x - bend, y: end.y }];
  return {
    data: { ...edge, ...relativeTo(start, end, points) },
    classes: [edge.state, "routed", way > 0 ? "forward" : "backward"],
  };
}

// Cytoscape takes control points as a share of the straight line and a distance from it.
function relativeTo(start, end, points) {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const length = Math.hypot(dx, dy);
  return {
    weights: points.map(({ x, y }) => ((x - start.x) * dx + (y - start.y) * dy) / length ** 2),
    distances: points.map(({ x, y }) => ((y - start.y) * dx - (x - start.x) * dy) / length),
  };
}

function styles() {
  const colour = (name) => getComputedStyle(container).getPropertyValue(`--${name}`).trim();
  const line = (name) => ({ "line-color": colour(name), "target-arrow-color": colour(name) });
  return Object.entries({
    node: {
      shape: "round-rectangle",
      "corner-radius": 6,
      width: "data(width)",
      height: "data(height)",
      "background-color": colour("page"),
      "border-width": 1,
      "border-color": colour("stroke"),
      label: "data(text)",
      color: colour("text"),
      "font-family": fontFamily,
      "font-size": FONT_SIZE,
      "line-height": LINE_HEIGHT / FONT_SIZE,
      "text-wrap": "wrap",
      "text-valign": "center",
    },
    "node[?dropped]": { "border-style": "dashed", color: colour("muted") },
    "node.root": {
      "background-color": colour("accent-wash"),
      "border-color": colour("accent"),
      "border-width": 2,
    },
    "node.near": { "border-color": colour("accent") },
    edge: {
      width: 1.25,
      "curve-style": "bezier",
      "target-arrow-shape": "triangle",
      "arrow-scale": 0.8,
      ...line("stroke"),
    },
    "edge.routed": {
      "curve-style": "unbundled-bezier",
      "edge-distances": "endpoints",
      "control-point-weights": "data(weights)",
      "control-point-distances": "data(distances)",
    },
    "edge.forward": { "source-endpoint": "50% 0%", "target-endpoint": "-50% 0%" },
    "edge.backward": {
      "source-endpoint": `-50% ${BACKWARD_DROP}px`,
      "target-endpoint": `50% ${BACKWARD_DROP}px`,
    },
    "edge.ended": { "line-style": "dashed", "target-arrow-fill": "hollow" },
    "edge.periodic": line("accent"),
    "edge.stale": { "line-style": "dashed", ...line("warn") },
    "edge.one_off, edge.backfill": { "line-style": "dotted", "target-arrow-fill": "hollow" },
    "edge.attempted": { "line-style": "dotted", width: 2, ...line("warn") },
    "edge[?declared]": {
      label: "declared",
      "font-size": 10,
      color: colour("muted"),
      "text-margin-y": -8,
      "target-arrow-fill": "hollow",
    },
    "edge.near": { "z-index": 1, ...line("accent") },
  }).map(([selector, style]) => ({ selector, style }));
}

// Shows it whole if its labels can then be read, and else the part around the page's own dataset.
function showReadably() {
  graph.fit(MARGIN);
  const whole = graph.zoom() >= READABLE_ZOOM;
  graph.zoom(clamp(graph.zoom(), READABLE_ZOOM, 1));
  const bounds = graph.elements().boundingBox();
  const root = graph.getElementById(rootId).position();
  graph.pan({
    x: offset(graph.width(), bounds.x1, bounds.x2, root.x),
    y: offset(graph.height(), bounds.y1, bounds.y2, root.y),
  });
  hint.textContent = whole ? "Click a box to open it." : "There is more: drag to see it.";
}

// Centres the focus on one axis, as far as that leaves no room unused.
function offset(room, low, high, focus) {
  const zoom = graph.zoom();
  return (high - low) * zoom <= room - 2 * MARGIN
    ? (room - (low + high) * zoom) / 2
    : clamp(room / 2 - focus * zoom, room - MARGIN - high * zoom, MARGIN - low * zoom);
}

function listen() {
  graph.on("tap", "node", ({ target }) => location.assign(target.data("href")));
  graph.on("mouseover", "node", ({ target }) => {
    target.closedNeighborhood().addClass("near");
    container.title = target.data("urn");
    container.style.cursor = "pointer";
  });
  graph.on("mouseout", "node", () => {
    graph.elements().removeClass("near");
    container.title = "";
    container.style.cursor = "";
  });
  document.getElementById("zoom-in").addEventListener("click", () => zoomBy(1.25));
  document.getElementById("zoom-out").addEventListener("click", () => zoomBy(0.8));
  document.getElementById("zoom-fit").addEventListener("click", () => graph.fit(MARGIN));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
    graph.style(styles()),
  );
}

function zoomBy(factor) {
  graph.zoom({
    level: graph.zoom() * factor,
    renderedPosition: { x: graph.width() / 2, y: graph.height() / 2 },
  });
}

function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
