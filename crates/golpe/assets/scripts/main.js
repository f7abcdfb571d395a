// Every page works without this. It adds motion, sound and keys, and spares a turn its page load.

import "./sort.js";
import { watchKeys } from "./keys.js";
import { startMusic } from "./music.js";
import { watchToggles } from "./sound.js";
import { watchTurns } from "./turns.js";

watchToggles();
watchTurns();
watchKeys();
startMusic();
