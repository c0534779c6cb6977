// Saves the whole graph as a picture. It copies what the page has drawn, in the page's colours.

import { html, svg } from "./elements.js";
import { CARD } from "./layout.js";

const MARGIN = 56;
const PNG_SCALE = 2;
const MAX_PNG_SIDE = 8000;
const STROKE = ["fill", "stroke", "stroke-width", "stroke-dasharray", "opacity"];

export function saveSvg(stage) {
  download(new Blob([textOf(pictureOf(stage))], { type: "image/svg+xml" }), "lineage.svg");
}

export async function savePng(stage) {
  const image = new Image();
  // The content policy admits a data URL as an image, and no blob.
  image.src = `data:image/svg+xml,${encodeURIComponent(textOf(pictureOf(stage)))}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, MAX_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  download(await canvas.convertToBlob(), "lineage.png");
}

const textOf = (picture) => new XMLSerializer().serializeToString(picture);

function download(blob, name) {
  const link = html("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

function pictureOf({ element, world, layout }) {
  const box = layout.boxOf();
  const [x, y] = [box.x - MARGIN, box.y - MARGIN];
  const [width, height] = [box.width + 2 * MARGIN, box.height + 2 * MARGIN];
  const { backgroundColor, fontFamily } = getComputedStyle(element);
  const all = (selector) => [...world.querySelectorAll(selector)];
  return svg(
    "svg",
    { width, height, viewBox: `${x} ${y} ${width} ${height}`, "font-family": fontFamily },
    svg("rect", { x, y, width, height, fill: backgroundColor }),
    ...all(".graph-arrow path").map(pathOf),
    ...all(".graph-card").map(cardOf),
    ...all(".with-jobs .graph-job").map((label) =>
      pillOf(label, label.offsetLeft, label.offsetTop),
    ),
  );
}

function pathOf(path) {
  const style = getComputedStyle(path);
  const look = Object.fromEntries(STROKE.map((name) => [name, style.getPropertyValue(name)]));
  return svg("path", { d: path.getAttribute("d"), ...look });
}

function cardOf(card) {
  const face = card.querySelector(".graph-face");
  const [name, about] = face.children;
  const lines = [
    [name, name.textContent, 19],
    [
      about,
      [...about.childNodes]
        .map((part) => part.textContent)
        .join("  ")
        .trim(),
      35,
    ],
  ];
  return svg(
    "g",
    { transform: `translate(${card.offsetLeft} ${card.offsetTop})` },
    svg("title", {}, card.dataset.urn),
    boxLike(face, { ...CARD, rx: 7 }),
    ...lines.map(([line, words, y]) => textLike(line, words, { x: 14, y }, CARD.width - 28)),
    ...[...card.querySelectorAll(".graph-handle[aria-expanded=false]:not([hidden])")].map(
      (handle) => pillOf(handle, handle.offsetLeft + handle.offsetWidth / 2, CARD.height / 2),
    ),
  );
}

function pillOf(pill, x, y) {
  const [width, height] = [pill.offsetWidth, pill.offsetHeight];
  return svg(
    "g",
    {},
    boxLike(pill, {
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      rx: Math.min(height, 20) / 2,
    }),
    textLike(pill, pill.textContent, { x, y: y + 4, "text-anchor": "middle" }, width - 4),
  );
}

function boxLike(element, shape) {
  const { backgroundColor, borderTopColor } = getComputedStyle(element);
  return svg("rect", { ...shape, fill: backgroundColor, stroke: borderTopColor });
}

/** A picture has no tooltips, so long words are made smaller and not cut. */
function textLike(element, words, place, room) {
  const { color, fontSize, fontWeight, fontFamily } = getComputedStyle(element);
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const size = Number.parseFloat(fontSize) * Math.min(1, room / ruler.measureText(words).width);
  return svg(
    "text",
    { ...place, fill: color, "font-size": size, "font-weight": fontWeight },
    words,
  );
}
