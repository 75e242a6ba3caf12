import type { PersonKey } from '../crypto/signature';
import { LIMITS } from '../limits';
import { historyOf, inOrder, type Span, tonightsOf } from '../room/history';
import type { Finish } from '../room/results';
import type { RoomView } from '../room/room';
import type { Standings } from './snapshot';

const RECENT = 12;
const HOUR = 3_600_000;

type Counted = ReturnType<typeof count>;
/** Years of results are gone through only when one is added, or another span is asked for. */
const counts = new WeakMap<readonly Finish[], { key: string; counted: Counted }>();
const snapshots = new WeakMap<RoomView, { counted: Counted; standings: Standings }>();

function count(finishes: readonly Finish[], me: PersonKey, span: Span, date: number) {
  const all = inOrder(finishes);
  const tonight = tonightsOf(all, date);
  const chosen = (span.tonight ? tonight : all).filter(({ game }) => game === (span.game ?? game));
  return {
    total: all.length,
    hasEarlier: tonight.length < all.length,
    isTonight: tonight.length > 0,
    played: [...new Set(all.map(({ game }) => game))].sort().slice(0, LIMITS.seats),
    rows: historyOf(chosen),
    recent: chosen.slice(-RECENT).reverse(),
    last: all.at(-1),
    claims: finishes.filter(({ claim }) => claim?.against === me && !claim.disputed).slice(0, LIMITS.seats),
  };
}

/** Anybody can make up people, so of those who don't sit here only the best are listed. */
export function standingsOf(view: RoomView, me: PersonKey, span: Span, date: number): Standings {
  const { finishes, series, names, chairs, next, offer } = view;
  const key = `${span.tonight} ${span.game} ${Math.floor(date / HOUR)}`;
  const known = counts.get(finishes);
  const counted = known?.key === key ? known.counted : count(finishes, me, span, date);
  counts.set(finishes, { key, counted });
  if (snapshots.get(view)?.counted === counted) return snapshots.get(view)?.standings as Standings;

  const told = ({ id, game, at, people }: Finish): Standings['recent'][number] => ({
    id,
    game,
    at: at ?? null,
    people: people
      .toSorted((a, b) => a.place - b.place)
      .map((one) => ({ ...one, name: names.get(one.key) ?? one.name })),
  });
  const nameOf = (person: string): string => names.get(person) ?? view.formerNames.get(person) ?? '';
  const pair = next?.records.length === 2 ? next.records.map(({ person }) => person) : [];
  const wins = pair.map((person, index) => view.rows.find((row) => row.person === person)?.ahead[pair[1 - index]] ?? 0);
  const standings: Standings = {
    games: counted.total,
    span,
    hasEarlier: counted.hasEarlier,
    isTonight: counted.isTonight,
    played: counted.played,
    rows: counted.rows
      .filter(({ person }, place) => place < LIMITS.people || chairs.some(({ id }) => id === person))
      .map((row) => ({ ...row, name: names.get(row.person) ?? row.name })),
    recent: counted.recent.map(told),
    last: counted.last ? told(counted.last) : null,
    series,
    soFar: wins.some(Boolean) ? pair.map((person, index) => ({ name: nameOf(person), wins: wins[index] })) : null,
    joined: (offer?.joined ?? []).map(({ from, to }) => ({ from, fromName: nameOf(from), toName: nameOf(to) })),
    claims: counted.claims.map((finish) => ({
      id: finish.id,
      game: finish.game,
      by: told(finish).people.find(({ won }) => won)?.name ?? '',
    })),
  };
  snapshots.set(view, { counted, standings });
  return standings;
}
