// The score sheet: taps wait their turn and are sent until they are saved, and other devices' balls appear.
//
// A tap names its control by `id`. When its turn comes it presses that control on the page as it then is,
// unless another device has meanwhile changed whose ball it would be.

import { morph } from "./morph.js";
import { play } from "./sound.js";
import { announce, loadPage, wait } from "./turns.js";

/** Milliseconds between looks at the series, and between attempts while the app is away. */
const PULSE = 550;
/** A second click on one key within this long is a double click. Deliberate taps are slower. */
const DOUBLE_CLICK = 160;
/** After a control that must not act twice, a click so soon and so near is the same click. */
const ONCE = { milliseconds: 500, pixels: 24 };
/** After a refusal, balls are held back until the tapping has paused for this long. */
const PAUSE = 2000;

/** @typedef {{id: string, label: string, isBall: boolean, typed: string[][]}} Tap */

/** @type {Tap[]} */
const queue = [];
/** Counts the taps, so that a look at the series never replaces what a later tap has shown. */
let taps = 0;
let last = { id: "", isOnce: false, time: -Infinity, x: 0, y: 0 };
let heldUntil = 0;

const scoring = () => /** @type {HTMLElement | null} */ (document.querySelector(".scoring"));
const dock = () => /** @type {HTMLElement} */ (document.querySelector(".dock"));
const told = () => /** @type {HTMLElement} */ (document.getElementById("told"));
const lanes = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".lane[data-line]")]);
const balls = (/** @type {Tap[]} */ some) => some.filter((tap) => tap.isBall).map((tap) => tap.label);

/** @param {"conflict" | "impossible" | "waiting"} kind */
function notice(kind) {
  const element = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert" });
  element.textContent = told().dataset[kind] ?? "";
  told().replaceChildren(element);
  return element;
}

/** Says beside the keys which balls were not entered. @param {Tap[]} dropped */
function refuse(dropped) {
  const element = told().querySelector(".bad") ?? notice("conflict");
  const labels = balls(dropped);
  if (labels.length === 0) return;
  const list = element.querySelector("b") ?? element.appendChild(document.createElement("b"));
  list.textContent = `${list.textContent || ` ${told().dataset.dropped}`} ${labels.join(" ")}`;
  heldUntil = performance.now() + PAUSE;
}

/** @param {Document} page */
function show(page) {
  const [main, next] = [document, page].map((root) => /** @type {HTMLElement} */ (root.querySelector("main")));
  const at = dock().dataset.at;
  next.ariaBusy = main.ariaBusy;
  morph(main, next);
  if (dock().dataset.at !== at) dock().querySelector("form")?.reset();
  /** @type {HTMLElement} */ (document.getElementById("offline")).hidden = true;
}

/**
 * The request that pressing a control makes now.
 * @param {HTMLElement} control
 * @param {Tap} tap
 * @returns {[string, RequestInit]}
 */
