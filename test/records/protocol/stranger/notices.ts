// "Entries that answer no step", and the conflicts of "The end".
import { H, hex, isCount, need, needFields } from './encoding.ts';
import { pledges } from './file.ts';

export const LEAVINGS = ['quit', 'claim', 'concede'];

const NOTICES = new Map([
  ['wish', { fields: ['target'] }],
  ['demur', { fields: ['target'] }],
  ['no', { fields: [] }],
  ['lock', { fields: ['target'] }],
  ['back', { fields: ['drops', 'signature'], words: (e) => ['back', e.body.drops] }],
  ['leave', { fields: ['how', 'signature'], words: (e) => [e.body.how] }],
  ['dispute', { fields: ['signature'], words: () => ['dispute'] }],
]);

export const isNotice = (entry) => NOTICES.has(entry.body?.kind);
export const isVote = (entry) => entry.body?.kind === 'lock' || entry.body?.kind === 'no';

export function checkNotice(saved, entry) {
  const { body, person } = entry;
  const { fields, words } = NOTICES.get(body.kind);
  needFields(body, 'kind', ...fields);
  if ('target' in body) need(isCount(body.target) && body.target < saved.proposal.people.length, 'no such target');
  if ('how' in body) need(LEAVINGS.includes(body.how), 'no such way to leave');
  if (words) need(pledges(saved, person, words(entry), body.signature), `the pledge of a ${body.kind} is wrong`);
}

/** Equal for two votes that say the same. */
export const voteOf = ({ body, running }) => (body.kind === 'no' ? 'no' : `${body.target} ${running}`);

function conflict(a, b) {
  if (isVote(a) && isVote(b)) return a.ballot === b.ballot && voteOf(a) !== voteOf(b);
  if (isNotice(b)) return false;
  if (a.body?.kind === 'lock') return b.step > a.step && b.ballot <= a.ballot;
  const oneSlot = !isNotice(a) && a.running === b.running && a.body?.seat === b.body?.seat;
  return oneSlot && hex(H('body', a.body)) !== hex(H('body', b.body));
}

export const hasConflict = (entries) =>
  entries.some((a) => entries.some((b) => a !== b && a.person === b.person && conflict(a, b)));
