import { revised } from './cards';
import {
  at,
  boost,
  changeBase,
  DESTROY,
  draw,
  EXTRA_ACTION,
  EXTRA_MINION,
  each,
  HOST,
  MOVE_AWAY,
  MOVE_HERE,
  may,
  one,
  power,
  RECOVER_MINION,
  RIVALS_HERE,
  SELF,
  shield,
  TO_HAND,
  upTo,
  YOUR_OTHERS_HERE,
  YOURS,
  YOURS_ELSEWHERE,
  YOURS_HERE,
} from './design';
import { VERSION_1 } from './version-1';

/**
 * At a table of four a player has few minions at any base, so printed power counts for more than what minions give
 * each other. Pahlavans give up some of it for duels, and Robots gain some. An action takes a minion's play, so those
 * that could seldom match one do more.
 */
export const VERSION_2 = revised(VERSION_1, {
  deckhand: { power: 3 },
  'pearl-smuggler': { power: 4 },
  monsoon: { onPlay: [each(HOST, boost(3)), each(HOST, MOVE_AWAY)] },
  'hidden-cove': { wording: 'hidden-cove-2', onPlay: [draw(2)] },
  'buried-treasure': { wording: 'buried-treasure-2', onPlay: [changeBase({ points: 3 }), draw(2)] },

  cogling: { power: 2 },
  'copy-maker': { power: 2, wording: 'copy-maker-2', onPlay: [draw(2)] },
  'hive-walker': { power: 2 },
  foreman: { power: 2 },
  'tin-porter': { power: 3, onPlay: [may(upTo(2, YOURS_ELSEWHERE), MOVE_HERE)] },
  mender: { power: 3 },
  'brass-giant': { power: 5 },
  'wind-up': { onPlay: [each(upTo(3, YOURS_HERE), boost(2))] },
  'spare-parts': { wording: 'spare-parts-2', onPlay: [RECOVER_MINION, draw(1), EXTRA_MINION] },
  foundry: { wording: 'foundry-2', onPlay: [draw(1)] },
  lodestone: { onPlay: [each(upTo(3, YOURS_ELSEWHERE), MOVE_HERE)] },

  ghoul: { power: 3 },
  'bone-gnawer': { power: 3 },
  'div-whelp': { power: 3 },
  akvan: { power: 4 },
  'blinding-dark': { auras: [power(HOST, -4)] },
  'grim-feast': { wording: 'grim-feast-2', onPlay: [may(YOURS_HERE, DESTROY, one(RIVALS_HERE, DESTROY), draw(2))] },
  drought: { onPlay: [changeBase({ points: -4 })] },

  peacock: { power: 0, auras: [{ kind: 'hand-power', which: SELF, cards: 2, most: 6 }] },
  hoopoe: { power: 2 },
  'seven-valleys': { wording: 'seven-valleys-2', onPlay: [draw(2), EXTRA_MINION] },
  'homas-shadow': { auras: [{ kind: 'hand-power', which: HOST, cards: 2, most: 5 }] },
  'burnt-feather': { wording: 'burnt-feather-2', onPlay: [RECOVER_MINION, draw(1), EXTRA_MINION] },
  'high-nest': { wording: 'high-nest-2', onPlay: [draw(2)], triggers: at('turn-end', draw(2)) },

  wrestler: { power: 3 },
  morshed: { power: 2, wording: 'morshed-2', onPlay: [each(YOUR_OTHERS_HERE, boost(1))] },
  gordafarid: { wording: 'gordafarid-2', triggers: undefined, onPlay: [may(upTo(3, RIVALS_HERE), TO_HAND)] },
  rostam: { power: 5, wording: 'rostam-2', onPlay: [may(upTo(4, RIVALS_HERE), DESTROY)] },
  'tiger-skin-coat': { wording: 'tiger-skin-coat-2', auras: [power(HOST, 1), shield(HOST)], onPlay: [EXTRA_MINION] },
  'club-swinging': { wording: 'club-swinging-2', onPlay: [each(YOURS_HERE, boost(1)), EXTRA_MINION] },
  'battle-boast': { wording: 'battle-boast-2', onPlay: [each(YOURS_HERE, boost(3, 'turn')), EXTRA_MINION] },
  'kavehs-banner': { auras: [power(YOURS_HERE, 2), shield(YOURS_HERE)] },

  'night-runner': { power: 2 },
  informer: { power: 3 },
  'slip-away': { wording: 'slip-away-2', onPlay: [one(YOURS, TO_HAND, EXTRA_MINION, EXTRA_ACTION)] },

  'evil-eye': { wording: 'evil-eye-2', onPlay: [each(HOST, boost(-1))] },
  'flying-carpet': { wording: 'flying-carpet-2', auras: [power(HOST, 1)] },
  'granted-wish': { wording: 'granted-wish-2', onPlay: [draw(1)] },

  'lucky-star': { wording: 'lucky-star-2', onPlay: [changeBase({ points: 3 }), EXTRA_MINION] },
  'ill-omen': { wording: 'ill-omen-2', onPlay: [changeBase({ points: -4 }), draw(1)] },
  conjunction: { onPlay: [each(YOURS_HERE, boost(2)), changeBase({ capacity: -1 })] },
});
