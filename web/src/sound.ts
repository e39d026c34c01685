// Quiet sounds, made on the spot: a plucked string, a drum, and paper.

import { reducedMotion, sound } from "./settings";

let audio: AudioContext | undefined;

// Browsers allow sound only after a touch. Until then it is dropped, never queued.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    if (!sound.peek() || !navigator.userActivation?.hasBeenActive) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

function fade(context: AudioContext, volume: number, start: number, seconds: number): GainNode {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(context.destination);
  return gain;
}

function pluck(context: AudioContext, ...pitches: number[]): void {
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.11;
    const string = new OscillatorNode(context, { type: "triangle", frequency });
    string.connect(fade(context, 0.07, start, 0.7));
    string.start(start);
    string.stop(start + 0.7);
  });
}

function drum(context: AudioContext, frequency: number, seconds: number): void {
  const now = context.currentTime;
  const skin = new OscillatorNode(context, { frequency });
  skin.frequency.exponentialRampToValueAtTime(frequency / 2.5, now + seconds);
  skin.connect(fade(context, 0.25, now, seconds));
  skin.start();
  skin.stop(now + seconds);
}

function rustle(context: AudioContext, frequency: number, seconds: number): void {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() - 0.5),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
  noise.connect(filter).connect(fade(context, 0.2, context.currentTime, seconds));
  noise.start();
}

// The pitches are from the koto's hirajoshi tuning, on A.
const SOUNDS = {
  card: (context) => rustle(context, 2400, 0.09),
  shuffle: (context) => rustle(context, 1600, 0.4),
  slash: (context) => rustle(context, 5200, 0.25),
  reveal: (context) => pluck(context, 440),
  turn: (context) => pluck(context, 330, 440),
  strike: (context) => drum(context, 160, 0.3),
  topple: (context) => drum(context, 110, 0.8),
  fall: (context) => drum(context, 80, 0.45),
  ambush(context) {
    rustle(context, 700, 0.6);
    pluck(context, 988, 1047, 698);
  },
  win: (context) => pluck(context, 440, 494, 523, 659, 880),
  lose: (context) => pluck(context, 349, 330, 262, 220),
} satisfies Record<string, (context: AudioContext) => void>;

export type Sound = keyof typeof SOUNDS;

export function play(name: Sound): void {
  if (sound.peek() && audio?.state === "running") SOUNDS[name](audio);
}

/** A vibration can be heard, so muting stops it too. */
export function vibrate(pattern: number[]): void {
  const isWanted = sound.peek() && !reducedMotion.peek() && !document.hidden;
  if (isWanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
