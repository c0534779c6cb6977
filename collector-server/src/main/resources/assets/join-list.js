// Lets each join's clause be copied.
for (const button of document.querySelectorAll(".join-clause button")) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", () => {
    if (copy(button.previousElementSibling)) {
      button.textContent = button.dataset.copied;
    }
  });
  button.addEventListener("blur", () => {
    button.textContent = label;
  });
}

// A page that is served over plain HTTP has no navigator.clipboard.
function copy(element) {
  getSelection().selectAllChildren(element);
  return document.execCommand("copy");
}
