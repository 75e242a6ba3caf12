import type { TableSituation } from './facts';
import { SealedGame } from './sealed-game';

const PAUSE = 30_000;

/** A screen follows one game, and reads the scores of the others in the room. Each costs a record, so they are told seldom. */
export class Scoreboard {
  private told: { game: string; scores: number[]; at: number } | undefined;

  /** What our record is to say of our game's scores. Only its first person says anything, and only to a screen. */
  scores({ game, room, now }: TableSituation, mayBeShown: () => boolean): number[] | undefined {
    if (!(game instanceof SealedGame) || game.player?.me.person !== 0 || game.progress !== 'live') return undefined;
    const told = this.told?.game === game.id ? this.told : undefined;
    if (told && now - told.at < PAUSE) return told.scores;
    if (room.view.games.filter(({ playing }) => playing.length > 0).length < 2 || !mayBeShown()) return told?.scores;
    this.told = { game: game.id, scores: game.scores, at: now };
    return this.told.scores;
  }
}
