import { range } from '../engine/lists';

export const PICTURES = [
  'cat',
  'fox',
  'rabbit',
  'rooster',
  'lion',
  'camel',
  'parrot',
  'dolphin',
  'butterfly',
  'hedgehog',
  'duck',
  'goat',
] as const;

/** The picture that a person has chosen. Or else the one that their key gives, or the next that is free at the table. */
export function pictureOf(
  { pictures, seats }: { pictures: Record<string, number>; seats: readonly { id: string; bot: unknown }[] },
  person: string,
): number {
  const own = (key: string): number => (pictures[key] ?? Number.parseInt(key.slice(0, 6), 16)) % PICTURES.length;
  const people = seats.flatMap(({ id, bot }) => (bot ? [] : id));
  const taken = people.filter((key) => key in pictures).map(own);
  for (const key of people.filter((other) => !(other in pictures))) {
    const onward = range(PICTURES.length).map((step) => (own(key) + step) % PICTURES.length);
    const given = onward.find((picture) => !taken.includes(picture)) ?? own(key);
    if (key === person) return given;
    taken.push(given);
  }
  return own(person);
}
