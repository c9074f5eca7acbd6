// Makes the game's sounds with Web Audio, and its vibrations.

/** A note's pitch in hertz, its start and length in seconds, and its loudness.
 * @typedef {[pitch: number, start: number, length: number, volume: number]} Note */

/** A disk is still falling when its move is made. */
const FALL_SECONDS = 0.12;
/** Auto Solve can make a thousand moves a second. */
const MIN_GAP_MILLIS = 60;

/** Like a wooden bar, it has a high overtone that dies at once. A larger disk is lower.
 * @param {number} disk @returns {Note[]} */
function knock(disk) {
  const pitch = 620 * 2 ** (-disk / 7);
  return [
    [pitch, FALL_SECONDS, 0.13, 0.4],
    [pitch * 2.76, FALL_SECONDS, 0.05, 0.2],
    [pitch * 5.4, FALL_SECONDS, 0.02, 0.1],
  ];
}

/** @param {number[]} semitones above the C over middle C. The last rings on.
 * @returns {Note[]} */
function tune(semitones) {
  return semitones.map((semitone, index) => [
    523.25 * 2 ** (semitone / 12),
    FALL_SECONDS + 0.1 * (index + 1),
    index === semitones.length - 1 ? 0.7 : 0.25,
    0.18,
  ]);
}

/** @type {Record<string, (disk: number) => Note[]>} */
const NOTES = {
  lift: () => [[900, 0, 0.03, 0.05]],
  knock,
  refusal: () => [
    [233, 0, 0.14, 0.2],
    [196, 0.11, 0.2, 0.2],
  ],
  cheer: () => [...knock(8), ...tune([7, 12])],
  win: () => [...knock(1), ...tune([0, 4, 7])],
  perfect: () => [...knock(1), ...tune([0, 4, 7, 12, 7, 12, 16, 19, 24])],
};

/** Milliseconds on and off.
 * @type {Record<string, number[]>} */
const VIBRATIONS = {
  refusal: [40],
  cheer: [15],
  win: [30, 60, 30],
  perfect: [30, 60, 30, 60, 90],
};

/** @type {AudioContext | undefined} */
let audio;
let lastKnock = -Infinity;

/** @param {AudioContext} context @param {Note} note */
function strike(context, [pitch, start, length, volume]) {
  const begin = context.currentTime + start;
  const oscillator = new OscillatorNode(context, { frequency: pitch });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, begin)
    .linearRampToValueAtTime(volume, begin + 0.003)
    .exponentialRampToValueAtTime(0.001, begin + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(begin);
  oscillator.stop(begin + length);
}

/** @param {string} cue a name, and for a knock the disk: "knock 3" */
export function play(cue) {
  const [name = "", disk] = cue.split(" ");
  if (name === "knock") {
    if (performance.now() - lastKnock < MIN_GAP_MILLIS) return;
    lastKnock = performance.now();
  }
  const vibration = VIBRATIONS[name];
  if (vibration) navigator.vibrate?.(vibration);
  audio ??= new AudioContext();
  // Notes given to a suspended context would all sound together when it resumed.
  if (audio.state !== "running" && audio.currentTime > 0) return;
  for (const note of NOTES[name]?.(Number(disk)) ?? []) strike(audio, note);
}

// Safari starts a context only from inside the handler of a tap or a key.
for (const type of ["click", "touchend", "keydown"])
  addEventListener(type, () => audio?.resume().catch(() => {}), true);
