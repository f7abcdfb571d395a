// Every page works without this. It adds motion, sound and keys, and spares a turn its page load.

import "./sort.js";
import { watchFileFields } from "./files.js";
import { watchKeys } from "./keys.js";
import { watchLanes } from "./lanes.js";
import { startMusic } from "./music.js";
import { watchToggles } from "./sound.js";
import { watchTurns } from "./turns.js";

/** Takes up the document's body. A host that puts another in its place calls this again. */
export function startPage() {
  watchToggles();
  watchFileFields();
  startMusic();
}

watchTurns();
watchKeys();
void watchLanes();
document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("[data-print]") && print(),
);
startPage();
