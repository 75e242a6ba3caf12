import { expect, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { identityOf } from '../../src/crypto/person';
import { byHand, now, sign, spareKey, whisper } from '../simulation/kit';
import { pass, shown, tableOf, verdictOf } from '../simulation/tables';

test.each([
  ['his own', false],
  ['a stranger’s', true],
])(
  'Ava’s page and her saved file agree, when Bijan contradicts himself and resigns on a device certified as %s',
  async (_, phantom) => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await pass(room, 1000);
    byHand(bijan);
    const at = { ...now(bijan), ballot: 9 };
    const noisy = spareKey(bijan, 'noisy');
    let head = null;
    for (let i = 0; i <= 16; i++) {
      head = sign(bijan, i === 0 ? { kind: 'no' } : { kind: 'lock', target: 0 }, { at, signer: noisy, head });
      whisper(bijan, ava, head);
    }
    await pass(room, 1000);
    const own = spareKey(bijan, 'last');
    const strange = identityOf(bijan.table.address.table, hash('puppet'), hash('spare key', 'last')).device;
    whisper(bijan, ava, sign(bijan, { kind: 'lock', target: 0 }, { at, signer: own }));
    await pass(room, 1000);
    whisper(bijan, ava, sign(bijan, { kind: 'leave', how: 'concede' }, { signer: phantom ? strange : own }));
    await pass(room, 1000);
    const winners = phantom ? undefined : [0];
    expect(shown(ava).outcome?.winners).toEqual(winners);
    expect((await verdictOf(ava.table.game.savedGame())).winners).toEqual(winners);
    await room.open(0);
    expect(shown(ava).outcome?.winners).toEqual(winners);
  },
);
