// Sends a form or a link marked `data-turn` in the background, plays the beats of the page that comes
// back, and then becomes that page.

import { openDialog } from "./dialogs.js";
import { morph } from "./morph.js";
import { play } from "./sound.js";

/** How long a beat lasts, in milliseconds. */
const BEAT = 480;
/** @type {Record<string, number>} */
const LONGER = {
  miss: 750,
  card: 850,
  "card-right": 1000,
  "card-wrong": 1000,
  reveal: 1100,
  win: 1100,
  loss: 1100,
  draw: 900,
  fainted: 750,
  terastallized: 950,
  changed: 700,
  field: 700,
};
/** The ordinary beats of one answer share at most this long. */
const LONGEST_RUN = 4000;
/** A second click this soon after the first is the same click. */
export const DOUBLE_CLICK = 350;

/** @typedef {{page: Document, address: string, ok: boolean}} Loaded A page, and where its request led. */

/** @type {(address: string, request: RequestInit) => Promise<Loaded>} */
let load = async (address, request) => {
  const response = await fetch(address, request);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, address: response.url, ok: response.ok };
};
/** @type {HTMLElement | undefined} The `main` that is waiting for an answer, or showing one. */
let busy;
let isHurried = false;
let lastClick = -Infinity;
/** Ends the beat that is on show. */
let endBeat = () => {};

/** A page that has since been replaced holds nothing up. */
export const isBusy = () => busy?.isConnected ?? false;

/** @param {number} milliseconds */
export const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * What pressing a control means, whatever else about it changes from one turn to the next.
 * @param {Element} control
 */
export function meaningOf(control) {
  const attributes = ["name", "value", "commandfor", "href"].map((name) => control.getAttribute(name));
  const action = control.closest("form")?.getAttribute("action");
  return JSON.stringify([action, ...attributes, control.querySelector("b")?.textContent]);
}

/** Skips what is left of the motion. */
function hurry() {
  isHurried ||= isBusy();
  endBeat();
}

/** The checkboxes that stay ticked until a choice is sent, even through a hint or the last turn's motion. */
const kept = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("input[data-kept]")]);

/** @param {string} text */
export function announce(text) {
  const announcer = document.getElementById("announcer");
  announcer?.append(Object.assign(document.createElement("span"), { textContent: `${text} ` }));
}

/**
 * @param {HTMLTemplateElement} beat
 * @param {number} usual How long an ordinary beat lasts.
 */
async function perform(beat, usual) {
  const { cue = "", actor = "0", text = "" } = beat.dataset;
  const [stage, caption] = [document.getElementById("stage"), document.getElementById("caption")];
  announce(text);
  if (!stage || !caption || !beat.content.firstElementChild || isHurried) return;
  morph(stage, beat.content.firstElementChild);
  // Measuring lets the last cue's animation end, so that an equal one starts anew.
  stage.getBoundingClientRect();
  [...stage.children].forEach((fighter, side) => fighter.classList.add(side === Number(actor) ? "actor" : "target"));
  stage.dataset.cue = cue;
  caption.textContent = text;
  play(cue);
  const keepsItsLength = cue in LONGER && (usual === BEAT || cue !== "miss");
  const ended = new Promise((resolve) => (endBeat = () => resolve(undefined)));
  await Promise.race([wait(keepsItsLength ? LONGER[cue] : usual), ended]);
}

/**
 * @param {HTMLElement} main
 * @param {Element} next The `main` of the page that came back.
 */
async function show(main, next) {
  const beats = [...next.querySelectorAll("template")];
  beats.forEach((beat) => beat.remove());
  document.getElementById("announcer")?.replaceChildren();
  // On a phone, the button that was pressed can be a screen below the stage.
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  if (beats.length > 0) document.getElementById("stage")?.scrollIntoView({ block: "nearest", behavior });
  for (const beat of beats) if (main.isConnected) await perform(beat, Math.min(BEAT, LONGEST_RUN / beats.length));
  if (!main.isConnected) return;
  const focused = document.activeElement;
  const meant = focused && meaningOf(focused);
  const ticked = kept().filter((box) => box.checked);
  morph(main, next);
  main.querySelectorAll("form").forEach((form) => form.reset());
  kept().forEach((box) => (box.checked = ticked.includes(box) && !box.disabled));
  for (const answer of main.querySelectorAll("[data-announce]")) {
    announce(answer.textContent ?? "");
    answer.scrollIntoView({ block: "nearest" });
  }
  const hasMoved =
    !focused?.isConnected ||
    focused.matches(":disabled, body") ||
    (focused.matches("button") && meaningOf(focused) !== meant);
  if (hasMoved) /** @type {HTMLElement | null} */ (main.querySelector("[data-first]"))?.focus({ preventScroll: true });
}

/**
 * @param {string} address
 * @param {RequestInit} request
 * @param {boolean} isRemembered Whether a reload should come back to the new address.
 */
async function visit(address, request, isRemembered) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  busy = main;
  isHurried = false;
  main.setAttribute("aria-busy", "true");
  openDialog()?.close();
  play("press");
  const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const settled = wait(lastClick + DOUBLE_CLICK - performance.now());
  try {
    const loaded = await load(address, request);
    const next = loaded.page.querySelector("main");
    offline.hidden = next !== null;
    next?.setAttribute("aria-busy", "true");
    if (next && main.isConnected) await show(main, next);
    if (isRemembered && loaded.ok && main.isConnected)
      history.replaceState(null, "", loaded.address.replace(/&stale=true$/, ""));
  } catch {
    offline.hidden = false;
  }
  await settled;
  main.removeAttribute("aria-busy");
  if (busy === main) busy = undefined;
}

/** Skips what is left of the motion, and waits until the page takes a choice again. */
export async function catchUp() {
  hurry();
  while (isBusy()) await wait(20);
}

/** @type {typeof load} */
export const loadPage = (address, request) => load(address, request);

/** @param {typeof load} other How a host that is no server loads a page. */
export function loadPagesBy(other) {
  load = other;
}

export function watchTurns() {
  document.addEventListener("pointerdown", () => (lastClick = performance.now()));
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !("turn" in form.dataset)) return;
    event.preventDefault();
    const fields = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
    if (isBusy()) return;
    kept().forEach((box) => (box.checked = false));
    void visit(form.action, { method: "POST", body: new URLSearchParams(fields) }, form.dataset.turn === "remember");
  });
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    // A click on the stage skips to the end of what it is showing.
    if (event.target.closest("#stage, #caption")) hurry();
    const link = event.target.closest("a[data-turn]");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!isBusy() && !link.ariaDisabled) void visit(link.href, {}, link.dataset.turn === "remember");
  });
}
