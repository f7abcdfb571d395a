// A key presses the element whose `data-key` it is.

export function watchKeys() {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const within = document.querySelector(":popover-open") ?? document;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const element = within.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (element instanceof HTMLElement) {
      event.preventDefault();
      element.focus({ preventScroll: true });
      element.click();
    }
  });
}
