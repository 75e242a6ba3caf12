/** One stroke of an instrument: when it starts in seconds, its pitch in hertz, its length and its loudness. */
export type Note = readonly [instrument: Instrument, start: number, pitch: number, length: number, loudness: number];

interface Stroke {
  context: BaseAudioContext;
  out: AudioNode;
  at: number;
  pitch: number;
  length: number;
}

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of white noise. */
export function hiss(context: BaseAudioContext): AudioBuffer {
  let buffer = hisses.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    hisses.set(context, buffer);
  }
  return buffer;
}

/** Rises to `gain` in `attack` seconds, and dies away by the end of the stroke. */
function envelope({ context, out, at, length }: Stroke, gain: number, attack = 0.002): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(gain, at + attack);
  node.gain.exponentialRampToValueAtTime(gain / 300, at + length);
  node.connect(out);
  return node;
}

function tone(stroke: Stroke, into: AudioNode, frequency: number, type: OscillatorType = 'sine'): OscillatorNode {
  const source = new OscillatorNode(stroke.context, { type, frequency });
  source.connect(into);
  source.start(stroke.at);
  source.stop(stroke.at + stroke.length);
  return source;
}

function noise(stroke: Stroke, frequency: number, Q: number, gain: number, attack?: number): void {
  const { context, at, length } = stroke;
  const source = new AudioBufferSourceNode(context, { buffer: hiss(context), loop: true });
  source
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q }))
    .connect(envelope(stroke, gain, attack));
  source.start(at, Math.random());
  source.stop(at + length);
}

/** Partials at these multiples of the pitch. The higher ones are softer, and die sooner. */
function ring(stroke: Stroke, partials: readonly number[]): void {
  for (const [i, partial] of partials.entries())
    tone(
      stroke,
      envelope({ ...stroke, length: stroke.length / (1 + i * 0.35) }, 0.5 / (1 + i)),
      stroke.pitch * partial,
    );
}

const INSTRUMENTS = {
  /** Card sliding on card. */
  swish: (stroke: Stroke) => noise(stroke, stroke.pitch, 0.7, 1, stroke.length * 0.45),
  clap: (stroke: Stroke) => noise(stroke, stroke.pitch, 1.6, 2.2),
  wood(stroke: Stroke) {
    ring(stroke, [1, 2.57, 4.1]);
    noise({ ...stroke, length: 0.025 }, stroke.pitch * 5, 1.2, 1.4);
  },
  /** A skin, whose pitch falls as it slackens. */
  drum(stroke: Stroke) {
    const { at, pitch } = stroke;
    const { frequency } = tone(stroke, envelope(stroke, 1), pitch * 1.9);
    frequency.setValueAtTime(pitch * 1.9, at).exponentialRampToValueAtTime(pitch, at + 0.05);
    noise({ ...stroke, length: 0.05 }, 900, 0.8, 0.6);
  },
  metal: (stroke: Stroke) => ring(stroke, [1, 1.47, 2.09, 2.76]),
  /** A santur's note has several strings, never quite in tune. */
  string: (stroke: Stroke) => ring(stroke, [1, 1.004, 2.002, 3.01, 4.02, 5.04]),
  brass(stroke: Stroke) {
    const { context, at, pitch, length } = stroke;
    const mouth = new BiquadFilterNode(context, { type: 'lowpass', frequency: pitch });
    mouth.frequency.setValueAtTime(pitch, at).linearRampToValueAtTime(pitch * 5, at + 0.06);
    mouth.frequency.linearRampToValueAtTime(pitch * 2, at + length);
    mouth.connect(envelope({ ...stroke, length: length * 1.2 }, 0.4, Math.min(0.09, length / 3)));
    for (const detune of [0.997, 1.003]) tone(stroke, mouth, pitch * detune, 'sawtooth');
  },
};

export type Instrument = keyof typeof INSTRUMENTS;

export function perform(context: BaseAudioContext, into: AudioNode, notes: readonly Note[]): void {
  for (const [instrument, start, pitch, length, loudness] of notes) {
    const out = new GainNode(context, { gain: loudness });
    out.connect(into);
    INSTRUMENTS[instrument]({ context, out, at: context.currentTime + 0.01 + start, pitch, length });
  }
}
