// Previews a note as one types, offers the tags in use, and saves on Ctrl+Enter.
const PAUSE_MILLIS = 300;

const form = document.getElementById("note");
const previewButton = document.getElementById("preview-button");
let timer;
let asked = 0;

async function preview() {
  const turn = ++asked;
  const fields = new URLSearchParams(new FormData(form));
  fields.set("action", "preview");
  try {
    // The buttons are named "action", which hides the form's own property.
    const response = await fetch(form.getAttribute("action"), { method: "POST", body: fields });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById("preview");
    previewButton.hidden = fresh !== null;
    if (fresh && turn === asked) {
      document.getElementById("preview").replaceWith(fresh);
    }
  } catch {
    previewButton.hidden = false;
  }
}

function previewSoon() {
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE_MILLIS);
}

function addTag(tag) {
  const box = form.elements.tags;
  const tags = box.value.split(/[,，]/).map((typed) => typed.trim());
  box.value = [...new Set([...tags.filter(Boolean), tag])].join(", ");
  previewSoon();
}

previewButton.hidden = true;
form.addEventListener("input", previewSoon);
form.addEventListener("submit", () => clearTimeout(timer));
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) {
    event.preventDefault();
    form.requestSubmit();
  }
});

const usualTags = document.getElementById("usual-tags");
if (usualTags) {
  usualTags.hidden = false;
  for (const button of usualTags.children) {
    button.addEventListener("click", () => addTag(button.textContent));
  }
}
