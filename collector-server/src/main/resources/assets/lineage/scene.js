// Works out what is to be seen: each node and arrow once, however many ways lead to it.

export const WAYS = ["up", "down"];

export const sideOf = (way, id) => `${way}.${id}`;

const farEnd = (arrow, way) => (way === "up" ? arrow.from : arrow.to);
const nearEnd = (arrow, way) => (way === "up" ? arrow.to : arrow.from);
const keyOf = (arrow) => `${arrow.from}>${arrow.to}`;

/**
 * A node is a dataset's `card`, or a count that stands for `more` of them. `steps` tell the layout
 * from where each node was reached.
 */
export function sceneOf(root, cards, hops, trace) {
  const scene = { root, nodes: new Map(), arrows: new Map(), steps: [], trace };
  const hopsAt = Map.groupBy(hops, (hop) => hop.near);
  const traced =
    trace?.arrows.filter((arrow) => cards.has(arrow.from) && cards.has(arrow.to)) ?? [];
  const reach = (id) =>
    scene.nodes.has(id) || scene.nodes.set(id, { id, card: cards.get(id), sides: {} });
  const follow = (arrow, way) => {
    reach(farEnd(arrow, way));
    scene.arrows.set(keyOf(arrow), { ...scene.arrows.get(keyOf(arrow)), ...arrow });
    scene.steps.push({ near: nearEnd(arrow, way), far: farEnd(arrow, way), way });
  };

  reach(root);
  // A map's iteration takes in what is added meanwhile, which makes this breadth-first.
  for (const id of scene.nodes.keys()) {
    for (const hop of hopsAt.get(id) ?? []) {
      for (const arrow of hop.arrows) {
        follow(arrow, hop.way);
      }
    }
    for (const way of WAYS) {
      for (const arrow of traced.filter((any) => nearEnd(any, way) === id)) {
        follow({ ...arrow, traced: true }, way);
      }
    }
  }
  for (const way of WAYS) {
    countTheRest(scene, way, hops);
  }
  return scene;
}

function countTheRest(scene, way, hops) {
  const drawn = Map.groupBy(datasetArrows(scene), (arrow) => nearEnd(arrow, way));
  const open = new Map(hops.map((hop) => [hop.key, hop]));
  for (const node of datasetNodes(scene)) {
    const total = node.card[way];
    const rest = total == null ? null : Math.max(0, total - (drawn.get(node.id)?.length ?? 0));
    const hop = open.get(sideOf(way, node.id));
    if (hop ? total > 0 : rest !== 0) {
      node.sides[way] = { open: Boolean(hop), rest };
    }
    if (hop && rest > 0) {
      addCount(scene, node.id, way, { side: hop.key, way, rest, total, past: rest <= hop.hidden });
    }
  }
}

function addCount(scene, near, way, more) {
  const id = `more.${more.side}`;
  const arrow = way === "up" ? { from: id, to: near } : { from: near, to: id };
  scene.nodes.set(id, { id, more, sides: {} });
  scene.arrows.set(keyOf(arrow), { ...arrow, summary: true, makers: [] });
  scene.steps.push({ near, far: id, way });
}

export const datasetNodes = (scene) => [...scene.nodes.values()].filter((node) => node.card);

export const datasetArrows = (scene) => [...scene.arrows.values()].filter((it) => !it.summary);
