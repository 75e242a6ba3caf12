export function range(length: number, from = 0): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(from + i);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** Takes an item out of a list that must hold it. */
export function remove<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  if (index < 0) throw new Error(`${String(item)} is not in the list`);
  list.splice(index, 1);
}

/** Takes up to `count` cards off a pile, whose top is its end. */
export function takeTop<T>(pile: T[], count: number): T[] {
  return pile.splice(Math.max(0, pile.length - count)).reverse();
}

/** Every seat, clockwise from `first`. */
export function clockwise(first: number, seats: number): number[] {
  return range(seats).map((offset) => (first + offset) % seats);
}

/** The seats with the best rank, where a rank is a score followed by its tie-breaks. */
export function leaders(ranks: readonly (readonly number[])[]): number[] {
  let seats = range(ranks.length);
  for (let place = 0; place < ranks[0].length; place++) {
    const best = Math.max(...seats.map((seat) => ranks[seat][place]));
    seats = seats.filter((seat) => ranks[seat][place] === best);
  }
  return seats;
}

/** The dice that `reorder` needs for a list of this length. */
export function reorderSides(length: number): number[] {
  return range(Math.max(0, length - 1), 2);
}

/** Fisher–Yates, with the random numbers given. */
export function reorder<T>(list: readonly T[], values: readonly number[]): T[] {
  const result = [...list];
  for (let i = 1; i < result.length; i++) {
    const j = values[i - 1];
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
