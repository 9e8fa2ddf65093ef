// Redraws a page without disturbing what has not changed: its focus, selection, open details and scroll position.

/**
 * Gives `parent` these children. An old child stays if it equals a new one. If it has the same id, it stays with its
 * own attributes and listeners, and gets the new one's children.
 * @param {Node} parent
 * @param {Node[]} children
 */
export function update(parent, children) {
  /** @type {Node[]} */
  const old = [...parent.childNodes];
  const kept = children.map((child) => {
    const id = child instanceof Element && child.id;
    const at = old.findIndex((it) => (id ? it instanceof Element && it.id === id : it.isEqualNode(child)));
    if (at < 0) return child;
    const [same] = old.splice(at, 1);
    if (id) update(same, [...child.childNodes]);
    return same;
  });
  for (const gone of old) parent.removeChild(gone);
  kept.forEach((child, at) => {
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
  });
}
