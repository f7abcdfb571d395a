// Every sound is synthesised here. The toggles for sound and for music are remembered.

/**
 * A note: its wave or `noise`, when it starts and how long it lasts in seconds, its first and last
 * pitch in hertz, and how loud it is.
 * @typedef {[OscillatorType | "noise", number, number, number, number, number]} Note
 */

/**
 * @param {OscillatorType} wave
 * @param {number} step
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const tune = (wave, step, pitches) =>
  pitches.map((pitch, index) => [wave, index * step, step * 1.8, pitch, pitch, 0.16]);

/** @type {Note} */
const SWING = ["noise", 0, 0.16, 500, 2600, 0.3];
/** @type {Note[]} */
const THUD = [
  ["sine", 0.14, 0.2, 190, 45, 0.55],
  ["noise", 0.14, 0.1, 1500, 300, 0.5],
];
/** @type {Note[]} */
const CLANG = [
  ["square", 0.14, 0.22, 880, 860, 0.08],
  ["triangle", 0.14, 0.35, 1320, 1300, 0.18],
];
/** @type {Note[]} */
const WHIFF = [
  ["noise", 0, 0.45, 3200, 350, 0.35],
  ["sine", 0.15, 0.3, 700, 260, 0.12],
];

/** @type {Record<string, Note[]>} */
export const CUES = {
  press: [["triangle", 0, 0.05, 520, 640, 0.1]],
  used: [SWING],
  hit: [SWING, ...THUD],
  through: [SWING, ...THUD, ["square", 0.12, 0.16, 900, 200, 0.1]],
  struck: THUD,
  smashed: [...THUD, ["sawtooth", 0.12, 0.3, 320, 50, 0.18]],
  hurt: [["sawtooth", 0, 0.22, 180, 90, 0.16]],
  miss: WHIFF,
  missed: WHIFF,
  blocked: [SWING, ...CLANG],
  protected: CLANG,
  standoff: tune("sine", 0.14, [220, 220]),
  stopped: tune("triangle", 0.12, [196, 165]),
  afflicted: tune("sawtooth", 0.08, [311, 294, 311, 277]),
  healed: tune("sine", 0.07, [523, 659, 784, 1047]),
  raised: [["triangle", 0, 0.35, 300, 900, 0.18]],
  lowered: [["triangle", 0, 0.35, 700, 200, 0.18]],
  switched: [
    ["noise", 0, 0.2, 400, 1800, 0.2],
    ["sine", 0.15, 0.15, 400, 800, 0.2],
  ],
  ability: tune("triangle", 0.07, [659, 988]),
  item: tune("square", 0.05, [988, 1319]),
  marked: tune("sine", 0.09, [440, 370, 440]),
  lifted: [["sine", 0, 0.25, 620, 440, 0.1]],
  laid: tune("triangle", 0.05, [262, 330, 247, 311]),
  field: [
    ["noise", 0, 0.5, 200, 1400, 0.3],
    ["sine", 0, 0.6, 110, 165, 0.25],
  ],
  changed: [["sine", 0, 0.25, 700, 250, 0.18], ...tune("sine", 0.09, [250, 330, 494, 740])],
  terastallized: [["noise", 0, 0.5, 1500, 7000, 0.2], ...tune("triangle", 0.07, [784, 988, 1175, 1568, 1976, 2349])],
  fainted: [["square", 0, 0.6, 420, 60, 0.1]],
  card: [SWING, ...tune("sine", 0.07, [330, 349, 330, 349, 330, 349, 330, 349])],
  "card-right": tune("triangle", 0.11, [440, 554, 659, 880, 1109]),
  "card-wrong": [
    ["sawtooth", 0.25, 0.25, 155, 147, 0.2],
    ["sawtooth", 0.5, 0.45, 117, 98, 0.2],
  ],
  reveal: [["noise", 0, 0.5, 300, 6000, 0.25], ...tune("sine", 0.06, [587, 740, 880, 1175, 1480, 1760, 2349])],
  win: tune("square", 0.13, [392, 523, 659, 784, 659, 784, 1047]),
  loss: tune("triangle", 0.24, [392, 370, 311, 262]),
  draw: tune("triangle", 0.2, [392, 440, 392]),
};

/** @type {AudioContext | undefined} */
let context;

/** The audio, once the visitor has done something that lets a page make sound. */
export function audio() {
  if (!(navigator.userActivation?.hasBeenActive ?? true)) return undefined;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  return context;
}

/**
 * Whether `sound` or `music` is on. Muting the sound mutes the music too.
 * @param {string} name
 */
export function isOn(name) {
  return ["sound", name].every((it) => localStorage.getItem(it) !== "off");
}

/**
 * @param {BaseAudioContext} output
 * @param {number} pitch
 */
function noise(output, pitch) {
  const buffer = output.createBuffer(1, output.sampleRate / 2, output.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  const [source, filter] = [
    new AudioBufferSourceNode(output, { buffer }),
    new BiquadFilterNode(output, { type: "bandpass", frequency: pitch }),
  ];
  return { source, last: source.connect(filter), pitch: filter.frequency };
}

/**
 * @param {BaseAudioContext} output
 * @param {number} origin The time that the note's start counts from.
 * @param {Note} note
 */
export function sound(output, origin, [wave, delay, length, from, to, volume]) {
  const oscillator = wave === "noise" ? undefined : new OscillatorNode(output, { type: wave });
  const voice = oscillator
    ? { source: oscillator, last: oscillator, pitch: oscillator.frequency }
    : noise(output, from);
  const [start, gain] = [origin + delay, new GainNode(output, { gain: 0 })];
  voice.pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  gain.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.012)
    .exponentialRampToValueAtTime(0.001, start + length);
  voice.last.connect(gain).connect(output.destination);
  voice.source.start(start);
  voice.source.stop(start + length);
}

/** @param {string} cue */
export function play(cue) {
  const output = isOn("sound") ? audio() : undefined;
  if (output) CUES[cue]?.forEach((note) => sound(output, output.currentTime, note));
}

export function watchToggles() {
  const toggles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-toggle]")]);
  const refresh = () => toggles.forEach((toggle) => (toggle.ariaPressed = String(isOn(toggle.dataset.toggle ?? ""))));
  for (const toggle of toggles) {
    const name = toggle.dataset.toggle ?? "";
    toggle.hidden = false;
    toggle.addEventListener("click", () => {
      if (isOn(name)) localStorage.setItem(name, "off");
      else ["sound", name].forEach((it) => localStorage.removeItem(it));
      refresh();
      play("press");
    });
  }
  refresh();
}
