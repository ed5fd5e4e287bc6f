// Short sounds, synthesised so that there is nothing to download.

/** @typedef {"tap" | "card" | "draw" | "turn" | "good" | "miss" | "win"} Sound */

/** @type {Record<Sound, {hertz: number[], beat: number}>} */
const TUNES = {
  tap: { hertz: [660], beat: 0.04 },
  card: { hertz: [330, 494], beat: 0.04 },
  draw: { hertz: [392, 294], beat: 0.05 },
  turn: { hertz: [659, 880], beat: 0.11 },
  good: { hertz: [523, 659, 784], beat: 0.08 },
  miss: { hertz: [349, 311], beat: 0.13 },
  win: { hertz: [523, 659, 784, 1047, 784, 1047], beat: 0.12 },
};

const ECHO_MS = 400;

/** @type {AudioContext | undefined} */
let audio;

/** @type {Partial<Record<Sound, number>>} */
const lastPlayed = {};

// A browser lets a page make sound only once it has been touched.
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(
    gesture,
    () => {
      if (!audio && window.AudioContext) audio = new AudioContext();
      audio?.resume().catch(() => {});
    },
    true,
  );
}

/** @param {Sound} sound */
export function play(sound) {
  // The page and a game may both mark the same moment.
  const echo = (sound === "turn" || sound === "win") && performance.now() - (lastPlayed[sound] ?? -Infinity) < ECHO_MS;
  if (audio?.state !== "running" || echo) return;
  lastPlayed[sound] = performance.now();
  const { hertz, beat } = TUNES[sound];
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * beat;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.18, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + beat * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + beat * 2);
  }
}
