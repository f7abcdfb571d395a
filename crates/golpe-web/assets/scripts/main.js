// Every page works without this. It adds motion, sound and keys, and spares a turn its page load.

import "./sort.js";
import { watchBuilder } from "./builder.js";
import { watchDialogs } from "./dialogs.js";
import { restoreFields, watchFields } from "./fields.js";
import { watchFileFields } from "./files.js";
import { watchKeys } from "./keys.js";
import { watchLanes } from "./lanes.js";
import { startMusic } from "./music.js";
import { watchQueue } from "./queue.js";
import { watchToggles } from "./sound.js";
import { watchTurns } from "./turns.js";

/** Takes up the document's body. A host that puts another in its place calls this again. */
export function startPage() {
  restoreFields();
  watchBuilder();
  watchToggles();
  watchFileFields();
  startMusic();
}

watchTurns();
watchQueue();
watchDialogs();
watchFields();
watchKeys();
void watchLanes();
document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("[data-print]") && print(),
);
startPage();
