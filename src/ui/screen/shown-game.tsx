import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import type { Tagged } from '../../engine/game';
import { sum } from '../../engine/lists';
import { placesOf } from '../../engine/places';
import { steadyNow } from '../../net/clock';
import type { TableSnapshot } from '../../online/snapshot';
import type { GameSnapshot } from '../../view/game-snapshot';
import { pictureOf } from '../../view/pictures';
import { SeatMark } from '../parts/icon';
import { Podium } from '../parts/podium';
import { Portrait } from '../parts/portrait';
import { partyRoundName } from '../parts/standings';
import { usePassed } from '../parts/steady';
import { settings, speedOf } from '../settings';
import { Canvas } from '../table/canvas';
import { scriptOf } from '../table/cueing';
import { useDirector } from '../table/directing';
import { statusLine } from '../table/status';
import { isolate } from '../voice';
import { useGameVoice, usePresentation, useWords } from '../words';
import { Way } from './between';
import { Others } from './others';

const QUIET = 4000;
const NOTHING: readonly never[] = [];

interface Shown {
  table: TableSnapshot;
  game: GameSnapshot;
  events: readonly Tagged[];
  views: readonly unknown[];
}

function Board({ table, events, views, presentation, ...props }: Shown & { presentation: Presentation }): VNode {
  const words = useWords();
  const { t, title, list, number, language, direction } = words;
  const voice = useGameVoice(
    presentation,
    props.game.seats.map(({ name, bot }) => ({
      name: name !== null && bot ? t('bot.stand-in', { name: isolate(name) }) : name,
    })),
  );
  const scene = sceneOf(presentation);
  const [director, game] = useDirector(scriptOf(scene, voice), props.game, { events, views, seat: null });
  const { showing, told } = director;
  const speed = speedOf(settings.value) * (showing?.haste ?? 1);
  const situation = useMemo(() => {
    const { view, onTurn } = game;
    const cue = showing?.cue ?? null;
    return {
      view,
      seat: null,
      onTurn,
      secret: null,
      moves: NOTHING,
      voice,
      language,
      direction,
      speed,
      cue,
      marks: NOTHING,
      hint: null,
    };
  }, [game, voice, speed]);
  // The scores follow the cue on show, so that they give nothing away before the table has told it.
  const scoreOf = (seat: number): number =>
    game.outcome?.scores[seat] ?? sum(presentation.narrator.score(game.view, seat, voice).map(({ points }) => points));
  const faceOf = (seat: number): VNode => {
    const { person } = game.seats[seat];
    return person ? <Portrait picture={pictureOf(table, person)} /> : <SeatMark seat={seat} />;
  };
  const latest = events
    .slice(Math.max(0, told - 9), showing?.told ?? told)
    .flatMap((event) => presentation.narrator.event(event, voice) ?? [])
    .at(-1);
  const isPlaying = game.onTurn.length > 0 && !game.outcome && !game.halt;
  // In a crowd a screen hears of some people only through their moves.
  const isQuiet = usePassed(useMemo(() => steadyNow() + QUIET, [events.length]));
  const away = game.seats.flatMap(({ away, bot }, seat) =>
    away && !bot && isQuiet && !game.outcome && !game.halt ? t('status.away', { name: voice.name(seat) }) : [],
  );
  // While cards are dealt between two moves, the last turn stays up.
  const turn = useRef(t(table.games.find(({ id }) => id === game.id)?.scores ? 'net.catching-up' : 'status.working'));
  if (!showing && isPlaying) turn.current = t('screen.turn', { names: list(game.onTurn.map(voice.name)) });
  else if (!showing && (game.outcome || game.halt)) turn.current = statusLine(words, voice, game, null);
  const vote = !game.outcome && !game.halt ? game.online?.vote : null;
  const voters = vote?.refusedBy.length === 0 ? vote.waitingFor.map(isolate) : [];
  const status = voters.length > 0 ? t('status.vote', { names: list(voters) }) : turn.current;
  return (
    <div class="shown">
      <div class="felt">
        <Canvas
          scene={scene}
          situation={situation}
          sending={false}
          director={director}
          handle={useRef(null)}
          handlers={{ aim() {}, drop() {}, skip: () => false }}
        />
        {game.outcome && game.outcome.winners.length > 0 && (
          <Podium
            people={(game.places ?? placesOf(game.outcome)).map((place, seat) => ({
              name: voice.name(seat),
              place,
              face: faceOf(seat),
            }))}
          />
        )}
      </div>
      <footer>
        <p role="status">{table.connection.progress === null ? status : t('net.catching-up')}</p>
        <p>{away.length > 0 ? away.join(' ') : latest !== turn.current && latest}</p>
      </footer>
      <aside>
        <h1>
          {title(game.game)}{' '}
          <span>{table.party && game.online?.inRound && partyRoundName(words, table.party.round, table.rounds)}</span>
        </h1>
        <ul class="players" aria-label={t('lobby.players')}>
          {game.seats.map((_, seat) => (
            <li key={voice.name(seat)} data-turn={game.onTurn.includes(seat)}>
              <SeatMark seat={seat} />
              <span>
                <bdi>{voice.name(seat)}</bdi>
              </span>
              <b>{game.forfeited ? '' : number(scoreOf(seat))}</b>
            </li>
          ))}
        </ul>
        <Others table={table} game={game} />
        <Way table={table} small />
      </aside>
    </div>
  );
}

/** One game, large and with its cues, beside the scores of the others. */
export function ShownGame(props: Shown): VNode | null {
  const presentation = usePresentation(props.game.game, props.game.version);
  return presentation ? <Board {...props} presentation={presentation} /> : null;
}
