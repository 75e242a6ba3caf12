import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { steadyNow } from '../../net/clock';
import type { TableSnapshot } from '../../online/snapshot';
import { Confirm } from '../parts/dialog';
import { roundName } from '../parts/standings';
import { SteadyButton, usePassed } from '../parts/steady';
import { isolate } from '../voice';
import { useWords, type Words } from '../words';
import { type LobbyProps, mayEndParty } from './lobby-props';

const INTRODUCTION = 9000;

export function isPartyOn({ party }: TableSnapshot): boolean {
  return party !== null && !party.isOver;
}

/** Which round this is, and who else is in our game. Null stands for a bot. */
export function dealtLine(words: Words, { party, rounds }: TableSnapshot, others: readonly (string | null)[]): string {
  const names = others.flatMap((name) => (name === null ? [] : isolate(name)));
  const round = roundName(words, party?.round ?? 1, rounds);
  return words.t(names.length > 0 ? 'party.with' : 'party.bye', {
    round,
    game: words.title(party?.game ?? ''),
    names: words.list(names),
  });
}

/** The introduction makes way for every cue, and must not begin again after each. */
let introduced = { game: '', left: 0 };

/** A game of a round begins with no press, so it says for a while whom it is with. */
export function RoundIntroduction({ table }: Pick<LobbyProps, 'table'>): VNode | null {
  const words = useWords();
  const { game, party } = table;
  if (game && introduced.game !== game.id) introduced = { game: game.id, left: INTRODUCTION };
  const [own, until] = useMemo(() => [introduced, steadyNow() + introduced.left] as const, [game?.id]);
  useLayoutEffect(() => () => void Object.assign(own, { left: until - steadyNow() }), [own]);
  const isOld = usePassed(until);
  const ours = party?.tables.find((one) => one.ours && one.state === 'playing');
  if (isOld || !game || game.outcome || game.halt || !ours || game.online?.role !== 'playing') return null;
  const others = game.seats.flatMap(({ name }, seat) => (seat === game.seat ? [] : [name]));
  return (
    <p class="introduction" aria-live="polite">
      {dealtLine(words, table, others)}
    </p>
  );
}

/** Deals a round, with or without those who are away. If that would leave out people who are still playing, it asks first. */
export function DealButton({ table, send }: LobbyProps): VNode | null {
  const { t, list } = useWords();
  const [asking, setAsking] = useState<string[]>();
  const { deal, dealt } = table;
  if (!deal || dealt) return null;
  const run = (without: string[]): void => send({ kind: 'deal', after: deal.after, without });
  const label = t(deal.after > 0 ? 'party.next' : 'party.everyone');
  const isEarly = deal.after > 0 && deal.without.length > 0;
  const press = isEarly ? setAsking : run;
  const away = deal.away.map(({ id }) => id);
  return (
    <>
      <SteadyButton after={deal.after} class={isEarly ? 'large' : 'primary large'} onClick={() => press([])}>
        {label}
      </SteadyButton>
      {away.length > 0 && (
        <SteadyButton after={away.join()} class="deal-without" onClick={() => press(away)}>
          {t('party.deal-without', { names: list(deal.away.map(({ name }) => isolate(name))), count: away.length })}
        </SteadyButton>
      )}
      {asking && isEarly && (
        <Confirm
          action={label}
          question={t('party.next.confirm', { names: list(deal.without.map(isolate)), count: deal.without.length })}
          onYes={() => run(asking)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

/** The rarer things that anybody at a party can do. */
export function PartyWays({ table, send }: LobbyProps): VNode | null {
  const { t } = useWords();
  const [ending, setEnding] = useState(false);
  const resting = table.seats.some((seat) => seat.me && seat.resting);
  if (!mayEndParty(table) && !resting) return null;
  return (
    <div class="row wrap party-ways">
      <SteadyButton
        after={resting}
        class={resting ? 'primary' : 'quiet'}
        onClick={() => send({ kind: 'rest', resting: !resting })}
      >
        {t(resting ? 'party.rejoin' : 'party.rest')}
      </SteadyButton>
      {mayEndParty(table) && (
        <SteadyButton class="quiet" onClick={() => setEnding(true)}>
          {t('party.end')}
        </SteadyButton>
      )}
      {ending && (
        <Confirm
          action={t('party.end')}
          question={t('party.end.confirm')}
          onYes={() => send({ kind: 'end-party' })}
          onClose={() => setEnding(false)}
        />
      )}
    </div>
  );
}

export function GamesInPlay({ table, send, framed }: LobbyProps & { framed?: boolean }): VNode | null {
  const { t, title, list } = useWords();
  const games = table.games.filter(({ id }) => framed || id !== table.game?.id);
  if (games.length === 0) return null;
  return (
    <section class={framed ? 'sheet' : undefined}>
      {framed ? <h2>{t('lobby.games')}</h2> : <h3>{t('lobby.games')}</h3>}
      <ul class="people" aria-label={t('lobby.games')}>
        {games.map(({ id, game, names }) => (
          <li key={id}>
            <span class="grow" id={`game-${id}`}>
              <b>{title(game)}</b> <small>{list(names.map(isolate))}</small>
            </span>
            <button type="button" aria-describedby={`game-${id}`} onClick={() => send({ kind: 'watch', game: id })}>
              {t('lobby.watch')}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
