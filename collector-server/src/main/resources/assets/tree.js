// Arrow keys for the tree. Each node is a link, so opening one is going to its page.

const KEEP_FOCUS = "#tree";

const tree = document.querySelector(".tree");
const nodes = [...tree.children];
const current = tree.querySelector("[aria-current]") ?? nodes[0];

const ACTIONS = {
  ArrowDown: (node) => focus(node.nextElementSibling),
  ArrowUp: (node) => focus(node.previousElementSibling),
  Home: () => focus(nodes[0]),
  End: () => focus(nodes.at(-1)),
  Enter: (node) => open(node.href),
  ArrowRight: (node) => {
    if (node.ariaExpanded === "false") {
      open(node.href);
    } else if (parentOf(node.nextElementSibling) === node) {
      focus(node.nextElementSibling);
    }
  },
  ArrowLeft: (node) => {
    if (node.ariaExpanded === "true") {
      open(parentOf(node)?.href ?? location.pathname);
    } else {
      focus(parentOf(node));
    }
  },
};

tree.addEventListener("keydown", (event) => {
  const action = ACTIONS[event.key];
  if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action(event.target);
  }
});

makeTabStop(current);
tree.scrollTop = current.offsetTop - tree.clientHeight / 2;
if (location.hash === KEEP_FOCUS) {
  current.focus({ preventScroll: true });
}

function open(href) {
  location.assign(href + KEEP_FOCUS);
}

function focus(node) {
  if (node) {
    makeTabStop(node);
    node.focus();
  }
}

/** The whole tree is one stop of the Tab key. */
function makeTabStop(stop) {
  for (const node of nodes) {
    node.tabIndex = node === stop ? 0 : -1;
  }
}

function parentOf(node) {
  const before = nodes.slice(0, Math.max(0, nodes.indexOf(node)));
  return before.findLast((other) => Number(other.ariaLevel) < Number(node.ariaLevel));
}
