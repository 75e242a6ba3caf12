import { range } from '../engine/lists';

/** Any repeated meeting weighs more than all differences of standing together. */
const REPEAT = 100_000;
const MOST_PASSES = 50;

/** As few games as will hold so many people, as evenly as can be. */
export function tableSizes(people: number, most: number): number[] {
  const games = Math.ceil(people / most);
  return range(games).map((game) => Math.floor(people / games) + Number(game < people % games));
}

/**
 * Seats people, who come best first, with those of like standing, and then swaps any two whose swap means fewer
 * repeated meetings or closer games. The odd one out is the lowest of those who have had the fewest byes.
 */
export function pair<Person>(
  people: readonly Person[],
  seats: { min: number; max: number },
  meetings: (a: Person, b: Person) => number,
  byes: (person: Person) => number,
): Person[][] {
  const hasBye = tableSizes(people.length, seats.max).at(-1) === 1 && seats.min > 1;
  const fewest = Math.min(...people.map(byes));
  const odd = hasBye ? people.filter((person) => byes(person) === fewest).slice(-1) : [];
  const ranks = range(people.length).filter((rank) => !odd.includes(people[rank]));
  const tables = tableSizes(ranks.length, seats.max).map((size) => ranks.splice(0, size));

  const cost = (rank: number, others: readonly number[], without: number): number =>
    others.reduce(
      (sum, other) =>
        other === without ? sum : sum + REPEAT * meetings(people[rank], people[other]) ** 2 + (rank - other) ** 2,
      0,
    );
  const places = tables.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  for (let pass = 0, swapped = true; swapped && pass < MOST_PASSES; pass++) {
    swapped = false;
    for (const one of places) {
      for (const two of places) {
        const [a, b] = [one.table[one.seat], two.table[two.seat]];
        const gain = cost(a, one.table, a) + cost(b, two.table, b) - cost(b, one.table, a) - cost(a, two.table, b);
        if (one.table === two.table || gain <= 0) continue;
        [one.table[one.seat], two.table[two.seat]] = [b, a];
        swapped = true;
      }
    }
  }

  // Whoever stands lowest plays first.
  const seated = tables.map((table) => table.sort((a, b) => b - a).map((rank) => people[rank]));
  return hasBye ? [...seated, odd] : seated;
}
