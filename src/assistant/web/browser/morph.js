// Brings a region up to date in place, so that focus, open details and half-typed text all survive.

function morph(parent, wanted, isUnsaved) {
  const pairs = paired([...parent.childNodes], [...wanted.childNodes]);
  const kept = new Set(pairs.map(([old]) => old));
  for (const old of [...parent.childNodes]) if (!kept.has(old)) old.remove();
  pairs.forEach(([old, next], index) => {
    const node = old ?? next;
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (old) update(old, next, isUnsaved);
  });
}

function paired(olds, nexts) {
  const identity = (node) => node.id || `${node.nodeName}.${node.className}`;
  return nexts.map((next) => {
    const at = olds.findIndex((old) => identity(old) === identity(next));
    return [at < 0 ? null : olds.splice(at, 1)[0], next];
  });
}

function update(old, next, isUnsaved) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== next.data) old.data = next.data;
    return;
  }
  if (old.open) next.open = true;
  // A removed part leaves its space, so that a second tap meant for the part below still finds it.
  if ("keepHeight" in next.dataset) next.style.minHeight = `${old.offsetHeight}px`;
  const state = next.matches("[type=checkbox], [type=radio]") ? "checked" : "value";
  const shown = (isUnsaved(old) ? old : next)[state];
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morph(old, next, isUnsaved);
  if (old.matches("input, select") && old[state] !== shown) old[state] = shown;
}
