// Asks the collector for parts of the page. It renders them, in the visitor's language.

export async function fetchPart(path, state) {
  const response = await fetch(`${path}?${state}`, { redirect: "error" });
  if (!response.ok) {
    throw new Error(`${path} answered ${response.status}`);
  }
  const template = document.createElement("template");
  template.innerHTML = await response.text();
  return template.content;
}

/** A drawing's data, and the tables of its trace if it has one. */
export function drawingIn(part) {
  const holder = part.getElementById("drawing");
  return { ...JSON.parse(holder.dataset.drawing), tables: [...holder.children] };
}

export const fetchDrawing = async (name, state) =>
  drawingIn(await fetchPart(`/lineage/${name}`, state));
