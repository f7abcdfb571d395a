// Makes a part of the page look like another while keeping its elements, and so their focus and transitions.

/**
 * In Chromium, a button that has once opened a dialog sends no form, even after it has lost `commandfor`.
 * @param {Node} node
 */
const kindOf = (node) => (node instanceof Element && node.hasAttribute("commandfor") ? "command" : node.nodeName);

/**
 * @param {Element} old
 * @param {Element} next
 */
export function morph(old, next) {
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, nexts] = [[...old.childNodes], [...next.childNodes]];
  olds.slice(nexts.length).forEach((node) => node.remove());
  nexts.forEach((node, index) => {
    const kept = olds[index];
    if (!kept) old.append(node);
    else if (kindOf(kept) !== kindOf(node)) kept.replaceWith(node);
    else if (kept instanceof Element && node instanceof Element) morph(kept, node);
    else if (kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  });
}
