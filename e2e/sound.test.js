// Renders each sound and each song offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_SITE, withPage } from "./harness.js";

/** Runs in the page. Gives each sound's peak, and its loudness and pitch in each twentieth of a second. */
async function renderAll() {
  const [RATE, SLICE] = [22050, 1102];
  const { CUES, sound } = await import("/assets/scripts/sound.js");
  const { SONGS, notesAt } = await import("/assets/scripts/music.js");
  const render = async (name, seconds, schedule) => {
    const output = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
    // Every sound has the same noise, so that none differs from another by chance.
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    schedule(output);
    const samples = (await output.startRendering()).getChannelData(0);
    const slices = Array.from({ length: samples.length / SLICE }, (_, index) => {
      const slice = samples.subarray(index * SLICE, (index + 1) * SLICE);
      const crossings = slice.filter((sample, at) => at > 0 && sample * slice[at - 1] < 0).length;
      return { loudness: Math.hypot(...slice) / Math.sqrt(SLICE), hertz: (crossings * RATE) / SLICE / 2 };
    });
    return { name, peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0), slices };
  };
  // Both games have a miss, under two names.
  const cues = Object.entries(CUES).filter(([, notes], index) => Object.values(CUES).indexOf(notes) === index);
  const cue = ([name, notes]) => render(name, 2, (output) => notes.forEach((note) => sound(output, 0, note)));
  const song = ([name, song]) =>
    render(name, song.step * song.melody.length, (output) =>
      song.melody.forEach((_, step) => notesAt(song, step).forEach((note) => sound(output, step * song.step, note))),
    );
  return {
    cues: await Promise.all(cues.map(cue)),
    songs: await Promise.all(Object.entries(SONGS).map(song)),
    softerHit: await cue(["softer", CUES.hit.map((note) => note.with(5, note[5] * 0.8))]),
  };
}

/** The share of two sounds' loudness that falls where they differ twofold in loudness, or by a fifth in pitch. */
function difference(first, second) {
  const ratio = (a, b) => Math.max(a, b) / Math.min(a, b);
  let [differing, all] = [0, 0];
  for (const [index, a] of first.slices.slice(0, second.slices.length).entries()) {
    const b = second.slices[index];
    all += a.loudness + b.loudness;
    if (ratio(a.loudness, b.loudness) > 2 || ratio(a.hertz, b.hertz) > 1.2) differing += a.loudness + b.loudness;
  }
  return differing / all;
}

const ALIKE = 0.15;

test(
  "every sound and song is audible, does not clip over the music, and differs from the others",
  { skip: IS_SITE },
  () =>
    withPage({}, async (page) => {
      await page.goto("/");
      const { cues, songs, softerHit } = await page.evaluate(renderAll);
      const all = [...cues, ...songs];
      const music = Math.max(...songs.map(({ peak }) => peak));
      const isFaint = ({ slices }) => slices.every(({ loudness }) => loudness < 0.01);
      const twinsOf = (one) =>
        all.filter((other) => other !== one && difference(one, other) < ALIKE).map(({ name }) => name);
      const faults = all.flatMap((one) => [
        isFaint(one) && `${one.name} is faint`,
        one.peak + music >= 1 && `${one.name} clips`,
        ...twinsOf(one).map((twin) => `${one.name} is like ${twin}`),
      ]);
      assert.deepEqual(faults.filter(Boolean), []);
      assert.deepEqual(twinsOf(softerHit), ["hit"]);
    }),
);
