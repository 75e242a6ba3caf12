// Games on one device that stand at a chosen moment.

import { chooseMove } from '../../src/bots/bot';
import { encode } from '../../src/crypto/encoding';
import { forecast } from '../../src/engine/forecast';
import { defaultOptions } from '../../src/engine/game';
import { OpenDealer } from '../../src/engine/open-dealer';
import { legalMoves } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { findGame, GAMES } from '../../src/games';
import { expect } from './patience';

const NAMES = ['Shirin', 'Omar', 'Dara', 'Kian', 'Mina'];

/**
 * The first seeded game that `easy` bots bring to a moment at which `wanted` holds for seat 0. `seats` are "person" or a level.
 * With `alone`, the others have made their moves first, so that none of theirs takes a button from under the finger.
 */
export function recordAt(id, seats, wanted, { alone = false } = {}) {
  const { game, knowledge } = findGame(GAMES, id);
  const options = defaultOptions(game);
  for (let seed = 1; seed < 200; seed++) {
    const dealer = OpenDealer.start(game, { seats: seats.length, options }, seed);
    const [random, made] = [seededRandom(seed, 1), []];
    for (;;) {
      const { position, onTurn, over } = dealer;
      const seat = onTurn.find((one) => !alone || one !== 0) ?? 0;
      const moves = (alone ? seat === 0 : onTurn.includes(0)) ? legalMoves(game, position, 0, dealer.sight(0)) : [];
      const ahead = (move) => forecast(game, position, 0, dealer.sight(0), move);
      const { scores } = game.outcome(position.state, position.open);
      const lead = scores[0] - Math.max(...scores.slice(1));
      if ((over || moves.length > 0) && wanted({ state: position.state, moves, ahead, over, made, lead })) {
        const who = seats.map((one, seat) =>
          one === 'person' ? { name: NAMES[seat], bot: null } : { name: null, bot: one },
        );
        return { format: 1, game: id, version: game.version, options, seats: who, seed, moves: made };
      }
      if (over) break;
      made.push([seat, chooseMove({ game, knowledge, position, seat, sight: dealer.sight(seat) }, 'easy', random)]);
      dealer.playListed(...made.at(-1));
    }
  }
  throw new Error(`No game of ${id} comes to ${wanted}`);
}

let opened = 0;

/** Stores a record as the page would have, and opens it. */
export async function openRecord(visitor, url, record) {
  const { page } = visitor;
  const id = `stored-${opened++}`;
  await page.goto(url);
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 1);
  await page.evaluate(
    async ([key, bytes]) => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await result(indexedDB.open('dorehami'));
      await result(
        database.transaction('values', 'readwrite').objectStore('values').put(Uint8Array.from(bytes), [key, 'record']),
      );
      database.close();
    },
    [id, [...encode(record)]],
  );
  await page.evaluate((key) => location.assign(`#local/${key}`), id);
  await visitor.tableLoaded();
  if (await page.locator('.canvas').isVisible()) await expect(page.locator('[data-targets]')).toBeAttached();
}

/** Keeps every move that the page sends to its Worker, with the button that made it. `youngest` is the least time that one had been there. */
export async function watchMoves({ page }) {
  await page.addInitScript(() => {
    window.sent = [];
    let [pressed, age] = [null, 0];
    const MOVES = '.moves button, .proposal .primary';
    const appeared = new WeakMap();
    new MutationObserver(() => {
      for (const button of document.querySelectorAll(MOVES))
        if (appeared.get(button)?.text !== button.textContent)
          appeared.set(button, { text: button.textContent, at: performance.now() });
    }).observe(document, { subtree: true, childList: true, characterData: true });
    addEventListener(
      'click',
      ({ target }) => {
        pressed = target.closest(MOVES)?.textContent;
        age = performance.now() - appeared.get(target.closest(MOVES))?.at;
      },
      true,
    );
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.command?.kind === 'move') window.sent.push({ move: message.command.move, named: pressed ?? null });
      if (message.command?.kind === 'move')
        [pressed, window.youngest] = [undefined, Math.min(window.youngest ?? age, age)];
      postMessage.call(this, message);
    };
  });
  return () => page.evaluate(() => window.sent);
}
