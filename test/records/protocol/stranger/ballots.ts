// "Drops": how one ballot is decided.
import { isVote, voteOf } from './notices.ts';

/** The voters on `target`, or none if they would be fewer than two. */
export function votersOn(keyholders, target) {
  const others = keyholders.filter((person) => person !== target);
  return others.length >= 2 ? others : [];
}

/** `{passed: lock}`, `{died: true}`, or `{}` while the ballot is undecided. */
export function decide(notices, ballot, people, keyholders) {
  const cast = notices.filter((entry) => entry.ballot === ballot && keyholders.includes(entry.person));
  const wished = (lock, voter) =>
    cast.some(
      (wish) =>
        wish.body.kind === 'wish' && wish.person === voter && wish.step === lock.step && voteOf(wish) === voteOf(lock),
    );
  const counts = (lock) => {
    const voters = votersOn(keyholders, lock.body.target);
    return voters.includes(lock.person) && voters.every((voter) => wished(lock, voter));
  };
  const votes = cast.filter((entry) => isVote(entry) && (entry.body.kind === 'no' || counts(entry)));

  let alive = !votes.some((vote) => vote.body.kind === 'lock');
  for (const target of people) {
    const voters = votersOn(keyholders, target);
    const theirs = votes.filter((vote) => voters.includes(vote.person));
    const agreed = theirs.every((vote) => vote.body.target === target && voteOf(vote) === voteOf(theirs[0]));
    if (voters.length === 0 || !agreed) continue;
    if (voters.every((voter) => theirs.some((vote) => vote.person === voter))) return { passed: theirs[0] };
    alive = true;
  }
  return { died: !alive };
}
