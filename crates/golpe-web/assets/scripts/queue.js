// A click on a game's button during its motion skips the motion, and is then carried out.

import { DOUBLE_CLICK, catchUp, isBusy, meaningOf } from "./turns.js";

const CONTROLS = ".game :is(button, a[data-turn]):not(dialog *)";
/** How far, in pixels, the second half of a double click may land from the first. */
const WOBBLE = 24;

/** @type {MouseEvent | undefined} The last click that counted. */
let last;
let queue = Promise.resolve();

/** @param {MouseEvent} click */
const isEcho = (click) =>
  last !== undefined &&
  click.timeStamp - last.timeStamp < DOUBLE_CLICK &&
  Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < WOBBLE;

/**
 * Presses the control that now has this meaning. If the game has none, the choice is no longer on offer.
 * @param {string} meaning
 */
function press(meaning) {
  const control = [...document.querySelectorAll(CONTROLS)].find((control) => meaningOf(control) === meaning);
  if (control instanceof HTMLElement) control.click();
}

/** @param {MouseEvent} click */
function hold(click) {
  if (!click.isTrusted) return;
  const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
  const isDeliberate = !isEcho(click);
  if (isDeliberate) last = click;
  if (!control || !isBusy()) return;
  click.preventDefault();
  click.stopPropagation();
  const meaning = meaningOf(control);
  if (isDeliberate) queue = queue.then(catchUp).then(() => press(meaning));
}

export function watchQueue() {
  document.addEventListener("click", hold, { capture: true });
}
