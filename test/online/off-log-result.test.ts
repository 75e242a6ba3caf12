// Finality: "A drop ... never change[s]". Limit: second endings "are conflicts. Once the others meet, every page and the standings show the same one result".
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { bodiesOf, chainOf, hush, post, write } from '../simulation/kit';
import { lockedAtLastMove } from '../simulation/last-move';
import { click, dealOf, pass, reach, refereeOf, shown } from '../simulation/tables';

test.each([
  ['keeps it to himself', false],
  ['files it in the room', true],
])('pages and standings agree, when Bijan signs the dropped ending outside the log and %s', async (_, files) => {
  const { room, ava, bijan, cyrus, at, release } = await lockedAtLastMove(2);
  click(cyrus);
  await reach(room, () => bodiesOf(chainOf(bijan, cyrus), 'result').length > 0);
  const [{ placing, signature }] = bodiesOf(chainOf(bijan, cyrus), 'result');
  // He has answered nothing since Ava's lock, so his own lock contradicts nothing.
  await write(bijan, { kind: 'lock', target: 2 }, at);
  release();
  hush(bijan, ({ steps }) => steps.phase === 'result');
  await reach(room, () => dealOf(ava).witnessed.length > 0 && Boolean(shown(ava).outcome));
  const { terms, deal } = refereeOf(bijan);
  const his = attest(bijan.table.identity.person, terms.id, 'result', placing);
  const result = encode({
    proposal: terms.proposal,
    accepted: deal.keys.map(({ acceptance }) => acceptance),
    drops: [],
    end: { kind: 'played', placing, signatures: [null, his, signature] },
  });
  if (files) for (const to of [ava, cyrus]) post(bijan, to, { results: [result] });
  await pass(room, 20_000);
  for (const guest of [ava, cyrus]) {
    const standings = guest.table.room.results.finishes.at(0)?.people.map(({ place }) => place);
    if (!files) expect([standings, shown(guest).places[2]], 'Cyrus was dropped').toEqual([undefined, 2]);
    else {
      expect(standings, 'standings and page').toEqual(shown(guest).places);
      // The same result could come from a voter who saw the ballot die, so it proves nothing against any signer.
      expect(shown(guest).overruled.by, 'who is named').toBeNull();
    }
  }
});
