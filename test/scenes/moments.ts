import { tableSize } from '../../scenes/common/composition';
import { Picker } from '../../scenes/common/picker';
import { sceneOf } from '../../scenes/common/presentation';
import { chooseMove } from '../../src/bots/bot';
import { defaultOptions } from '../../src/engine/game';
import { OpenDealer } from '../../src/engine/open-dealer';
import { legalMoves } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { makeVoice } from '../../src/ui/voice';

/** The canvas that the page leaves on each screen. A browser test holds the page to these. */
export const CANVASES = {
  '360x560': [360, 428],
  '390x664': [390, 532],
  '390x844': [390, 712],
  '640x360': [506, 360],
  '844x390': [710, 390],
  '1366x650': [1094, 536],
  '1920x1080': [1648, 966],
};

const NAMES = {
  en: ['Shirin', 'Mohammadreza', 'Mahsa', 'Dariush', 'Golnaz'],
  fa: ['شیرین', 'امیرحسین', 'مهسا', 'داریوش', 'گلناز'],
};

/** What the seat on turn sees before each move of a seeded game between bots, and at its end. */
export function momentsOf({ game, knowledge }, { seats, seed, bot = 'easy', options = {} }) {
  const dealer = OpenDealer.start(game, { seats, options: { ...defaultOptions(game), ...options } }, seed);
  const random = seededRandom(seed, 1);
  const moments = [];
  for (;;) {
    const { position, onTurn } = dealer;
    const [seat = 0] = onTurn;
    const sight = dealer.sight(seat);
    const moves = legalMoves(game, position, seat, sight);
    moments.push({ view: structuredClone(game.view(position.state, sight)), seat, onTurn, secret: null, moves });
    if (dealer.over) return moments;
    dealer.playListed(seat, chooseMove({ game, knowledge, position, seat, sight }, bot, random));
  }
}

const voices = new WeakMap();

/** A moment as a scene is given it, on one of the screens or on a canvas of any "WxH". */
export function settingOf(presentation, moment, { screen, language, shown = {}, picks = 0 }) {
  const picker = new Picker();
  picker.offer(moment.moves, (move) => sceneOf(presentation).gestures(move, moment.view));
  for (let i = 0; i < picks; i++) picker.picked = [...picker.picked, ...[...picker.lit].slice(0, 1)];
  const texts = presentation.texts[language];
  if (!voices.has(texts)) voices.set(texts, makeVoice(language, texts, NAMES[language]));
  const voice = voices.get(texts);
  const size = tableSize(...(CANVASES[screen] ?? screen.split('x').map(Number)));
  return { ...moment, ...size, voice, lit: picker.lit, picked: picker.picked, shown };
}
