// Filters a wide table's columns as one types, and keeps the words in the page's address.
const form = document.getElementById("column-filter");
const box = form.elements.filter;
const rows = [...form.closest("section").querySelectorAll(".column-rows > table > tbody > tr")].map(
  (row) => ({ row, text: textOf(row) }),
);

function textOf(row) {
  const copy = row.cloneNode(true);
  for (const ornament of copy.querySelectorAll(".position, .origin, summary")) {
    ornament.remove();
  }
  return copy.textContent.toLowerCase();
}

function filter() {
  const words = box.value.toLowerCase().split(/\s+/);
  for (const { row, text } of rows) {
    row.hidden = !words.every((word) => text.includes(word));
  }
  document.getElementById("no-column").hidden = rows.some(({ row }) => !row.hidden);
  const address = new URL(location.href);
  if (box.value.trim()) {
    address.searchParams.set("filter", box.value);
  } else {
    address.searchParams.delete("filter");
  }
  history.replaceState(history.state, "", address);
}

box.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
