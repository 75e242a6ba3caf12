const WITH_CHEAT = { people: 3, devices: [0, 1], cheat: 2 };

/** A step lists whom it asks. Drops add steps for key parts, and every game ends with one for its result. */
export const FULL = {
  'three, a cheat, two ballots': { ...WITH_CHEAT, steps: [[0, 1, 2]], ballots: 2 },
  'the same, with conflicts and one ballot': { ...WITH_CHEAT, steps: [[0, 1, 2]], ballots: 1, conflicts: true },
  'three, a cheat, two moves, two ballots': { ...WITH_CHEAT, steps: [[1], [2]], ballots: 2 },
  'three, a cheat, one ballot, devices that forget': {
    ...WITH_CHEAT,
    steps: [[1], [2], [0, 1, 2]],
    ballots: 1,
    forgets: true,
  },
  'three, a second device, one ballot': { people: 3, devices: [0, 0, 1, 2], steps: [[0]], ballots: 1 },
  'four, a cheat, one ballot': { people: 4, devices: [0, 1, 2], cheat: 3, steps: [[0, 1, 2, 3]], ballots: 1 },
  'the same four, with conflicts': {
    people: 4,
    devices: [0, 1, 2],
    cheat: 3,
    steps: [[0, 1, 2, 3]],
    ballots: 1,
    conflicts: true,
  },
  'two, a cheat': { people: 2, devices: [0], cheat: 1, steps: [[0], [1], [0, 1]], ballots: 2 },
  'two, a second device': { people: 2, devices: [0, 0, 1], steps: [[0], [1], [0, 1]], ballots: 2 },
};

export const SMALL = {
  moves: { ...WITH_CHEAT, steps: [[1], [2], [1]], ballots: 1 },
  dealing: { ...WITH_CHEAT, steps: [[0, 1, 2]], ballots: 2 },
  conflicts: { ...WITH_CHEAT, steps: [[0, 1, 2]], ballots: 1, conflicts: true },
  forgetful: { ...WITH_CHEAT, steps: [[1], [0]], ballots: 1, forgets: true },
  honest: { people: 3, devices: [0, 1, 2], steps: [[0]], ballots: 1 },
  devices: FULL['two, a second device'],
  two: FULL['two, a cheat'],
};
