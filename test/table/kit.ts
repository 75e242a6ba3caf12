// What a modified browser can do that no button does.
import { hash } from '../../src/crypto/hash';
import { identityOf } from '../../src/crypto/person';
import { seatDigest } from '../../src/dealer/motion';
import { seating } from '../../src/lobby/lobby';
import { nextClock } from '../../src/lobby/order';
import { acceptance, gameId } from '../../src/lobby/proposal';
import { makeEntry, NO_HASH } from '../../src/log/entry';

export const keyOf = ({ table }) => table.identity.person.author;

export function post({ table }, body, step = nextClock(table.talk.documents.lobby.entries)) {
  return table.journal.write(table.talk.documents.lobby, { step, running: NO_HASH, body });
}

export function proposalOf({ table: { lobby } }, name, more = {}) {
  const follows = Buffer.from(hash('test proposal', name)).toString('hex');
  return { format: 2, follows, settings: lobby.settings, ...seating(lobby, 4), ...more };
}

export const idOf = ({ table }, proposal) => gameId(table.address.table, proposal);

export function accept(guest, proposal) {
  const id = idOf(guest, proposal);
  return post(guest, { kind: 'accept', id, signature: guest.table.identity.person.sign(acceptance(id)) });
}

/** From now on this browser signs no proposal by itself, and follows whichever `accept` has signed for it. */
export function signByHand(guest) {
  guest.table.agreeing.sign = async () => {};
  return async (proposal) => {
    await guest.table.desk.note({ accepted: idOf(guest, proposal) });
    await accept(guest, proposal);
  };
}

export const now = ({ table: { game } }) => ({ step: game.referee.sitting.step, running: game.referee.running });

/** Another device key of this guest's person. */
export function spareKey({ table }, ...name) {
  return identityOf(table.address.table, table.identity.secret, hash('spare key', ...name)).device;
}

export function seatMotion(guest, signer, { at = now(guest), head = undefined, round = 1 } = {}) {
  const { person } = guest.table.game.player.me;
  const motion = { kind: 'seat', person, round, device: signer.author, since: (head?.seq ?? -1) + 2 };
  return { ...motion, signature: guest.table.identity.person.sign(seatDigest(at.running, motion)) };
}

/** A request for the guest's own seat, signed by another of their keys. */
export function seatRequest(guest, signer, { at = now(guest), head = undefined, round = 1 } = {}) {
  const body = { kind: 'motion', motion: seatMotion(guest, signer, { at, head, round }) };
  return makeEntry(signer, guest.table.game.document.place, head, { ...at, body });
}

export const votesOn = ({ box }, ballot) => ballot.voters.map((voter) => box.voteOf(ballot, voter)?.yes);
