import { COVERS } from '../../../scenes';
import type { TableCommand } from '../../online/host';
import type { TableSnapshot } from '../../online/snapshot';
import type { GameSnapshot } from '../../view/game-snapshot';
import { pictureOf } from '../../view/pictures';
import type { Client } from '../client';
import { Select } from '../parts/fields';
import { Late } from '../parts/late';
import type { Action } from '../parts/notice';
import { Champion, StandingsTable } from '../parts/standings';
import { type Ending, fileActions, hasFile, reviewable } from '../table/result';
import { isolate } from '../voice';
import type { Words } from '../words';
import { DealButton, GamesInPlay, isPartyOn, PartyWays } from './party';
import { playOnWithout, promptLine } from './prompt';
import type { SideTrip } from './side-trip';

interface Ended {
  words: Words;
  client: Client;
  table: TableSnapshot;
  game: GameSnapshot;
  send(command: TableCommand): void;
  onReplay(replay: SideTrip): void;
}

/** What comes after the game that has ended. Rematch accepts it, so it is named. */
function nextGame({ words, table, game }: Ended): string | null {
  const { t, list, title } = words;
  const { offer, settings, games, company, prompt, seats } = table;
  if (isPartyOn(table)) return null;
  const underWay = games.find(({ id }) => id !== game.id);
  if (underWay && game.online?.inRound) return null;
  if (underWay) return t('result.under-way', { game: title(underWay.game) });
  if (offer?.accepted && offer.waitingFor.length > 0)
    return t('prompt.starting', { names: list(offer.waitingFor.map(isolate)) });
  if (!company) return seats.some(({ me }) => me) ? promptLine(words, prompt) : null;
  if (!settings || (!offer && settings.game === game.game)) return null;
  return t(offer ? 'result.offered' : 'result.next', { game: title(settings.game) });
}

/** The same goes for its seats, unless they are as they were. */
function lineUp({ words: { t, list }, table, game }: Ended): string | null {
  const seats = table.seats.filter(({ playing }) => playing);
  const isSame = String(seats.map(({ id, bot }) => (bot ? '' : id))) === String(game.seats.map(({ person }) => person));
  if (!table.company || isSame || isPartyOn(table)) return null;
  return t('result.line-up', {
    names: list(seats.map(({ name, bot }) => (bot ? t('party.a-bot') : isolate(name ?? '')))),
  });
}

/** The result sheet's part that only an online table has. */
export function endingOf(ended: Ended): Ending {
  const { words, client, table, game, send, onReplay } = ended;
  const { t, title } = words;
  const { company, settings } = table;
  const mayDispute = game.online?.claim?.onUs && !game.online.claim.disputed;
  const party = table.party?.isRecent && (game.online?.inRound || isPartyOn(table)) ? table.party : null;
  const mayChoose = table.seats.some(({ me }) => me) && !table.elsewhere;
  const isTucked = party !== null && !mayDispute && (isPartyOn(table) || !table.offer);
  const when = (holds: unknown, label: string, command: TableCommand): Action[] =>
    holds ? [{ label, run: () => send(command) }] : [];
  return {
    note: [nextGame(ended), lineUp(ended)].filter(Boolean).join(' ') || null,
    first: party?.isOver && party.rows.length > 0 && <Champion table={table} party={party} />,
    more: (
      <>
        <GamesInPlay table={table} send={send} />
        <StandingsTable table={table} ofParty={party !== null} />
      </>
    ),
    isLed: table.deal !== null || party !== null,
    tucks: isTucked ? (isPartyOn(table) || table.deal ? 'actions' : 'all') : undefined,
    pictureOf: (person) => pictureOf(table, person),
    next: mayChoose && settings && (
      <>
        <div class="row end wrap">
          <Select
            label={t('result.choose')}
            value={settings.game}
            choices={COVERS.map(({ id }) => [id, title(id)] as const)}
            onChange={(id) => send({ kind: 'choose-game', game: id })}
          />
          <DealButton table={table} send={send} />
        </div>
        <p class="note" aria-live="polite">
          {isPartyOn(table) ? promptLine(words, table.prompt) : table.deal && t('party.afresh')}
        </p>
        <Late table={table} />
        <PartyWays table={table} send={send} />
      </>
    ),
    review: reviewable(client, (data, at) => onReplay({ kind: 'replay', data, at }), true),
    actions: [
      // Where it can't call a game, it leads to the lobby, which says why.
      ...when(mayChoose && !isPartyOn(table) && (company || !party), t('result.rematch'), {
        kind: 'rematch',
        company: company ?? undefined,
      }),
      ...when(mayDispute, t('claim.dispute'), { kind: 'dispute' }),
      ...playOnWithout(words, table, send),
      ...(hasFile(game) ? fileActions(words, client, game.game, (data) => onReplay({ kind: 'replay', data })) : []),
      ...when(true, t('result.lobby'), { kind: 'lobby' }),
    ],
  };
}
