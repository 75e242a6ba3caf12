import { range } from '../../src/engine/lists';
import { pick, seededRandom } from '../../src/engine/random';

/** Huge lengths and deep nesting, in CBOR and in Yjs's variable-length integers. */
const BOMBS = [
  [0x9a, 0xff, 0xff, 0xff, 0xff],
  [0x5b, 0, 0x1f, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff],
  [0xba, 0x7f, 0xff, 0xff, 0xff],
  [0xff, 0xff, 0xff, 0xff, 0x0f],
  [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x0f],
  Array(200).fill(0x81),
];

const ODD_VALUES = [null, true, 0, -1, 1.5, 2 ** 53, '', 'constructor', '\u202e\ud800', [], [[]], {}, { kind: 'x' }];

/** Seeded random bytes, and samples with bytes changed, dropped, added or cut off. */
export function fuzzBytes(samples, runs = 2000) {
  const random = seededRandom(1);
  const noise = (length) => range(length).map(() => random(256));
  const edits = [
    (data, at) => data.toSpliced(at, 1, data[at] ^ (1 << random(8))),
    (data, at) => data.toSpliced(at, random(4), ...noise(random(4))),
    (data, at) => data.toSpliced(at, random(2), ...pick(BOMBS, random)),
    (data, at) => data.slice(0, at),
  ];
  return range(runs).map((run) => {
    let data = run % 10 === 0 ? noise(random(200)) : [...pick(samples, random)];
    for (let left = random(3); left >= 0; left--) data = pick(edits, random)(data, random(data.length + 1));
    return Uint8Array.from(data);
  });
}

export function fuzzText(samples, runs = 2000) {
  const encoded = samples.map((sample) => new TextEncoder().encode(sample));
  return fuzzBytes(encoded, runs).map((data) => new TextDecoder().decode(data));
}

/** Copies of plain data with one part replaced or left out, which get past the syntax to the schema. */
export function fuzzValues(sample, runs = 500) {
  const random = seededRandom(2);
  const change = (value, depth) => {
    const keys = typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) ? Object.keys(value) : [];
    if (keys.length === 0 || (depth > 0 && random(5) === 0)) return pick(ODD_VALUES, random);
    const key = pick(keys, random);
    const kept = Object.entries(value).flatMap(([name, inner]) => {
      if (name !== key) return [[name, inner]];
      return random(8) === 0 ? [] : [[name, change(inner, depth + 1)]];
    });
    return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
  };
  return range(runs).map(() => change(sample, 0));
}

/** The error codes that a decoder gives for these inputs, with `value` for any success. A throw fails the test. */
export function outcomes(inputs, parse) {
  const results = inputs.map((input) => parse(input));
  return [...new Set(results.map((result) => (typeof result === 'object' && result ? 'value' : result)))].sort();
}
