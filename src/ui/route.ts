import * as v from 'valibot';
import { type Invitation, makeCode, makeFragment, parseInvitation } from '../net/code';
import type { LocalSetup, Opening } from '../worker/messages';
import { Store } from './store';

export type Route =
  { kind: 'home'; fault?: 'code/length' | 'code/character' } | { kind: 'rules' | 'learn'; game: string } | Opening;

/** What the next route needs beyond its address. It is never in the address, so a reload doesn't do it twice. */
let prepared: Route | undefined;

const CREATION = 'dorehami/creating';
const creationSchema = v.object({ code: v.string(), game: v.string(), name: v.string() });

/** A new table is stored only once its Worker has loaded. Until then the tab remembers it, so a reload loses nothing. */
function creationOf(code: string): { game: string; name: string } | undefined {
  try {
    const creation = v.parse(creationSchema, JSON.parse(sessionStorage.getItem(CREATION) ?? ''));
    return creation.code === code ? creation : undefined;
  } catch {
    return undefined;
  }
}

function rememberCreation(creation: v.InferOutput<typeof creationSchema> | null): void {
  try {
    sessionStorage.setItem(CREATION, JSON.stringify(creation));
  } catch {
    // With storage blocked, nothing outlasts a reload anyway.
  }
}

export function forgetCreation(): void {
  rememberCreation(null);
}

function current(): Route {
  const ready = prepared;
  prepared = undefined;
  if (ready) return ready;
  const [, page, id] = /^#(local|rules|learn)\/([\w-]+)$/.exec(location.hash) ?? [];
  if (page === 'local') return { kind: 'local', id };
  if (page === 'rules' || page === 'learn') return { kind: page, game: id };
  if (location.hash === '' || location.hash === '#replay') return { kind: 'home' };
  const invitation = parseInvitation(location.href);
  if (typeof invitation === 'string') return { kind: 'home', fault: invitation };
  // The private part of a seat link must not stay in the address bar, from where it might be passed on.
  history.replaceState(history.state, '', makeFragment({ code: invitation.code }));
  return { kind: 'online', ...invitation, create: creationOf(invitation.code) };
}

export const route = new Store(current());
addEventListener('hashchange', () => route.set(current()));

function go(fragment: string, next: Route): void {
  // The second half of a double tap comes before the first has taken effect.
  if (prepared) return;
  prepared = next;
  if (location.hash === fragment) route.set(current());
  else location.hash = fragment;
}

function newCode(): string {
  return makeCode(crypto.getRandomValues(new Uint8Array(12)));
}

export function linkTo(invitation: Invitation): string {
  return `${location.origin}${location.pathname}${makeFragment(invitation)}`;
}

export function openTable(game: string, name: string): void {
  const code = newCode();
  if (!prepared) rememberCreation({ code, game, name });
  go(makeFragment({ code }), { kind: 'online', code, create: { game, name } });
}

export function joinTable(invitation: Invitation): void {
  go(makeFragment({ code: invitation.code }), { kind: 'online', ...invitation });
}

export function playLocally(create: LocalSetup): void {
  const id = `local-${newCode()}`;
  go(`#local/${id}`, { kind: 'local', id, create });
}

export function watchReplay(data: Uint8Array): void {
  go('#replay', { kind: 'replay', data });
}
