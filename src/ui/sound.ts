import type { Sound } from '../../scenes/common/scene';
import { settings } from './settings';

/** A note is a pitch in hertz, a start and a length in seconds. Pitch 0 is a click. */
const SCORES: Partial<Record<Sound | 'turn', [number, number, number][]>> = {
  card: [[0, 0, 0.07]],
  dice: [0, 0.07, 0.16, 0.22, 0.33, 0.41].map((start) => [0, start, 0.035]),
  coin: [
    [1568, 0, 0.1],
    [2093, 0.07, 0.25],
  ],
  turn: [
    [587, 0, 0.3],
    [880, 0.13, 0.5],
  ],
  fanfare: [587, 740, 880, 1175].map((pitch, i) => [pitch, i * 0.1, 0.45]),
};

let audio: AudioContext | undefined;

function source(context: AudioContext, pitch: number, length: number): AudioScheduledSourceNode {
  if (pitch > 0) return new OscillatorNode(context, { type: 'triangle', frequency: pitch });
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(context, { buffer });
}

/** Every sound is made on the spot. Browsers allow none before the first click. */
export function playSound(sound: Sound | 'turn'): void {
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state === 'suspended') void audio.resume();
  for (const [pitch, start, length] of SCORES[sound] ?? []) {
    const at = audio.currentTime + start;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.14, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    const note = source(audio, pitch, length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
