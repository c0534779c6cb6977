// Keeps the feed of alerts up to date by reading its page again.
const PAUSE_MILLIS = 2000;

async function refresh() {
  const state = document.getElementById("live");
  try {
    const response = await fetch(location.href, {
      signal: AbortSignal.timeout(10_000),
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById("feed");
    const shown = document.getElementById("feed");
    if (!fresh.isEqualNode(shown)) {
      shown.replaceWith(fresh);
    }
    state.textContent = state.dataset.live;
    state.className = "aside state listening";
  } catch {
    state.textContent = state.dataset.stalled;
    state.className = "aside state silent";
  }
  setTimeout(refreshIfShown, PAUSE_MILLIS);
}

function refreshIfShown() {
  if (document.hidden) {
    setTimeout(refreshIfShown, PAUSE_MILLIS);
  } else {
    refresh();
  }
}

refreshIfShown();
