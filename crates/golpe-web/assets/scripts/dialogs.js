// Opens and closes dialogs in browsers that do not yet know `commandfor`, and closes one from its backdrop.

/** Whether the last click opened a dialog. */
let hasJustOpened = false;

/** @param {MouseEvent} event */
function obey(event) {
  const button = event.target instanceof Element ? event.target.closest("button[commandfor]") : null;
  const dialog = document.getElementById(button?.getAttribute("commandfor") ?? "");
  if (!(dialog instanceof HTMLDialogElement)) return;
  event.preventDefault();
  hasJustOpened = button?.getAttribute("command") !== "close";
  dialog.querySelectorAll("form").forEach((form) => form.reset());
  if (hasJustOpened) dialog.showModal();
  else dialog.close();
}

/**
 * The rest of the double click that opened a dialog must neither close it nor choose anything in it.
 * @param {MouseEvent} event
 */
function swallowEcho(event) {
  hasJustOpened &&= event.detail > 1;
  if (!hasJustOpened) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function dismiss({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement)) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
}

export const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

export function watchDialogs() {
  document.addEventListener("click", swallowEcho, { capture: true });
  document.addEventListener("click", obey);
  document.addEventListener("click", dismiss);
}
