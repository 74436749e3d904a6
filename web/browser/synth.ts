interface Tune {
  wave: OscillatorType;
  /** In hertz, one after another. */
  notes: number[];
  /** Seconds from one note to the next. Each rings for three times as long. */
  beat: number;
  volume: number;
}

const TUNES = {
  take: { wave: "triangle", notes: [880, 660], beat: 0.03, volume: 0.25 },
  step: { wave: "sine", notes: [170], beat: 0.02, volume: 0.2 },
  refusal: { wave: "triangle", notes: [98], beat: 0.05, volume: 0.4 },
  coin: { wave: "sine", notes: [1175, 1568], beat: 0.07, volume: 0.18 },
  blow: { wave: "sawtooth", notes: [147, 104], beat: 0.05, volume: 0.15 },
  look: { wave: "sine", notes: [330, 494], beat: 0.05, volume: 0.12 },
  sighting: { wave: "sawtooth", notes: [220, 233, 220], beat: 0.09, volume: 0.12 },
  turn: { wave: "sine", notes: [587, 784], beat: 0.1, volume: 0.18 },
  won: { wave: "triangle", notes: [523, 659, 784, 1047], beat: 0.12, volume: 0.22 },
  lost: { wave: "triangle", notes: [392, 330, 262], beat: 0.18, volume: 0.2 },
} satisfies Record<string, Tune>;

export type Cue = keyof typeof TUNES;

const audio = new AudioContext();

export function play(cue: Cue): void {
  // A browser keeps a page silent until it is touched, and would then play all that had piled up.
  if (!navigator.userActivation.hasBeenActive) return;
  void audio.resume();
  const { wave, notes, beat, volume } = TUNES[cue];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * beat;
    const end = start + 3 * beat;
    const note = new OscillatorNode(audio, { type: wave, frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
