// Four simulated phones play Smash Up. Each has a clock of its own, which its real work moves on as a phone's would.
import { BEAT } from '../scenes/common/cue';
import { shotsOf } from '../scenes/common/director';
import { cues } from '../scenes/smash-up/cues';
import { en } from '../scenes/smash-up/texts.en';
import { chooseMove } from '../src/bots/bot';
import { range, sum } from '../src/engine/lists';
import { seededRandom } from '../src/engine/random';
import { findGame, GAMES } from '../src/games';
import { CARD_SETS } from '../src/games/smash-up/card-sets';
import { makeVoice } from '../src/ui/voice';
import { EventFeed } from '../src/view/event-feed';
import { multiplication } from './dealing';
import { sealedSeats } from './seats';
import { cpu, median, sized } from './statistics';

const PHONE_MULTIPLICATION = 0.3;
const ONE_WAY = 50;
const voice = makeVoice('en', en, ['A', 'B', 'C', 'D']);
const script = (event, context) => cues(CARD_SETS.at(-1), event, { ...context, voice });

class Phones {
  constructor(seed) {
    Object.assign(this, sealedSeats('smash-up', 4, seed, { staged: true }));
    this.phones = this.games.map(() => ({ clock: 0, feed: new EventFeed(), events: [], views: [], heard: [] }));
  }

  charge(seat, work) {
    const started = cpu();
    const result = work();
    this.phones[seat].clock += (cpu() - started) * this.slowness;
    return result;
  }

  /** What the table's Worker does when something arrives: tell the page, and write whatever is asked of it. */
  round(seat, inbox) {
    const [game, phone] = [this.games[seat], this.phones[seat]];
    for (const _ of range(20)) {
      const shown = this.charge(seat, () => {
        game.advance();
        return phone.feed.trim(game.snapshot(), game.backstage());
      });
      for (const [i, event] of shown.events.entries()) {
        phone.events[shown.eventsFrom + i] = event;
        phone.views[shown.eventsFrom + i] = shown.footage.views.at(i - shown.events.length);
        phone.heard[shown.eventsFrom + i] ??= phone.clock;
      }
      phone.offered = shown.onTurn.includes(seat) && shown.moves.length > 0 ? (phone.offered ?? phone.clock) : null;
      const entry = this.charge(seat, () => this.write(seat));
      if (!entry) return;
      for (const to of range(4)) if (to !== seat) inbox.push({ to, at: phone.clock + ONE_WAY, entry });
    }
  }

  /** Runs until every phone is idle. Whatever can begin soonest goes first. */
  settle(seats) {
    const { phones } = this;
    this.slowness = PHONE_MULTIPLICATION / multiplication();
    const now = Math.max(...phones.map(({ clock }) => clock));
    for (const phone of phones) Object.assign(phone, { clock: now, offered: null });
    const inbox = [];
    for (const seat of seats) this.round(seat, inbox);
    for (let delivered = 0; inbox.length > 0 && delivered < 2000; delivered++) {
      const begins = ({ to, at }) => Math.max(at, phones[to].clock);
      const next = inbox.reduce((first, other) => (begins(other) < begins(first) ? other : first));
      inbox.splice(inbox.indexOf(next), 1);
      phones[next.to].clock = begins(next);
      this.charge(next.to, () => this.games[next.to].document.admit(next.entry.bytes, 'peer'));
      this.round(next.to, inbox);
    }
  }
}

/** From a capture's first cue until this seat may move, beside its cues alone. A cue can't begin before its event is known. */
function waitAfter({ events, views, heard, offered }, seat, from) {
  const lengths = range(events.length - from, from).map(
    (index) => BEAT * sum(shotsOf(script, { events, views, seat }, index).map(({ cue }) => cue.beats)),
  );
  const shown = lengths.reduce((time, length, i) => Math.max(time, heard[from + i]) + length, 0);
  return { wait: Math.max(shown, offered) - heard[from], cues: sum(lengths), dealing: offered - heard[from] };
}

function* captures(seed) {
  const table = new Phones(seed);
  const random = seededRandom(seed);
  table.settle(range(4));
  for (let moves = 0, from = 0; moves < 2000; moves++) {
    const seat = table.phones.findIndex(({ offered }) => offered !== null);
    if (seat < 0) return;
    const { events } = table.phones[seat];
    const capture = events.findIndex(({ kind }, index) => index >= from && kind === 'captured');
    if (capture >= 0) yield waitAfter(table.phones[seat], seat, capture);
    from = events.length;
    const { position, sight } = table.games[seat].backstage();
    const move = chooseMove({ ...findGame(GAMES, 'smash-up'), position, seat, sight }, 'easy', random);
    table.games[seat].obey({ kind: 'move', move });
    table.settle([seat]);
  }
}

export async function* measure() {
  const all = sized(
    () => range(4, 1).flatMap((seed) => [...captures(seed)]),
    () => [captures(1).next().value],
  )();
  const worst = all.reduce((a, b) => (a.wait / a.cues >= b.wait / b.cues ? a : b));
  const seconds = (field) => `${(median(all.map((one) => one[field])) / 1000).toFixed(1)} s`;
  const slowest = (Math.max(...all.map(({ dealing }) => dealing)) / 1000).toFixed(1);
  yield {
    what: 'Capture to the next move on four phones, over the capture’s own cues: the worst',
    value: worst.wait / worst.cues,
    atMost: 1.25,
    from: `${all.length} captures; median cues ${seconds('cues')}, dealing ${seconds('dealing')} and at most ${slowest} s`,
  };
}
