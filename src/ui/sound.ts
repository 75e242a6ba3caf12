import type { Sound } from '../../scenes/common/scene';
import { hiss, perform } from './instruments';
import { SCORES } from './scores';
import { settings } from './settings';

const ECHO_SECONDS = 0.5;

let room: { context: AudioContext; input: AudioNode; volume: GainNode } | undefined;

/** Sounds pass through a small room's echo, and a limiter keeps several at once from clipping. */
function buildRoom(): NonNullable<typeof room> {
  const context = new AudioContext();
  const length = Math.floor(context.sampleRate * ECHO_SECONDS);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  const samples = hiss(context).getChannelData(0).slice(0, length);
  buffer.copyToChannel(
    samples.map((sample, i) => sample * (1 - i / length) ** 4),
    0,
  );
  const [input, volume] = [new GainNode(context), new GainNode(context)];
  const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 6, ratio: 12, attack: 0.002 });
  input
    .connect(new ConvolverNode(context, { buffer }))
    .connect(new GainNode(context, { gain: 0.35 }))
    .connect(limiter);
  input.connect(limiter).connect(volume).connect(context.destination);
  return { context, input, volume };
}

/** After a lock or a call, Safari leaves sound "interrupted", and may bring it back only at a touch. */
function resume(): void {
  if (room && room.context.state !== 'running') room.context.resume().catch(() => {});
}

for (const event of ['visibilitychange', 'pointerup']) document.addEventListener(event, resume);

/** Every sound is made on the spot. Browsers allow none before the first click. */
export function playSound(sound: Sound | 'turn'): void {
  const { sound: wanted, volume } = settings.value;
  if (!wanted || volume === 0 || navigator.userActivation?.hasBeenActive === false || !('AudioContext' in window))
    return;
  if (room?.context.state === 'closed') room = undefined;
  room ??= buildRoom();
  resume();
  // Loudness is heard as roughly the root of the gain.
  room.volume.gain.value = (volume / 100) ** 2;
  perform(room.context, room.input, SCORES[sound]());
}
