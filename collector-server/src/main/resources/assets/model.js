// Turns a model's cards into a picture, and offers names for the table to add.
import { layOut } from "./model-layout.js";

const SVG = "http://www.w3.org/2000/svg";
const LEAST_READABLE_SCALE = 0.8;

function draw(sheet) {
  const labels = [...sheet.querySelectorAll(".model-count")];
  for (const label of labels) {
    label.hidden = false;
  }
  sheet.classList.add("drawn");
  const cards = [...sheet.querySelectorAll(".model-card")].map(cardOf);
  const joins = labels.map((label) => joinOf(label, cards));
  const size = layOut(cards, joins, sheet.parentElement.clientWidth);
  Object.assign(sheet.style, { width: `${size.width}px`, height: `${size.height}px` });
  const mostRuns = Math.max(...joins.map((join) => join.runs));
  for (const join of joins) {
    place(join.element, join.label.x - join.width / 2, join.label.y - join.height / 2);
    join.line = sheet.querySelector("svg").appendChild(lineOf(join, mostRuns));
    lightOn([join.element, join.line], [join], sheet);
  }
  for (const card of cards) {
    place(card.element, card.x, card.y);
    card.element.querySelector("ul").append(...card.rows.map((row) => row.element));
    lightOn(
      [card.element],
      joins.filter((join) => join.left === card || join.right === card),
      sheet,
    );
  }
  keepFitting(sheet, size);
}

function measured(element) {
  return { element, width: element.offsetWidth, height: element.offsetHeight };
}

function cardOf(element) {
  const rows = [...element.querySelectorAll("li")].map((row) => ({
    element: row,
    y: element.clientTop + row.offsetTop + row.offsetHeight / 2,
  }));
  return { ...measured(element), rows };
}

function joinOf(label, cards) {
  const [left, right] = [label.dataset.left, label.dataset.right].map((urn) =>
    cards.find((card) => card.element.dataset.urn === urn),
  );
  const rowOf = (card, name) => card.rows.find((row) => row.element.dataset.column === name);
  const keys = JSON.parse(label.dataset.keys).map((key) => ({
    left: rowOf(left, key.left),
    right: rowOf(right, key.right),
  }));
  const rows = keys.flatMap((key) => [key.left.element, key.right.element]);
  return { ...measured(label), left, right, keys, rows, runs: Number(label.dataset.runs) };
}

function place(element, x, y) {
  Object.assign(element.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
}

function lineOf(join, mostRuns) {
  const weight = 1 + (1.5 * Math.log1p(join.runs)) / Math.log1p(mostRuns);
  const line = shape("g", {});
  line.append(
    shape("path", { d: join.path, "stroke-width": weight }),
    ...join.ends.map(({ x, y }) => shape("circle", { cx: x, cy: y, r: 4 })),
  );
  return line;
}

function shape(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) {
    element.setAttribute(attribute, value);
  }
  return element;
}

// While the pointer or the focus is on one of the elements, these joins stand out.
function lightOn(elements, joins, sheet) {
  const light = (on) => {
    sheet.classList.toggle("picking", on && joins.length > 0);
    for (const lit of sheet.querySelectorAll(".lit")) {
      lit.classList.remove("lit");
    }
    for (const part of joins.flatMap((join) => [join.element, join.line, ...join.rows])) {
      part.classList.toggle("lit", on);
    }
  };
  for (const element of elements) {
    element.addEventListener("pointerenter", () => light(true));
    element.addEventListener("focusin", () => light(true));
    element.addEventListener("pointerleave", () => light(false));
    element.addEventListener("focusout", () => light(false));
  }
}

// A picture that is only a little too wide shrinks. A larger one scrolls, or is fitted on request.
function keepFitting(sheet, size) {
  const view = sheet.parentElement;
  const button = document.getElementById("model-fit");
  const fit = () => {
    const across = Math.min(1, view.clientWidth / size.width);
    const whole = Math.min(across, (0.85 * innerHeight) / size.height);
    const usual = Math.max(across, LEAST_READABLE_SCALE);
    button.hidden = whole > 0.9 * usual;
    sheet.style.zoom = !button.hidden && button.ariaPressed === "true" ? whole : usual;
  };
  button.addEventListener("click", () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    fit();
  });
  addEventListener("resize", fit);
  fit();
  view.scrollLeft = (view.scrollWidth - view.clientWidth) / 2;
}

function offerNames(input) {
  input.addEventListener("input", async () => {
    const typed = input.value;
    const response = await fetch(
      `/api/v1/search?${new URLSearchParams({ q: typed, limit: 10 })}`,
    ).catch(() => null);
    const found = response?.ok ? (await response.json()).items : [];
    if (typed === input.value) {
      const names = found
        .filter((hit) => hit.urn)
        .map((hit) => hit.urn.replace("hive://default/", ""));
      input.list.replaceChildren(...names.map((name) => new Option("", name)));
    }
  });
}

document.querySelectorAll(".model-sheet").forEach(draw);
document.querySelectorAll("input[list=table-names]").forEach(offerNames);
