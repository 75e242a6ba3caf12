import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import { HIDDEN, type Tagged } from '../../engine/game';
import { same } from '../../engine/plain';
import type { ChatLine } from '../../online/snapshot';
import type { GameSnapshot } from '../../view/game-snapshot';
import { useBackCloses } from '../back';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import { TopBar } from '../parts/top-bar';
import { settings, speedOf } from '../settings';
import { useSame, useStore } from '../store';
import { isolate } from '../voice';
import { useGameVoice, usePresentation, useWords } from '../words';
import { hintOf } from './advice';
import { type Bubble, Bubbles } from './bubbles';
import { Canvas } from './canvas';
import { TurnClock } from './clock';
import { scriptOf } from './cueing';
import { useDirector } from './directing';
import { Dock } from './dock';
import { FairPlayButton } from './fair-play';
import { HabitCheck, HabitOffer } from './habit';
import { HistoryLog } from './history';
import { describeCard, TableInWords } from './in-words';
import { type Coaching, LessonBar } from './lesson';
import { useMoveMaking } from './move-making';
import { ProposalBar } from './proposal';
import { useRecap } from './recap';
import { type Ending, Result } from './result';
import { seatLabel, statusLine } from './status';
import { useTurnCue } from './turn-cue';

interface GameTableProps {
  game: GameSnapshot;
  events: readonly Tagged[];
  views: readonly unknown[];
  onMove(move: Tagged): void;
  /** Called whenever the table falls behind the game, or catches up with it. */
  onCueing?(cueing: boolean): void;
  ending: Ending;
  notices?: ComponentChildren;
  /** Goes in the bar, beside the game's name. */
  banner?: ComponentChildren;
  tools?: ComponentChildren;
  onHome?(): void;
  extras?: ComponentChildren;
  /** It waits for the last cue. */
  overlay?: ComponentChildren;
  chat?: { panel: ComponentChildren; last: ChatLine | undefined; bubbles: readonly Bubble[] };
  coaching?: Coaching;
  replay?: { status: string; controls: ComponentChildren; sides: ComponentChildren };
}

const NO_MARKS: readonly string[] = [];

