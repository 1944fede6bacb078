// Every sound is made here, from plain tones.

import { recall, remember } from "./memory.js";

/** Pitches in hertz, played `gap` seconds apart. @satisfies {Record<string, { pitches: number[], gap: number, ring: number, wave: OscillatorType }>} */
const SOUNDS = {
  rattle: { pitches: [310, 190, 420, 240, 360, 170], gap: 0.055, ring: 0.035, wave: "square" },
  hold: { pitches: [560], gap: 0, ring: 0.05, wave: "triangle" },
  score: { pitches: [494, 659], gap: 0.07, ring: 0.16, wave: "triangle" },
  call: { pitches: [784, 988], gap: 0.13, ring: 0.35, wave: "sine" },
  cheer: { pitches: [523, 659, 784, 1047], gap: 0.08, ring: 0.3, wave: "triangle" },
  win: { pitches: [392, 523, 659, 784, 659, 784, 1047], gap: 0.12, ring: 0.45, wave: "triangle" },
  end: { pitches: [440, 392, 330], gap: 0.16, ring: 0.4, wave: "sine" },
};
const LOUDNESS = 0.1;

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => Boolean(recall("muted"));
export const toggleMute = () => remember("muted", !isMuted());

// A browser lets sound begin only in a tap or a key press.
for (const use of ["click", "keydown"])
  window.addEventListener(use, () => isMuted() || (audio ??= new AudioContext()).resume());

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!audio || isMuted()) return;
  const { pitches, gap, ring, wave } = SOUNDS[name];
  for (const [step, frequency] of pitches.entries()) {
    const at = audio.currentTime + step * gap;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(LOUDNESS, at)
      .exponentialRampToValueAtTime(LOUDNESS / 100, at + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + ring);
  }
}
