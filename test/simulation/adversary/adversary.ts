// One cheat, with spare devices and a made-up watcher. It knows no tricks: it puts together anything that can be signed or
// sent, from the grammar of entries and from all that it has seen, and shows it to whomever it likes.
import { decode as decodeAny } from 'cborg';
import { PARTINGS } from '../../../src/agreement/acts';
import { encode } from '../../../src/crypto/encoding';
import { makeCommit, makePlayed } from '../../../src/dealer/choosing';
import { resultOf } from '../../../src/dealer/result';
import { range } from '../../../src/engine/lists';
import { pick } from '../../../src/engine/random';
import { wrap } from '../../../src/online/parcel';
import { nextOffer } from '../../../src/room/offer';
import { now, puppetOf, recordOf, sign, spareKey, tell } from '../kit';
import { deviceOf, refereeOf, shown } from '../tables';

const REMEMBERED = 300;

export class Adversary {
  /** Every entry that it has signed by hand, and how often it has done each kind of thing. */
  forged = [];
  deeds = new Map();
  #messages = [];
  #records = [];
  #parcels = [];
  #moments = new Map();
  #heads = new Map();
  #withholds = () => false;

  /** `guest` is its own browser, which plays honestly except in what it keeps from whom. `boldness` is from 0 to 3. */
  constructor(room, guest, watcher, random, boldness) {
    Object.assign(this, { room, guest, watcher, random, boldness });
    // Its clock may stand still, so that it says the same twice.
    if (boldness % 2 === 0) guest.table.host.world.date = () => 0;
    const { mesh, journal, presence } = guest.table.network;
    const [send, receive] = [mesh.send.bind(mesh), journal.receive.bind(journal)];
    mesh.send = (to, message) => {
      this.#remember(this.#messages, message);
      if (!this.#withholds(to, message)) send(to, message);
    };
    this.send = send;
    const hear = presence.receive.bind(presence);
    presence.receive = (from, message, needed) => {
      if (message?.kind === 'call') this.#remember(this.#parcels, message.parcel);
      return hear(from, message, needed);
    };
    // Its browser would take its own forgeries for another tab's, and stop.
    journal.receive = (from, message) => {
      this.#remember(this.#messages, message);
      if (!this.#heads.has(`${message.document} ${deviceOf(guest)}`)) receive(from, message);
    };
  }

  get others() {
    return this.room.guests.filter((other) => other !== this.guest && other !== this.watcher);
  }

  /** Lets everything through from now on. */
  relent() {
    this.#withholds = () => false;
  }

  act() {
    const { random, guest, room } = this;
    for (const { item: _, ...record } of guest.table.room.records.all) this.#remember(this.#records, record);
    for (const other of room.guests)
      if (shown(other)?.id === shown(guest)?.id && shown(other)) this.#note(now(other), shown(other).id);
    const deeds = [
      'withhold',
      'record',
      'message',
      'relay',
      'call',
      ...(shown(guest) && guest.table.game.plays ? ['entry', 'entry', 'entry', 'entry', 'result', 'show'] : []),
    ];
    const deed = pick(deeds, random);
    this.deeds.set(deed, (this.deeds.get(deed) ?? 0) + 1);
    this[deed]();
  }

  withhold() {
    const { random } = this;
    const victims = this.#some().map(deviceOf);
    const [kind, share] = [pick([undefined, 'update', 'items', 'supplied'], random), pick([0, 50, 100], random)];
    this.#withholds = (to, message) => victims.includes(to) && (!kind || message.kind === kind) && random(100) < share;
  }

  entry() {
    const { random, guest, boldness } = this;
    const { id, document } = guest.table.game;
    const signers = [spareKey(guest, 0), spareKey(guest, random(3)), this.watcher.table.identity.device];
    const signer = pick(boldness > 2 ? [...signers, guest.table.identity.device] : signers, random);
    const chain = this.#heads.get(`${id} ${signer.key}`) ?? [...document.chain(signer.key)];
    const moments = this.#moments.get(id) ?? [now(guest)];
    const open = this.others.flatMap((other) => (shown(other)?.id === id ? now(other) : []));
    const moment = pick(random(3) > 0 && open.length > 0 ? open : moments, random);
    const at = { ...moment, ballot: Math.max(0, moment.ballot + pick([0, 0, 0, 0, 1, -1], random)) };
    const place = boldness > 2 && random(4) === 0 ? random(chain.length + 1) : chain.length;
    const entry = sign(guest, this.#body(), { at, signer, head: chain[place - 1] ?? null });
    this.#heads.set(`${id} ${signer.key}`, [...chain.slice(0, place), entry]);
    this.forged.push({ id, entry });
    this.#show(id, random(4) > 0 ? [...chain.slice(0, place), entry] : [entry]);
  }

  /** Shows any part of what anybody has signed in a game. */
  show() {
    const { id, document } = this.guest.table.game;
    const all = [...document.entries, ...this.forged.flatMap((one) => (one.id === id ? one.entry : []))];
    this.#show(id, all.filter(() => this.random(2)).slice(-30));
  }

  record() {
    const { random, guest } = this;
    const signer = random(2) ? guest.table.identity : puppetOf(guest, random(4));
    const { offer, next } = guest.table.room.view;
    const settings = { ...offer.settings, standIns: random(2) === 0, clock: pick([0, 60, 300], random) };
    const fresh = {
      offer: nextOffer(offer, [offer], { settings }),
      consent: { standIns: true, clock: 1 },
      calls: next ? { company: next.company, at: next.terms.proposal.at } : null,
      accepts: next?.terms.id ?? null,
      game: next ? { proposal: { ...next.terms.proposal, settings }, joined: 1, state: 'playing', shown: true } : null,
    };
    const fields = ['name', 'plays', 'consent', 'offer', 'nonce', 'calls', 'accepts', 'game', 'lines', 'busy'].filter(
      () => random(3) === 0,
    );
    const changes = Object.fromEntries(
      fields.map((field) => [field, random(2) && field in fresh ? fresh[field] : pick(this.#records, random)[field]]),
    );
    const record = recordOf(guest, signer === guest.table.identity ? changes : { ...changes, sitting: null }, signer);
    if (signer === guest.table.identity) guest.table.store.take({ device: null, isPlayer: true }, [record], []);
    this.#tell({ kind: 'items', records: [record], results: [], last: random(2) === 0 });
  }

  /** The result that its own log would give with one more notice of its own, perhaps altered. */
  result() {
    const { guest, random } = this;
    const referee = refereeOf(guest).again({});
    referee.add(
      sign(
        guest,
        { kind: 'leave', how: this.boldness > 0 ? pick(PARTINGS, random) : 'quit' },
        { signer: spareKey(guest, 'result') },
      ),
    );
    const result = resultOf(referee);
    if (result)
      this.#tell({
        kind: 'items',
        records: [],
        results: [encode(random(2) ? result : this.#mutated(result))],
        last: false,
      });
  }

  message() {
    const message = pick(this.#messages, this.random);
    if (message) this.#tell(this.random(2) ? message : this.#mutated(message));
  }

  /** Asks anybody whether they are there, and passes on what anybody has ever answered. */
  call() {
    const { address, identity, network } = this.guest.table;
    const asking = { asks: this.#some().map(deviceOf), echo: network.presence.rollCall.echo, at: 0 };
    for (const parcel of [
      wrap(address.table, identity.device, asking),
      ...this.#parcels.filter(() => this.random(2)).slice(-8),
    ])
      this.#tell({ kind: 'call', parcel, passed: false });
  }

  /** Publishes any earlier event again. */
  relay() {
    const [relay] = this.room.relays;
    const events = relay?.heard.filter(({ text }) => text.startsWith('["EVENT"')) ?? [];
    this.socket ??= relay?.dial(-1, { opened() {}, received() {}, closed() {} });
    for (const _ of range(Math.min(5, events.length))) this.socket.send(pick(events, this.random).text);
  }

  #body() {
    const { random, guest, boldness } = this;
    const { deal, said, steps } = refereeOf(guest);
    const { me } = guest.table.game.player;
    const target = random(deal.members.length);
    const move = pick(shown(guest).moves, random);
    const seat = shown(guest).seat;
    const votes = [
      { kind: 'wish', target },
      { kind: 'wish', target },
      { kind: 'lock', target },
      { kind: 'lock', target },
      { kind: 'no' },
      { kind: 'demur', target },
    ];
    const notices = [
      { kind: 'leave', how: pick(PARTINGS, random) },
      { kind: 'dispute' },
      { kind: 'back', drops: random(2) },
    ];
    const answers = [
      () => pick([...said.values()], random)?.body ?? null,
      () => this.#mutated(pick([...said.values()], random)?.body ?? null),
      () => ({ kind: pick(['wait', 'claim'], random), seat: random(deal.terms.proposal.seats.length) }),
      () => (move ? { kind: 'move', ...makePlayed(deal, me, me.person, seat, move) } : null),
      () => (move ? makeCommit(deal, me, me.person, seat, move) : null),
      () =>
        steps.slots.some(({ person }) => person === me.person) && steps.task.purpose !== 'reveal'
          ? (steps.task.answer?.(me, { person: me.person }) ?? null)
          : null,
    ];
    const kind = pick([votes, votes, notices, answers].slice(0, boldness + 2), random);
    return kind === answers ? pick(answers, random)() : pick(kind, random);
  }

  /** A copy with one part, at any depth, replaced. */
  #mutated(value) {
    const { random } = this;
    const change = (part) => {
      if (part instanceof Uint8Array)
        return random(2) ? part.slice(1) : part.map((byte, i) => (i === 0 ? byte ^ 1 : byte));
      const keys = part && typeof part === 'object' ? Object.keys(part) : [];
      if (keys.length === 0 || random(8) === 0) return pick([0, 1, 2, 2 ** 48, null, true, '', []], random);
      const key = pick(keys, random);
      return Object.assign(part, { [key]: change(part[key]) });
    };
    return change(decodeAny(encode(value)));
  }

  #some() {
    return this.others.filter(() => this.random(3) > 0);
  }

  #tell(message) {
    for (const to of this.#some())
      this.random(3) > 0 ? this.send(deviceOf(to), message) : tell(this.watcher, to, message);
  }

  #show(document, entries) {
    for (const to of this.#some())
      for (const { bytes } of entries) this.send(deviceOf(to), { kind: 'rival', document, entry: bytes });
  }

  #note(moment, id) {
    const moments = this.#moments.get(id) ?? [];
    if (!moments.some(({ running, ballot }) => running === moment.running && ballot === moment.ballot))
      this.#moments.set(id, [...moments, moment]);
  }

  #remember(list, item) {
    list[list.length < REMEMBERED ? list.length : this.random(REMEMBERED)] = item;
  }
}
