// "The end": the placing that the rules' outcome gives, and the result of a game whose entries have run out.
import { votersOn } from './ballots.ts';
import { range } from './encoding.ts';
import { isVote, LEAVINGS } from './notices.ts';

export function placingOf({ scores, winners }, steps) {
  const ranks = steps.saved.proposal.seats.map(({ person, bot }, seat) => {
    const last = bot === null && steps.dropped.has(person);
    const lead = winners.length === 0 || winners.includes(seat);
    return [Number(last), Number(!lead), lead ? 0 : Math.abs(scores[seat] - scores[winners[0]])];
  });
  const ahead = (a, b) => (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) < 0;
  const places = ranks.map((rank) => ranks.filter((other) => ahead(other, rank)).length);
  return { scores, places, winners: range(places.length).filter((seat) => winners.length > 0 && places[seat] === 0) };
}

function forfeit(how, steps, losers) {
  const { seats } = steps.saved.proposal;
  const wins = ({ person, bot }) =>
    steps.people.length === 1 ? bot !== null : bot === null && !losers.includes(person);
  return { how, scores: seats.map(() => 0), winners: range(seats.length).filter((seat) => wins(seats[seat])) };
}

/** Whether somebody who has left holds the game up for good. */
function blocks(person, steps) {
  const { keyholders, open } = steps;
  if (!steps.allowsDrops || votersOn(keyholders, person).length === 0) return true;
  const owes = open.slots.some((slot, i) => slot.person === person && !open.answers[i]);
  if (owes && ['split', 'receipt', 'part'].includes(open.kind)) return true;
  const votes = steps.notices.filter((entry) => isVote(entry) && entry.ballot === steps.ballot);
  return keyholders.includes(person) && votes.length > 0 && !votes.some((vote) => vote.person === person);
}

/** `{how, scores, winners}`, or null. `signed` is `{placing, count}` if the step for the result was reached. */
export function endingOf(steps, signed) {
  const { keyholders, people, dropped } = steps;
  const n = keyholders.length;
  if (signed?.count >= Math.max(n - 1, Math.min(n, 2))) return { how: 'final', ...signed.placing };
  if (steps.step === 0) return null;

  const said = (person, kind) => steps.notices.filter((entry) => entry.person === person && entry.body.kind === kind);
  const left = people.map((person) =>
    LEAVINGS.findLast((how) => said(person, 'leave').some((e) => e.body.how === how)),
  );
  const owesParts = steps.open.kind === 'part';
  // Only the latest drop can lack its parts.
  const isRecovered = (person) => steps.drops[person] > 0 && !(owesParts && person === [...dropped].at(-1));
  const gone = people.filter((person) => left[person] && !dropped.has(person));
  if (keyholders.some((person) => left[person] === 'concede') && gone.some((person) => blocks(person, steps))) {
    const losers = people.filter((person) => left[person] === 'concede' || isRecovered(person));
    return forfeit('conceded', steps, losers);
  }
  if (n === 2 && signed?.count === 1 && !(steps.conflict && people.length > 2))
    return { how: 'unconfirmed', ...signed.placing };
  if (steps.conflict || n !== 2 || owesParts) return null;

  const claimant = keyholders.find((person) => left[person] === 'claim');
  const other = keyholders.find((person) => person !== claimant);
  if (claimant === undefined || left[other] === 'claim' || said(other, 'dispute').length > 0) return null;
  const losers = people.filter((person) => person !== claimant);
  return forfeit('claimed', steps, losers);
}
