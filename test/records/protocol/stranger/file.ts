// "A saved game", "A game's terms" and "Entries": what can be checked without following the game.
import { base64 } from '@scure/base';
import {
  canonical,
  H,
  hex,
  isBytes,
  isCount,
  isHex,
  isList,
  need,
  needFields,
  parsed,
  same,
  signs,
} from './encoding.ts';

const binary = (text) => parsed(() => base64.decode(text), 'not padded base64');
const certifies = (table, person, device, certificate) => signs(person, H('device', table, device), certificate);

export const pledges = ({ game, proposal }, person, words, signature) =>
  signs(proposal.people[person].key, H('pledge', game, words), signature);

function readTerms(file) {
  need(file.format === 'dorehami-game' && file.version === 3 && file.dealer === 'sealed', 'not a sealed format 3 game');
  need(isHex(file.table), 'the table is not hex');
  const proposal = canonical(binary(file.proposal));
  needFields(
    proposal,
    'format',
    'settings',
    'people',
    'seats',
    'series',
    ...['at', 'round'].filter((one) => one in proposal),
  );
  const { format, settings, people, seats } = proposal;
  needFields(settings, 'game', 'version', 'options', 'standIns', 'clock');
  need(format === 3 && settings.game === file.game, 'the proposal is for another game');
  for (const person of people) {
    needFields(person, 'key', 'name', 'nonce');
    need(isHex(person.key) && isBytes(person.nonce, 16), 'a malformed person');
  }
  need(new Set(people.map(({ key }) => key)).size === people.length, 'two people share a key');
  for (const seat of seats) {
    needFields(seat, 'person', 'bot');
    need(isCount(seat.person) && seat.person < people.length, "a seat is nobody's");
  }
  const terms = { table: file.table, game: hex(H('proposal', file.table, proposal)), proposal };
  need(isList(file.signatures, people.length), 'not one acceptance for each person');
  file.signatures.forEach((signature, person) => {
    need(pledges(terms, person, ['accept'], binary(signature)), `person ${person} has not accepted this proposal`);
  });
  return terms;
}

function readEntry({ table, game, proposal }, bytes, lasts) {
  const payload = bytes.subarray(64);
  const fields = canonical(payload);
  need(Array.isArray(fields) && fields.length === (fields[1] === 0 ? 8 : 6), 'a malformed entry');
  const [device, seq, prev, step, running, content, key, certificate] = fields;
  need([device, prev, running].every((field) => isBytes(field)) && isCount(step), 'a malformed entry');
  need(isList(content, 2) && isCount(content[0]) && content[0] <= 256, 'a malformed entry');
  const author = hex(device);
  const hash = H('entry', table, game, payload);
  need(signs(author, hash, bytes.subarray(0, 64)), "an entry's signature is wrong");

  const last = lasts.get(author);
  let person = last?.person;
  if (seq === 0) {
    need(!last, 'a chain is forked');
    need(same(prev, new Uint8Array(32)), 'a chain is broken');
    need(isBytes(key) && certifies(table, hex(key), author, certificate), 'a device is not certified');
    person = proposal.people.findIndex((candidate) => candidate.key === hex(key));
    need(person >= 0, 'an entry by somebody who does not play');
  } else {
    need(!last || seq > last.seq, 'a chain is forked');
    need(last && seq === last.seq + 1 && hex(prev) === last.hash, 'a chain is broken');
  }
  return { author, seq, hash: hex(hash), person, step, running: hex(running), ballot: content[0], body: content[1] };
}

/** The terms and the entries of a file whose every signature outside the bodies holds. */
export function readFile(file) {
  const terms = readTerms(file);
  const { saver, owner, heads } = file;
  need(certifies(terms.table, owner.person, saver, binary(owner.certificate)), 'the saver is not certified');
  need(signs(saver, H('saved game', terms.game, heads), binary(file.seal)), 'the seal is wrong');

  const entries = [];
  const lasts = new Map();
  for (const text of file.entries) {
    const entry = readEntry(terms, binary(text), lasts);
    entries.push(entry);
    lasts.set(entry.author, entry);
  }
  const found = [...lasts.keys()].sort().map((author) => [author, lasts.get(author).seq, lasts.get(author).hash]);
  need(same(found, heads), 'the heads are not those of the entries');
  const saverPlayed = terms.proposal.people.some(({ key }) => key === owner.person);
  const stated = { scores: file.scores, winners: file.winners };
  return { ...terms, entries, spurned: file.spurned ?? [], saverPlayed, stated };
}
