// A quiet loop for each game, on the pages that name one in `data-music`.

import { audio, isOn, sound } from "./sound.js";

/**
 * Notes are semitones from the A below middle C. A bar has eight steps, and `null` is a rest.
 * @typedef {{step: number, roots: number[], melody: (number | null)[]}} Song
 */

const _ = null;

/** @type {Record<string, Song>} */
export const SONGS = {
  shadow: {
    step: 0.27,
    roots: [0, 0, -2, -2, -4, -4, -5, -5],
    // prettier-ignore
    melody: [
      12, _, _, 15, 14, _, 12, _, 7, _, _, _, _, _, 8, 7, 10, _, _, 14, 12, _, 10, _, 5, _, _, _, _, _, _, _,
      8, _, 12, _, 15, _, 17, 15, 12, _, _, _, 8, _, _, _, 7, _, 8, _, 11, _, 14, 11, 8, _, 7, _, _, _, _, _,
    ],
  },
  battle: {
    step: 0.2,
    roots: [3, 3, 1, 1, -4, -4, -2, -2],
    // prettier-ignore
    melody: [
      15, _, 10, 15, 19, _, 17, 15, 17, _, 19, _, _, _, _, _, 13, _, 8, 13, 17, _, 15, 13, 15, _, 17, _, _, _, _, _,
      12, _, 15, _, 20, _, 19, 17, 15, _, 12, _, _, _, 12, 15, 14, _, 17, _, 22, _, 20, 19, 17, _, _, _, 10, _, 14, _,
    ],
  },
};

/** How far ahead notes are scheduled, in seconds. */
const AHEAD = 0.3;

/**
 * @param {Song} song
 * @param {number} index
 * @returns {import("./sound.js").Note[]}
 */
export function notesAt({ step, roots, melody }, index) {
  const hertz = (/** @type {number} */ semitones) => 220 * 2 ** (semitones / 12);
  const [lead, root] = [melody[index % melody.length], roots[Math.floor(index / 8) % roots.length]];
  const bass = [root - 12, _, _, root - 5, root - 12, _, root - 5, _][index % 8];
  /** @type {import("./sound.js").Note[]} */
  const notes = index % 4 === 2 ? [["noise", 0, 0.04, 7000, 7000, 0.03]] : [];
  if (lead !== null) notes.push(["triangle", 0, step * 2.5, hertz(lead), hertz(lead), 0.05]);
  if (bass !== null) notes.push(["sine", 0, step * 2, hertz(bass), hertz(bass), 0.11]);
  return notes;
}

/** @type {ReturnType<typeof setInterval> | undefined} */
let playing;

/** Plays the page's song, if it has one, in place of any other. */
export function startMusic() {
  clearInterval(playing);
  const song = SONGS[document.querySelector("[data-music]")?.getAttribute("data-music") ?? ""];
  if (!song) return;
  let [index, due] = [0, 0];
  playing = setInterval(() => {
    const output = isOn("music") && !document.hidden ? audio() : undefined;
    if (output?.state !== "running") return;
    for (due = Math.max(due, output.currentTime); due < output.currentTime + AHEAD; due += song.step) {
      notesAt(song, index++).forEach((note) => sound(output, due, note));
    }
  }, 100);
}