function Table({ presentation, ...props }: GameTableProps & { presentation: Presentation }): VNode {
  const { events, views, chat, replay } = props;
  const { narrator } = presentation;
  const scene = sceneOf(presentation);
  const words = useWords();
  const { t, language, direction } = words;
  const preferences = useStore(settings);
  const voice = useGameVoice(presentation, props.game.seats);
  // The history keeps plain names, since it also tells of what a player did before a bot stood in.
  const tableVoice = useGameVoice(
    presentation,
    props.game.seats.map(({ name, bot }) => ({
      name: name !== null && bot ? t('bot.stand-in', { name: isolate(name) }) : name,
    })),
  );
  const script = scriptOf(scene, tableVoice);
  const footage = { events, views, seat: props.game.footage?.seat ?? props.game.seat };
  const [director, game] = useDirector(script, props.game, footage);
  const { showing, told } = director;
  const { view, seat } = game;
  const forcedAt = useRef(new Set<number>());
  const missed = useRecap(presentation, voice, script, footage, forcedAt.current);
  const recap = showing || replay || seat === null || game.outcome ? undefined : missed;
  const history = useMemo(() => events.slice(0, told), [events, told]);
  const [panelOpen, setPanelOpen] = useState(false);
  const [lastRead, setLastRead] = useState(chat?.last?.id);
  useBackCloses(panelOpen, () => setPanelOpen(false));
  useEffect(() => props.onCueing?.(showing !== null), [showing !== null]);

  const coach = props.coaching?.(game, history);
  const { tabletop, aim, setAim, moves, choices, choiceOf, sending, proposed, isPressed, press, play, cancel } =
    useMoveMaking({
      game,
      presentation,
      voice,
      coach,
      tempo: director.tempo,
      told: events.length,
      hasMissedPlaque: missed?.hasPlaque === true,
      onMove(move, forced) {
        forcedAt.current[forced ? 'add' : 'delete'](events.length);
        props.onMove(move);
      },
    });
  const ours = seat !== null && (game.onTurn.includes(seat) || game.local?.cuttingIn === true) && game.moves.length > 0;
  const called = useTurnCue(game, ours);
  const togglePanel = (): void => {
    setPanelOpen(!panelOpen);
    setLastRead(chat?.last?.id);
  };

  const speed = speedOf(preferences) * (showing?.haste ?? 1);
  const hint = game.local?.hint === 'wanted' ? null : (game.local?.hint ?? null);
  const marks = recap?.marks ?? NO_MARKS;
  // Most snapshots bring news of the network or the room, for which the table is not drawn again.
  const onShow = useSame({ view, seat, onTurn: game.onTurn, secret: game.secret, moves, speed, marks, hint });
  const situation = useMemo(
    () => ({ ...onShow, voice: tableVoice, language, direction, cue: showing?.cue ?? null }),
    [onShow, tableVoice, showing, events.length],
  );
  const reading = aim.held !== null && aim.held !== HIDDEN ? describeCard(narrator, aim.held, voice) : null;
  const hinted = choiceOf(hint);
  const pending = game.local?.hint === 'wanted' ? t('table.hinting') : null;
  const advice = hinted ? hintOf(words, narrator, voice, game, hinted.move) : pending;
  const lastLine = (): string =>
    events
      .slice(Math.max(0, (showing?.told ?? told) - 9), showing?.told ?? told)
      .flatMap((event) => narrator.event(event, voice) ?? [])
      .at(-1) ?? '';
  const prompt = ours ? narrator.prompt(view, seat, voice, game.moves) : null;
  const again = recap && views[recap.from] !== undefined ? () => director.again(recap.from) : undefined;

  return (
    <div class={ours && !sending ? 'game ours' : 'game'} data-called={called} data-animated={speed > 0}>
      <TopBar game={game.game} version={game.version} extras={props.extras} onHome={props.onHome}>
        {props.banner}
        {game.online && game.online.clock > 0 && !props.game.outcome && !props.game.halt && (
          <TurnClock online={game.online} />
        )}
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
          <Canvas
            scene={scene}
            situation={situation}
            sending={sending}
            director={director}
            handle={tabletop}
            handlers={{
              aim: (next) => setAim((last) => (same(last, next) ? last : next)),
              drop: (move) => choiceOf(move)?.undoable && !preferences.confirm && play(move),
              skip: () => director.skip(),
            }}
          />
          {chat &&
            (game.outcome || game.halt ? (
              // The seats lie under the result's buttons, and the result itself tells who has resigned.
              <Bubbles bubbles={chat.bubbles.filter(({ isSign }) => !isSign)} places={[]} />
            ) : (
              <Bubbles bubbles={chat.bubbles} places={aim.places} />
            ))}
          {!showing && props.overlay}
        </div>
        {(game.outcome || game.halt) && (
          <Result game={game} presentation={presentation} voice={voice} ending={props.ending} takesFocus={!replay} />
        )}
        <div class="notices">
          {props.notices}
          {!coach && !game.outcome && <HabitOffer narrator={narrator} events={history} seat={replay ? null : seat} />}
        </div>
        <Dock
          status={replay?.status ?? (showing ? t('status.showing') : statusLine(words, voice, game, prompt))}
          latest={game.outcome ? '' : (showing?.cue.early && showing.cue.plaque?.title) || recap?.line || lastLine()}
          aside={reading ?? advice}
          cueing={showing !== null && !replay}
          choices={choices}
          proposing={proposed !== undefined}
          onMove={({ move }) => press(move)}
          onWatch={showing ? () => director.skip() : again}
          lesson={coach && <LessonBar coach={coach} />}
          controls={replay?.controls}
        />
        {proposed && (
          <ProposalBar
            choice={proposed}
            reading={reading}
            takesFocus={isPressed}
            onConfirm={() => play(proposed.move)}
            onCancel={cancel}
          />
        )}
        <div class={panelOpen ? 'panel open' : 'panel'}>
          {replay?.sides}
          {narrator.habit && !replay && !coach && seat !== null && <HabitCheck />}
          {game.seats.map(
            ({ name, runner }, other) =>
              name !== null &&
              runner !== null && (
                <p key={other} class="note">
                  {seatLabel(words, voice, game.seats, other)}
                </p>
              ),
          )}
          <HistoryLog presentation={presentation} voice={voice} events={history} changes={game.online?.changes} />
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
