// A key presses the element whose `data-key` it is.

import { catchUp } from "./turns.js";

export function watchKeys() {
  let isWaiting = false;
  document.addEventListener("keydown", async (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;

    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const find = () =>
      (document.querySelector(":popover-open") ?? document).querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!find() || isWaiting) return;
    event.preventDefault();
    // One key pressed during a turn's motion is kept for the next.
    isWaiting = true;
    await catchUp();
    isWaiting = false;
    const element = find();
    if (element instanceof HTMLElement) {
      element.focus({ preventScroll: true });
      element.click();
    }
  });
}
