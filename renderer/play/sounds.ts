/** Short sounds made in code. */

export type Sound = 'whistle' | 'dice' | 'beat' | 'chime' | 'fanfare' | 'groan';

/** Start and length in seconds, then the pitch in hertz at the start and at the end. */
type Note = [start: number, length: number, from: number, to?: number];

const SOUNDS: Record<Sound, { wave: OscillatorType; volume: number; notes: Note[] }> = {
  whistle: {
    wave: 'sine',
    volume: 0.08,
    notes: [0, 0.04, 0.08, 0.12, 0.16].map((start) => [start, 0.09, 2900, 2650]),
  },
  dice: {
    wave: 'square',
    volume: 0.06,
    notes: [0, 0.07, 0.17, 0.23, 0.36, 0.45, 0.57].map((start) => [start, 0.03, 1100 - start * 700, 180]),
  },
  beat: {
    wave: 'triangle',
    volume: 0.4,
    notes: [0, 0.25, 0.5, 0.625, 0.75].map((start, step) => [start, 0.16, step % 3 === 1 ? 420 : 150, 45]),
  },
  chime: { wave: 'triangle', volume: 0.15, notes: [660, 880].map((pitch, step) => [step * 0.08, 0.2, pitch]) },
  fanfare: {
    wave: 'triangle',
    volume: 0.2,
    notes: [523, 659, 784, 1047].map((pitch, step) => [step * 0.11, 0.2 + step * 0.1, pitch]),
  },
  groan: { wave: 'sawtooth', volume: 0.06, notes: [[0, 0.6, 220, 110]] },
};

let audio: AudioContext | undefined;
let sounding = 0;

export function playSound(sound: Sound): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  const { wave, volume, notes } = SOUNDS[sound];

  for (const [start, length, from, to = from] of notes) {
    const [begins, ends] = [context.currentTime + start, context.currentTime + start + length];
    const oscillator = new OscillatorNode(context, { type: wave });
    const loudness = new GainNode(context);
    oscillator.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    loudness.gain.setValueAtTime(volume, begins).exponentialRampToValueAtTime(0.001, ends);
    oscillator.connect(loudness).connect(context.destination);
    oscillator.start(begins);
    oscillator.stop(ends);
    sounding++;
    // A running context keeps a thread awake, even in silence.
    oscillator.addEventListener('ended', () => {
      if (--sounding === 0) void context.suspend();
    });
  }
}
