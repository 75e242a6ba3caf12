import * as v from 'valibot';
import { decode, encode, read } from '../crypto/encoding';
import type { Identity } from '../crypto/person';
import { same } from '../engine/plain';
import { LIMITS } from '../limits';
import { proposalSchema } from '../lobby/proposal';
import {
  fileReport,
  type Report,
  reportDigest,
  type SignedReport,
  signedReportSchema,
  signersOf,
} from '../lobby/results';
import type { Talk } from '../lobby/talk';
import type { Vault } from '../log/vault';
import type { OnlineGame } from './online-game';

const storedSchema = v.object({ format: v.literal(2), reports: v.array(signedReportSchema) });

function reportOf(game: OnlineGame): Report | undefined {
  const proposal = read(proposalSchema, game.terms.proposal);
  const me = game.player?.me.person;
  if (!proposal || me === undefined || proposal.people.length < 2) return undefined;
  const { outcome, referee } = game;
  const { people, seats, settings, series = null } = proposal;
  if (!outcome && game.standing() !== 'resigned') return undefined;
  // Of two people, one who resigns concedes at once, though the other may be away.
  const conceded = people.length === 2 ? [1 - me] : [];
  return {
    id: game.terms.id,
    game: settings.game,
    people: people.map(({ key, name }) => ({ key, name })),
    winners: outcome?.winners.flatMap((seat) => (seats[seat].bot ? [] : seats[seat].person)) ?? conceded,
    left: !outcome || referee.sitting.roster.members.some(({ resigned, replaced }) => resigned || replaced),
    series,
  };
}

/** Signs how each of our games ended, and keeps those reports on the lobby's open page, where standings are read from. */
export class Scorekeeper {
  /** The reports on the page when we last looked, so that an unchanged page costs nothing. */
  private looked: unknown;
  private reported: Report | undefined;

  private constructor(
    private readonly table: string,
    private readonly identity: Identity,
    private readonly talk: Talk,
    private readonly vault: Vault,
    private kept: SignedReport[],
  ) {}

  static async load(table: string, identity: Identity, talk: Talk, vault: Vault): Promise<Scorekeeper> {
    const stored = await vault.get('reports');
    return new Scorekeeper(table, identity, talk, vault, (stored && decode(storedSchema, stored)?.reports) ?? []);
  }

  /** Anybody can turn the page, so old reports are put back only between games. */
  async follow(game: OnlineGame | undefined, playing: boolean, caughtUp: boolean): Promise<void> {
    const { person } = this.identity;
    const report = game?.endedForUs ? reportOf(game) : undefined;
    const isNew = report !== undefined && !same(report, this.reported);
    if (playing || (!isNew && (!caughtUp || this.looked === this.talk.lobby.reports))) return;
    const { reports } = this.talk.lobby;
    const ours = new Map<string, SignedReport>();
    for (const signed of [...this.kept, ...reports.values()])
      if (signersOf(signed).includes(person.author)) fileReport(ours, signed);
    if (report && isNew) {
      const signature = person.sign(reportDigest(this.table, report));
      fileReport(ours, {
        report,
        signatures: report.people.map(({ key }) => (key === person.author ? signature : null)),
      });
    }
    for (const [name, signed] of reports) if (ours.has(name)) fileReport(ours, signed);
    const latest = [...ours].slice(-LIMITS.reports);
    const kept = latest.map(([, signed]) => signed);
    if (!same(kept, this.kept) || isNew) await this.vault.put('reports', encode({ format: 2, reports: kept }));
    Object.assign(this, { kept, looked: reports, reported: report ?? this.reported });
    const missing = latest.filter(([name, { signatures }]) =>
      signatures.some((signature, i) => signature && !reports.get(name)?.signatures[i]),
    );
    if (missing.length > 0)
      await this.talk.post({
        kind: 'reports',
        reports: missing.slice(0, LIMITS.reportsInEntry).map(([, signed]) => signed),
      });
  }
}
