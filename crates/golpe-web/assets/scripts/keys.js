// A key presses the element that lists it in `data-key`. One pressed while the page is busy waits its turn.

import { openDialog } from "./dialogs.js";
import { catchUp } from "./turns.js";

/** @param {string} key */
const find = (key) => (openDialog() ?? document).querySelector(`[data-key~="${CSS.escape(key)}"]`);

export function watchKeys() {
  let [queue, waiting] = [Promise.resolve(), 0];
  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select, textarea");
    // A held Enter would press whichever button has the focus, again and again.
    if (event.repeat && event.key === "Enter" && !isTyping) event.preventDefault();
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // In a fight nobody means more than the next choice. A score sheet has a queue of its own.
    if (!find(key) || waiting > 0) return;
    event.preventDefault();
    waiting += 1;
    queue = queue.then(catchUp).then(() => {
      waiting -= 1;
      const element = find(key);
      if (!(element instanceof HTMLElement)) return;
      element.focus({ preventScroll: true });
      element.click();
    });
  });
}
