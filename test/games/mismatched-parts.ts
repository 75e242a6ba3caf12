// `npm run check` compiles this file, and fails if a line marked as an error is accepted.
import { type CheckedPlayable, playable } from '../../src/engine/playable';
import { lostCities } from '../../src/games/lost-cities/game';
import { knowledge } from '../../src/games/lost-cities/knowledge';
import { knowledgeOf } from '../../src/games/smash-up/knowledge';
import { VERSION_1 } from '../../src/games/smash-up/version-1';

export const shelf: CheckedPlayable[] = [
  playable(lostCities, knowledge),
  // @ts-expect-error Lost Cities can't take Smash Up's knowledge.
  playable(lostCities, knowledgeOf(VERSION_1)),
  // @ts-expect-error Nor can the check be skipped.
  { game: lostCities, knowledge: knowledgeOf(VERSION_1) },
];