function requestOf(control, tap) {
  if (control instanceof HTMLAnchorElement) return [control.href, {}];
  const { form, name, value } = /** @type {HTMLButtonElement & {form: HTMLFormElement}} */ (control);
  const hidden = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input[type=hidden]")]);
  // By this number the app knows a request that it has carried out already.
  const number = String(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  const fields = [...hidden.map((input) => [input.name, input.value]), ...tap.typed, [name, value], ["tap", number]];
  return [form.action, { method: "POST", body: new URLSearchParams(fields) }];
}

/**
 * Sends a request until the app answers it with a sheet, or the sheet is left.
 * @param {[string, RequestInit]} request
 * @param {HTMLElement} sheet
 */
async function deliver([address, init], sheet) {
  while (sheet.isConnected) {
    const loaded = await loadPage(address, init).catch(() => undefined);
    if (loaded?.page.querySelector(".scoring")) return sheet.isConnected ? loaded : undefined;
    if (sheet.isConnected) notice("waiting").append(` ${queue.map((tap) => tap.label).join(" ")}`);
    await wait(PULSE);
  }
  return undefined;
}

/**
 * Carries out the first tap, and says whether those behind it may follow.
 * @param {HTMLElement} sheet
 * @param {Set<string | undefined>} disturbed The lines that another device has changed since the taps began.
 */
async function press(sheet, disturbed) {
  const [tap] = queue;
  const control = document.getElementById(tap.id);
  if (!control || control.matches(":disabled, [aria-disabled]")) {
    if (tap.isBall) notice("impossible");
    if (!tap.isBall || queue.length === 1) queue.shift();
    return !tap.isBall;
  }
  const { line, at } = dock().dataset;
  const seen = new Map(lanes().map(({ dataset }) => [dataset.line, dataset.revision]));
  const form = control.closest("form");
  const loaded = await deliver(requestOf(control, tap), sheet);
  if (!loaded) return false;
  show(loaded.page);
  if (!loaded.ok || loaded.address.endsWith("stale=true")) return false;

  queue.shift();
  form?.reset();
  form?.closest("details")?.removeAttribute("open");
  history.replaceState(history.state, "", /** @type {HTMLAnchorElement} */ (document.getElementById("pulse")).href);
  document.getElementById("announcer")?.replaceChildren();
  document.querySelectorAll("[data-announce]").forEach((answer) => announce(answer.textContent ?? ""));

  const own = loaded.address.match(/made=(\d+)/)?.[1];
  for (const { dataset } of lanes()) {
    if (seen.has(dataset.line) && ![own, seen.get(dataset.line)].includes(dataset.revision))
      disturbed.add(dataset.line);
  }
  return !(tap.isBall && at && queue[0]?.isBall && isUnsure(line, disturbed));
}

/**
 * Whether another device's balls may have changed whose ball comes next.
 * @param {string | undefined} before The line that took the last ball.
 * @param {Set<string | undefined>} disturbed
 */
function isUnsure(before, disturbed) {
  const { line, follows } = dock().dataset;
  const inTurn = lanes().filter(({ dataset }) => !follows || dataset.team === follows);
  return disturbed.has(line) || (line !== before && inTurn.some(({ dataset }) => disturbed.has(dataset.line)));
}

/** @param {HTMLElement} sheet */
async function work(sheet) {
  const main = /** @type {HTMLElement} */ (sheet.closest("main"));
  const disturbed = new Set();
  main.ariaBusy = "true";
  let canGoOn = true;
  while (canGoOn && queue.length > 0) canGoOn = await press(sheet, disturbed);
  const dropped = queue.splice(0);
  if (dropped.length > 0 && sheet.isConnected) refuse(dropped);
  main.ariaBusy = null;
}

/**
 * @param {MouseEvent} event
 * @param {HTMLElement} control
 */
function isRepeat(event, control) {
  // A key of the keyboard makes a click with no `detail`.
  if (event.detail === 0) return false;
  const since = event.timeStamp - last.time;
  const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < ONCE.pixels;
  if (last.isOnce ? isNear && since < ONCE.milliseconds : last.id === control.id && since < DOUBLE_CLICK) return true;
  const isOnce = control.dataset.tap === "once";
  last = { id: control.id, isOnce, time: event.timeStamp, x: event.clientX, y: event.clientY };
  return false;
}

/** @param {MouseEvent} event */
function take(event) {
  const control = event.target instanceof Element ? event.target.closest("[data-tap]") : null;
  const sheet = scoring();
  if (!(control instanceof HTMLElement) || !sheet || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (isRepeat(event, control)) return;
  const inputs = control.closest("form")?.querySelectorAll("input:checked, input:not([type])") ?? [];
  const typed = /** @type {HTMLInputElement[]} */ ([...inputs]).map((input) => [input.name, input.value]);
  const tap = { id: control.id, label: control.textContent ?? "", isBall: "ball" in control.dataset, typed };
  if (tap.isBall && performance.now() < heldUntil) return refuse([tap]);
  heldUntil = 0;
  taps += 1;
  play("press");
  if (queue.push(tap) === 1) void work(sheet);
}

/** Shows what other devices have done. What this one was last told stays. */
async function look() {
  const sheet = scoring();
  const address = /** @type {HTMLAnchorElement | null} */ (document.getElementById("pulse"))?.href;
  if (!sheet || queue.length > 0 || document.hidden) return;
  const before = taps;
  const loaded = await loadPage(`${address}&since=${sheet.dataset.revision}`, {}).catch(() => undefined);
  if (taps !== before || !sheet.isConnected) return;
  /** @type {HTMLElement} */ (document.getElementById("offline")).hidden = loaded?.ok ?? false;
  if (!loaded?.page.querySelector(".scoring")) return;
  loaded.page.getElementById("told")?.replaceWith(told().cloneNode(true));
  show(loaded.page);
}

export async function watchLanes() {
  document.addEventListener("click", take);
  addEventListener("beforeunload", (event) => queue.length > 0 && told().hasChildNodes() && event.preventDefault());
  for (;;) {
    await wait(PULSE);
    await look();
  }
}
