import type { Sound } from '../../scenes/common/scene';
import type { Instrument, Note } from './instruments';

/** No two throws, coins or claps sound the same. */
function about(value: number, spread = 0.12): number {
  return value * (1 + (Math.random() * 2 - 1) * spread);
}

function times(count: number, notes: (i: number) => Note[]): Note[] {
  return Array.from({ length: count }, (_, i) => notes(i)).flat();
}

/** Steps are semitones from the D above middle C, or null for a rest. The last note is held. */
function phrase(
  instrument: Instrument,
  beat: number,
  length: number,
  loudness: number,
  steps: (number | null)[],
): Note[] {
  return steps.flatMap((step, i): Note[] =>
    step === null
      ? []
      : [[instrument, i * beat, 293.66 * 2 ** (step / 12), i === steps.length - 1 ? 1.8 : length, loudness]],
  );
}

function coin(start: number): Note[] {
  const pitch = about(2700);
  return [
    ['metal', start, pitch, 0.12, 0.16],
    ['metal', start + about(0.06), pitch * 1.02, 0.4, 0.2],
  ];
}

function applause(start: number): Note[] {
  return times(70, (i) => [
    ['clap', start + 1.9 * (i / 70) ** 1.4 + Math.random() * 0.08, about(1500, 0.4), 0.07, 0.3 * (1 - i / 80)],
  ]);
}

export const SCORES: Record<Sound | 'turn', () => Note[]> = {
  card: () => [
    ['swish', 0, about(3200), 0.11, 0.3],
    ['drum', 0.08, about(130), 0.08, 0.28],
    ['clap', 0.08, about(2200), 0.035, 0.22],
  ],
  shuffle: () => [
    ...times(18, (i) => [['clap', i * 0.026, about(2600, 0.25), 0.03, 0.2]]),
    ['swish', 0.5, 2400, 0.2, 0.3],
  ],
  // Each die bounces sooner and softer than the time before.
  dice: () =>
    times(3, (die) => {
      const [pitch, first] = [about(620, 0.3), die * 0.045];
      return times(5, (i) => [
        ['wood', first + about(0.5, 0.08) * (1 - 0.62 ** i), about(pitch), 0.07, 0.4 * 0.72 ** i],
      ]);
    }).concat([['drum', 0, 110, 0.14, 0.25]]),
  coin: () => coin(0),
  coins: () => times(5, (i) => coin(about(i * 0.08))),
  gavel: () =>
    times(2, (i) => [
      ['wood', i * 0.19, 310, 0.16, 0.55],
      ['drum', i * 0.19, 95, 0.16, 0.35],
    ]),
  drum: () => [
    ['drum', 0, 82, 0.45, 0.6],
    ['drum', 0.13, 62, 0.7, 0.55],
  ],
  applause: () => applause(0),
  turn: () => phrase('string', 0.14, 0.8, 0.2, [7, 12]),
  fanfare: () => [...phrase('brass', 0.12, 0.3, 0.4, [0, 4, 7, 12]), ['drum', 0.36, 73, 0.5, 0.45]],
  // In the mode of Shur, whose second degree lies between the piano's keys.
  santur: () => [
    ...phrase('string', 0.13, 1, 0.24, [12, 13.5, 15, 17, 19, 19, 20, 19, 17, 15, 17, 15, 13.5, 13.5, 12]),
    ...phrase('string', 0.91, 1.4, 0.2, [0, -5, 0]),
  ],
  march: () => [
    ...phrase('brass', 0.12, 0.26, 0.4, [7, 6, 7, 12, null, 9, null, 7, 9, 11, 14, null, 12]),
    ...phrase('brass', 0.24, 0.3, 0.3, [-12, -5, -12, -5, -10, -5, -12]),
    ...applause(1.3),
  ],
  horns: () => [
    ...phrase('brass', 0.15, 0.45, 0.36, [0, null, 0, 7, null, 5, 7, 10, 12]),
    ...phrase('brass', 0.15, 0.45, 0.26, [-5, null, -5, 0, null, -2, 0, 3, 7]),
    ...[0, 0.45, 0.9, 1.05, 1.2].map((start): Note => ['drum', start, 68, 0.5, 0.45]),
  ],
};
