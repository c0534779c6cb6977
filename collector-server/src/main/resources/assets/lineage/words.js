// The words that the page holds for its scripts.

const phrases = document.getElementById("graph-words").dataset;

export const say = (name, ...values) =>
  phrases[name].replace(/\{(\d)\}/g, (_, slot) => values[slot].toLocaleString("en"));

/** For a phrase that has one form for upstream and one for downstream. */
export const sayOfWay = (name, way, ...values) =>
  say(name + (way === "up" ? "Up" : "Down"), ...values);
