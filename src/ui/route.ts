import * as v from 'valibot';
import { type Invitation, makeCode, makeFragment, parseInvitation } from '../net/code';
import type { LocalSetup, Opening } from '../worker/messages';
import { Store } from './store';
import { tabMemory } from './tab-memory';

export type Route =
  | { kind: 'home'; fault?: 'code/length' | 'code/character' }
  | { kind: 'rules' | 'learn'; game: string }
  | { kind: 'profile' | 'challenge'; text: string }
  | Exclude<Opening, { kind: 'archive' | 'review' | 'second-try' | 'moving' }>;

export const CHALLENGE = '#challenge/';

/** What the next route needs beyond its address. It is never in the address, so a reload doesn't do it twice. */
let prepared: Route | undefined;

/** A new table is stored only once its Worker has loaded. Until then the tab remembers it, so a reload loses nothing. */
const creation = tabMemory('creating', v.object({ code: v.string(), game: v.string(), name: v.string() }));
/** The fragment of the table at which the replay of an unkept file was opened. */
export const replayOrigin = tabMemory('replay-origin', v.string());

export function forgetCreation(): void {
  creation.set(null);
}

function current(): Route {
  const ready = prepared;
  prepared = undefined;
  if (ready) return ready;
  const [, page, id] = /^#(local|replay|rules|learn)\/([\w-]+)$/.exec(location.hash) ?? [];
  if (page === 'local' || page === 'replay') return { kind: page, id };
  if (location.hash === '#replay') return { kind: 'replay' };
  if (page === 'rules' || page === 'learn') return { kind: page, game: id };
  if (location.hash === '') return { kind: 'home' };
  if (location.hash.startsWith(CHALLENGE)) return { kind: 'challenge', text: location.hash.slice(CHALLENGE.length) };
  const moved = /^#me\/([\w-]*)/.exec(location.hash)?.[1];
  if (moved !== undefined) {
    // Whoever has this can see the cards, so it leaves the address bar at once.
    history.replaceState(history.state, '', '#');
    return { kind: 'profile', text: moved };
  }
  const invitation = parseInvitation(location.href);
  if (typeof invitation === 'string') return { kind: 'home', fault: invitation };
  // The private part of a seat link must not stay in the address bar, from where it might be passed on.
  history.replaceState(history.state, '', makeFragment({ code: invitation.code, screen: invitation.screen }));
  const created = creation.get();
  return { kind: 'online', ...invitation, create: created?.code === invitation.code ? created : undefined };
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

export function goHome(): void {
  if (location.hash === '') route.set({ kind: 'home' });
  else location.hash = '';
}

export function openTable(game: string, name: string): void {
  const code = newCode();
  if (!prepared) creation.set({ code, game, name });
  go(makeFragment({ code }), { kind: 'online', code, create: { game, name } });
}

export function joinTable(invitation: Invitation): void {
  go(makeFragment({ code: invitation.code, screen: invitation.screen }), { kind: 'online', ...invitation });
}

export function playLocally(create: LocalSetup, id = `local-${newCode()}`): void {
  go(`#local/${id}`, { kind: 'local', id, create });
}

export function watchReplay(data: Uint8Array, at?: Extract<Opening, { kind: 'replay' }>['at']): void {
  replayOrigin.set(location.hash || null);
  go('#replay', { kind: 'replay', data, at });
}
