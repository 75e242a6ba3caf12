import * as v from 'valibot';
import { LEVELS } from '../../bots/levels';
import { bytes, hexId, listOf, read } from '../../crypto/encoding';
import { verifySignature } from '../../crypto/signature';
import { storedNameSchema as nameSchema } from '../../dealer/names';
import type { Shelf } from '../../engine/playable';
import type { LogDocument } from '../../log/document';
import { consentTo, NO_CONSENT } from '../../room/consent';
import type { Terms } from '../dealer/terms';
import type { Author } from '../limits';
import { LIMITS } from '../limits';
import { type Carry, type Chair, playsSchema } from './bodies';
import { inCausalOrder } from './order';
import {
  acceptance,
  type Contract,
  type Format1Proposal,
  format1ProposalSchema,
  settingsSchema,
  termsOf,
  word,
} from './proposal';

const bodySchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('sit'), name: nameSchema, plays: listOf(word, 64), replaces: v.nullable(hexId) }),
  v.strictObject({ kind: v.literal('stand') }),
  v.strictObject({ kind: v.literal('settings'), settings: settingsSchema }),
  v.strictObject({ kind: v.literal('add-bot'), level: v.picklist(LEVELS) }),
  v.strictObject({ kind: v.literal('remove'), id: hexId }),
  v.strictObject({ kind: v.literal('propose'), proposal: format1ProposalSchema }),
  v.strictObject({ kind: v.literal('accept'), id: hexId, signature: bytes(64) }),
]);

export interface Format1Lobby {
  /** The lobby as it stood, to open format 2's with. Each place belongs to a device until its person claims it. */
  carry: Carry;
  names: Map<Author, string>;
  /** The games that all their people signed, newest first. */
  contracts: Contract[];
}

/** Reads a lobby of format 1, in which nobody writes any more. */
export function readFormat1Lobby(shelf: Shelf, { entries, place }: LogDocument): Format1Lobby {
  const carry: Carry = { kind: 'carry', settings: null, places: [], leftOut: [] };
  const names = new Map<Author, string>();
  const proposed = new Map<string, Terms<Format1Proposal>>();
  const signatures = new Map<string, Uint8Array>();
  for (const { author, hash, body: data } of inCausalOrder(entries)) {
    const body = read(bodySchema, data);
    const seated = carry.places.some(({ id }) => id === author);
    if (body?.kind === 'accept') {
      if (verifySignature(author, acceptance(body.id), body.signature))
        signatures.set(body.id + author, body.signature);
    } else if (body?.kind === 'propose') {
      const terms = termsOf(shelf, place.table, body.proposal);
      if (terms) proposed.set(terms.id, terms);
    } else if (body?.kind === 'sit' && !carry.leftOut.includes(author)) {
      names.set(author, body.name);
      const { name, plays } = body;
      const chair: Chair = {
        kind: 'person',
        id: author,
        device: author,
        name,
        plays: v.is(playsSchema, plays) ? plays : [],
        consent: NO_CONSENT,
        former: true,
      };
      seat(carry.places, chair, seated ? author : body.replaces);
    } else if (body?.kind === 'settings' && seated) carry.settings = body.settings;
    else if (body?.kind === 'add-bot' && seated && carry.places.length < LIMITS.people)
      carry.places.push({ kind: 'bot', id: hash, level: body.level, runner: author });
    else if ((body?.kind === 'stand' || body?.kind === 'remove') && seated) {
      const id = body.kind === 'remove' ? body.id : author;
      if (id !== author) carry.leftOut = [...carry.leftOut, id].slice(-LIMITS.authors);
      carry.places = carry.places.filter((chair) => chair.id !== id && (chair.kind !== 'bot' || chair.runner !== id));
    }
  }
  for (const chair of carry.places)
    if (chair.kind === 'person' && carry.settings) chair.consent = consentTo(carry.settings);
  const contracts = [...proposed.values()]
    .sort((a, b) => b.proposal.number - a.proposal.number || (a.id < b.id ? -1 : 1))
    .map((terms) => ({
      terms,
      signatures: terms.proposal.people.map(({ author }) => signatures.get(terms.id + author)),
    }))
    .filter((contract): contract is typeof contract & Contract => contract.signatures.every(Boolean));
  return { carry, names, contracts };
}

function seat(places: Chair[], chair: Chair, former: Author | null): void {
  const index = places.findIndex((place) => place.kind === 'person' && place.id === former);
  if (index < 0 && places.length >= LIMITS.people) return;
  places[index < 0 ? places.length : index] = chair;
  for (const place of places) if (place.kind === 'bot' && place.runner === former) place.runner = chair.id;
}
