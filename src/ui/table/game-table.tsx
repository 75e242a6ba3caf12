import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import { type Face, HIDDEN, type Tagged } from '../../engine/game';
import type { ChatLine, GameSnapshot } from '../../play/snapshot';
import { Log } from '../parts/chat';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import { TopBar } from '../parts/top-bar';
import { settings, speedOf } from '../settings';
import { useStore } from '../store';
import { isolate } from '../voice';
import { useGameVoice, usePresentation, useWords } from '../words';
import { Canvas } from './canvas';
import { FairPlayButton } from './fair-play';
import { useHistory } from './history';
import { describeCard, TableInWords } from './in-words';
import { type Coaching, LessonBar } from './lesson';
import { Moves } from './moves';
import { type Ending, Result } from './result';
import { seatLabel, statusLine } from './status';
import { useTurnCue } from './turn-cue';

interface GameTableProps {
  game: GameSnapshot;
  events: readonly Tagged[];
  onMove(move: Tagged): void;
  ending: Ending;
  notices?: ComponentChildren;
  tools?: ComponentChildren;
  extras?: ComponentChildren;
  overlay?: ComponentChildren;
  chat?: { panel: ComponentChildren; last: ChatLine | undefined };
  coaching?: Coaching;
  replay?: { status: string; controls: ComponentChildren; sides: ComponentChildren };
}

function Table({ presentation, ...props }: GameTableProps & { presentation: Presentation }): VNode {
  const { game, events, chat, replay } = props;
  const { narrator } = presentation;
  const scene = sceneOf(presentation);
  const { view, seat } = game;
  const words = useWords();
  const { t, language, direction } = words;
  const voice = useGameVoice(presentation, game.seats);
  // The history keeps plain names, since it also tells of what a player did before a bot stood in.
  const tableVoice = useGameVoice(
    presentation,
    game.seats.map(({ name, bot }) => ({
      name: name !== null && bot ? t('bot.stand-in', { name: isolate(name) }) : name,
    })),
  );
  const speed = speedOf(useStore(settings));
  const history = useHistory(presentation, voice, events);
  const [answered, setAnswered] = useState<GameSnapshot>();
  const [held, setHeld] = useState<Face | null>(null);
  const [listed, setListed] = useState(false);
  const [panelOpen, setPanelOpen] = useState(false);
  const [lastRead, setLastRead] = useState(chat?.last?.id);

  const coach = props.coaching?.(game);
  // A move is taken off the table as soon as it is made, so a double click can't make a second.
  const moves = useMemo(() => (answered === game ? [] : (coach?.moves ?? game.moves)), [game, answered, coach?.text]);
  const ours = seat !== null && game.onTurn.includes(seat) && game.moves.length > 0;
  const called = useTurnCue(game, ours);
  const play = (move: Tagged): void => {
    setAnswered(game);
    setListed(false);
    coach?.onMove?.();
    props.onMove(move);
  };
  const togglePanel = (): void => {
    setPanelOpen(!panelOpen);
    setLastRead(chat?.last?.id);
  };

  const moment = useMemo(
    () => ({
      view,
      seat,
      onTurn: game.onTurn,
      secret: game.secret,
      moves,
      voice: tableVoice,
      language,
      direction,
      speed,
    }),
    [game, moves, tableVoice, speed],
  );
  const label = (move: Tagged): string => narrator.move(move, view, seat ?? 0, voice);
  const choices = moves.map((move) => ({ move, label: label(move), prominent: scene.hasButton(move, view) }));
  const hint = game.local?.hint;
  const aside =
    held !== null && held !== HIDDEN
      ? describeCard(narrator, held, voice)
      : hint
        ? t('table.hinted', { move: label(hint) })
        : null;

  return (
    <div class={ours && answered !== game ? 'game ours' : 'game'} data-called={called} data-animated={speed > 0}>
      <TopBar game={game.game} version={game.version} extras={props.extras}>
        {props.tools}
        {!replay && <FairPlayButton online={game.online} />}
        <IconButton
          class={panelOpen || chat?.last?.id === lastRead ? 'panel-toggle' : 'panel-toggle unread'}
          icon={ICONS.talk}
          label={t('table.panel')}
          pressed={panelOpen}
          onClick={togglePanel}
        />
      </TopBar>
      <main>
        <div class="felt">
          <Canvas scene={scene} moment={moment} events={events} handlers={{ play, hold: setHeld }} />
          {props.overlay}
          {(game.outcome || game.halt) && (
            <Result game={game} presentation={presentation} voice={voice} ending={props.ending} takesFocus={!replay} />
          )}
        </div>
        <div class="notices">{props.notices}</div>
        <div class="dock">
          {coach && <LessonBar coach={coach} />}
          <div class={aside ? 'says reading' : 'says'}>
            <p role="status">
              {replay?.status ??
                statusLine(words, voice, game, ours ? narrator.prompt(view, seat, voice, game.moves) : null)}
            </p>
            <p class="latest" aria-live={aside ? 'polite' : 'off'}>
              {aside ?? (game.outcome ? '' : history.last)}
            </p>
          </div>
          {replay?.controls ?? (
            <div class="choices">
              <Moves choices={choices} listed={listed} onMove={play} />
              <IconButton
                icon={ICONS.list}
                label={t('table.list-moves')}
                pressed={listed}
                onClick={() => setListed(!listed)}
              />
            </div>
          )}
        </div>
        <div class={panelOpen ? 'panel open' : 'panel'}>
          {replay?.sides}
          {game.seats.map(
            ({ name, runner }, other) =>
              name !== null &&
              runner !== null && (
                <p key={other} class="note">
                  {seatLabel(words, voice, game.seats, other)}
                </p>
              ),
          )}
          <h2>{t('table.history')}</h2>
          <Log label={t('table.history')}>{history.lines}</Log>
          {chat?.panel}
        </div>
        <TableInWords game={game} narrator={narrator} voice={voice} tableVoice={tableVoice} />
      </main>
    </div>
  );
}

/** Any game's table: the canvas, and beside it the same game in words and buttons. */
export function GameTable(props: GameTableProps): VNode {
  const presentation = usePresentation(props.game.game, props.game.version);
  return presentation ? <Table {...props} presentation={presentation} /> : <Message />;
}
