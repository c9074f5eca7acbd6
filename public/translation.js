// Keeps live text working on a page that the browser has translated.
//
// A translator swaps each text node for nodes of its own, and Leptos goes on updating the one that
// is gone. So when Leptos next touches such a node, the swap is undone. The translator then sees
// new text, and translates that.

/** For each node that was taken out, all that changed in its island at that moment, latest first.
 * @type {WeakMap<Node, MutationRecord[]>} */
const swaps = new WeakMap();
/** For each island that has yet to be hydrated, the nodes that were taken out of it.
 * @type {Map<EventTarget | null, Node[]>} */
const early = new Map();

/** Undoes the changes to its parent that took `node` out. Leptos never touches a node again once
 * it has removed it, so those changes are a translator's.
 * @param {Node} node */
function putBack(node) {
  const records = swaps.get(node) ?? [];
  const parent = records.find((it) =>
    [...it.removedNodes].includes(node),
  )?.target;
  if (!parent || parent === node.parentElement) return;
  const changes = records.filter(({ target }) => target === parent);
  const taken = changes.flatMap(({ removedNodes }) => [...removedNodes]);
  for (const other of taken) swaps.delete(other);
  changes.forEach(undo);
  // A translator may first have joined neighbouring texts into one.
  for (const { target, oldValue } of records)
    if (target instanceof Text && taken.includes(target))
      target.data = oldValue ?? "";
  for (const observer of observers) observer.takeRecords();
}

/** @param {MutationRecord} change */
function undo({
  target,
  addedNodes,
  removedNodes,
  previousSibling,
  nextSibling,
}) {
  // Translating again, or showing the original, swaps the translator's own nodes.
  addedNodes.forEach(putBack);
  const isHere = (/** @type {Node | null} */ it) =>
    it?.parentElement === target;
  const added = [...addedNodes].filter(isHere);
  // Leptos may since have replaced either neighbour.
  const next = [...added, nextSibling].find(isHere);
  const after = isHere(previousSibling) ? previousSibling?.nextSibling : null;
  for (const node of removedNodes)
    target.insertBefore(node, next ?? after ?? null);
  for (const node of added) target.removeChild(node);
}

const observers = [...document.querySelectorAll("leptos-island")].map(
  (island) => {
    early.set(island, []);
    const observer = new MutationObserver((records) => {
      for (const node of records
        .reverse()
        .flatMap((it) => [...it.removedNodes])) {
        swaps.set(node, records);
        early.get(island)?.push(node);
      }
    });
    observer.observe(island, {
      subtree: true,
      childList: true,
      characterDataOldValue: true,
    });
    island.addEventListener("hydrate", () => {
      early.get(island)?.forEach(putBack);
      early.delete(island);
    });
    return observer;
  },
);

// Leptos does three things to a text node: writes it, finds its parent, and removes it.
const { remove } = Text.prototype;
Object.defineProperties(Text.prototype, {
  nodeValue: {
    get() {
      return this.data;
    },
    set(text) {
      putBack(this);
      this.data = text;
    },
  },
  parentNode: {
    get() {
      putBack(this);
      return Reflect.get(Node.prototype, "parentNode", this);
    },
  },
  remove: {
    value() {
      putBack(this);
      remove.call(this);
    },
  },
});

export {};
