// Builds elements. Children that are strings stay text.

export const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) {
      element.setAttribute(name, value);
    }
  }
  element.append(...children.filter(Boolean));
  return element;
}

export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

export function moveTo(element, { x, y }) {
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
}
