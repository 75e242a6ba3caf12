// What a modified browser can do that no button does.
import { hash } from '../../src/crypto/hash';
import { identityOf } from '../../src/crypto/person';
import { attest } from '../../src/dealer/attest';
import { pledgeOf } from '../../src/dealer/bodies';
import { makeEntry } from '../../src/log/entry';
import { signRecord, voucherFor } from '../../src/room/record';
import { deviceOf, refereeOf } from './tables';

/** Makes a guest dishonest: its first answer of this kind is replaced by what `forge` makes of it. */
export function tamper({ table }, kind, forge) {
  const { journal } = table.network;
  const write = journal.write.bind(journal);
  let forged = false;
  journal.write = (document, statement) => {
    const [ballot, body] = statement.body;
    if (forged || body.kind !== kind) return write(document, statement);
    forged = true;
    // A browser skips the proofs of its own entries, and would trip over this one.
    table.game.referee.wrote = () => {};
    return write(document, { ...statement, body: [ballot, forge(body, table.game)] });
  };
}

/** While `when` holds of its referee, a guest writes nothing in the game. Gives the function that ends that. */
export function hush({ table }, when = () => true) {
  const { game } = table;
  const next = game.next.bind(game);
  game.next = () => (when(game.referee) ? undefined : next());
  return () => {
    game.next = next;
    table.command({ kind: 'appear', picture: null, busy: null });
  };
}

/** From now on this browser keeps its links, and passes on nothing of the game but what the test sends for it. */
export function byHand(guest) {
  Object.assign(guest.table.network.journal, { receive() {}, tick() {}, greet() {} });
  hush(guest);
}

/** The step, running hash and ballot at which a guest stands. */
export function now(guest) {
  const { step, running, ballot } = refereeOf(guest).agreement;
  return { step, running, ballot };
}

/** An entry's statement. A notice that needs its person's signature gets it. */
export function statementOf({ table }, body, { step, running, ballot }) {
  const pledged = ['leave', 'dispute', 'back'].includes(body?.kind);
  const signature = pledged && attest(table.identity.person, table.game.id, ...pledgeOf(body));
  return { step, running, body: [ballot, pledged ? { signature, ...body } : body] };
}

export const chainOf = (guest, author = guest) => guest.table.game.document.chain(deviceOf(author));
export const bodiesOf = (entries, kind) => entries.flatMap(({ body: [, body] }) => (body?.kind === kind ? body : []));

/** Signs an entry, without storing or sending it. */
export function sign(
  guest,
  body,
  {
    at = now(guest),
    signer = guest.table.identity.device,
    head = guest.table.game.document.chain(signer.key).at(-1),
  } = {},
) {
  return makeEntry(signer, guest.table.game.document.place, head ?? undefined, statementOf(guest, body, at));
}

/** Writes an entry that an honest browser wouldn't. */
export function write(guest, body, at = now(guest)) {
  return guest.table.network.journal.write(guest.table.game.document, statementOf(guest, body, at));
}

export function tell(from, to, message) {
  from.table.network.mesh.send(deviceOf(to), message);
}

export function whisper(from, to, ...entries) {
  for (const { bytes } of entries) tell(from, to, { kind: 'rival', document: from.table.game.id, entry: bytes });
}

/** Another device key of this guest's person. */
export function spareKey({ table }, ...name) {
  return identityOf(table.address.table, table.identity.secret, hash('spare key', ...name)).device;
}

/** A made-up person. */
export function puppetOf({ table }, number) {
  return identityOf(table.address.table, hash('puppet', number), hash('its device', number));
}

/** A guest's record with changes, signed by them or by somebody whom they have made up. */
export function recordOf({ table }, changes, { person, device } = table.identity) {
  const { item: _, ...own } = table.self.record ?? table.room.records.all[0];
  const voucher = voucherFor(table.address.table, person.key, device);
  const record = { ...own, person: person.key, device: device.key, voucher, version: own.version + 1, ...changes };
  if (own.person === person.key && own.game) record.game = insteadOf(own.game, record.game);
  return signRecord(table.address.table, person, record).item.bytes;
}

/** A record that named an earlier game than the `last`, or none, would be ignored. So for none, a cheat names a game of nobody's. */
export function insteadOf({ proposal: { round: _, ...proposal }, ...last }, game) {
  return {
    ...last,
    ...(game ?? { proposal: { ...proposal, people: [] } }),
    joined: last.joined,
    ...(last.era !== undefined && { era: last.era }),
  };
}

export function post(from, to, { records = [], results = [] }) {
  tell(from, to, { kind: 'items', records, results, last: false });
}

/** Gives the function that puts this guest's storage back as it is now. */
export function keepCopy({ vault, table }) {
  const { id } = table.game;
  const [values, entries] = [new Map(vault.values), new Map(vault.documents.get(id))];
  return () => {
    vault.values.clear();
    for (const [name, value] of values) vault.values.set(name, value);
    vault.documents.set(id, new Map(entries));
  };
}

/** IndexedDB gives a game's entries by author and then by number, where MemoryVault keeps their order of arrival. */
export function likeBrowser({ vault }) {
  vault.entries = async (id) =>
    [...(vault.documents.get(id) ?? [])]
      .map(([place, bytes]) => ({ author: place.split('/')[0], seq: Number(place.split('/')[1]), bytes }))
      .sort((a, b) => (a.author === b.author ? a.seq - b.seq : a.author < b.author ? -1 : 1))
      .map(({ bytes }) => bytes);
}
