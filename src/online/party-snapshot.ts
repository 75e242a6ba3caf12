import type { PersonKey } from '../crypto/signature';
import type { Shelf } from '../engine/playable';
import { LIMITS } from '../limits';
import { type Attendance, freeForRound, hasSeen, isTonights, nextRound, seatedRecords } from '../room/party';
import type { RoomView } from '../room/room';
import { counted } from '../room/standings';
import type { TableSnapshot } from './snapshot';

/** What the page shows of a party, and of the round that could be dealt. `most` is how many one game holds. */
export function partySnapshot(
  view: RoomView,
  me: PersonKey,
  shelf: Shelf,
  most: number,
  date: number,
  here: Attendance,
): Pick<TableSnapshot, 'party' | 'rounds' | 'deal' | 'dealt'> {
  const { offer, party, games, names, next, lineUp } = view;
  const rounds = offer?.rounds ?? 0;
  const nameOf = (person: string): string => names.get(person) ?? '';
  const isRecent = party !== null && isTonights(party.party, view, me, date);
  const isOver = !party || party.isOver || !isRecent;
  const people = freeForRound(view, games, isOver ? null : party, here, date);
  const free = people.length;
  const after = party && !isOver ? party.party.round.number : 0;
  const isLast = rounds > 0 && after >= rounds;
  // Start would seat the absent too, so a first round is on offer whenever the seated overflow one game.
  const seated = freeForRound(view, games, null, { has: () => true, isSure: () => true }, date).length;
  const mayDeal = free > 1 && (after > 0 ? !isLast : seated > most);
  const away = seatedRecords(view).flatMap((record) =>
    people.includes(record.person) && !here.has(record.device)
      ? { id: record.person, name: nameOf(record.person) }
      : [],
  );
  const upcoming =
    offer && party?.isRoundOver && after > 0 && mayDeal && nextRound(shelf, offer, party, people, { fresh: '', at: 0 });
  return {
    rounds,
    deal: mayDeal
      ? {
          after,
          without: games.flatMap(({ playing }) => playing.map(nameOf)),
          away: free - away.length > 1 ? away : [],
        }
      : null,
    dealt: next?.terms.proposal.round
      ? lineUp.flatMap(({ id, kind }) => (id === me ? [] : [kind === 'bot' ? null : nameOf(id)]))
      : null,
    party: party && {
      round: party.party.round.number,
      game: party.party.game,
      isRoundOver: party.isRoundOver,
      isOver,
      isLast,
      isRecent,
      isApart: view.finishes.length > party.finishes.length,
      upcoming: upcoming ? upcoming.tables.map((table) => table.map(nameOf)) : [],
      tables: party.tables.map(({ people, waiting, game }) => ({
        people: people.flatMap((id) => (names.has(id) ? { id, name: nameOf(id) } : [])),
        state: game ? 'playing' : waiting.length > 0 ? 'waiting' : 'over',
        ours: people.includes(me),
      })),
      late: seatedRecords(view).flatMap((record) =>
        party.tables.some(({ waiting }) => waiting.includes(record.person)) && !hasSeen(record, party.party.round)
          ? nameOf(record.person)
          : [],
      ),
      ended: counted(party.finishes)
        .filter(({ round }) => round?.number === party.party.round.number)
        .sort((a, b) => (a.id < b.id ? -1 : 1))
        .slice(0, LIMITS.people)
        .map(({ id, people }) => ({
          id,
          people: people.map(({ key, name, won, score }) => ({ name: names.get(key) ?? name, won, score })),
        })),
      rows: party.rows.map((row) => ({ ...row, name: names.get(row.person) ?? row.name })),
    },
  };
}
