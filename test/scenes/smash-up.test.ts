import { expect, test } from 'vitest';
import { Brush } from '../../scenes/common/brush';
import { flatten } from '../../scenes/common/placing';
import { presentationOf } from '../../scenes/smash-up/presentation';
import { findGame, GAMES } from '../../src/games';
import { CARD_SETS } from '../../src/games/smash-up/card-sets';
import { cardName, cardText } from '../../src/games/smash-up/phrases';
import { momentsOf, settingOf } from './moments';
import { createCanvas } from './node-canvas';

const presentation = presentationOf();
const { scene, narrator } = presentation;
const set = CARD_SETS.at(-1);
const playable = findGame(GAMES, 'smash-up');
const game = momentsOf(playable, { seats: 4, seed: 5, bot: 'random' });
const moments = game.filter(({ view }) => view.bases.length > 0);
const PHONES = ['360x560', '500x340'];

/** All that is written on some pieces, as one line. */
function writing(pieces) {
  const lines = [];
  const context = createCanvas(1, 1).getContext('2d');
  context.fillText = (text) => lines.push(text);
  for (const { paint, w, h } of pieces)
    paint.draw(Object.assign(new Brush(context, w, h, {}), { path() {}, icon() {}, figure() {} }));
  return lines.join(' ');
}

const at = (moment, screen, more) => settingOf(presentation, moment, { screen, language: 'en', ...more });
const laid = (setting) => flatten(scene.layout(setting));

test('on the smallest phones every minion that can be chosen is 44 px, and its sheet names the card being played', () => {
  let sheets = 0;
  for (const moment of moments) {
    for (const screen of PHONES) {
      const setting = at(moment, screen, { picks: moment.view.resolving ? 0 : 1 });
      const wanted = [...setting.lit].filter((pick) => pick.startsWith('minion'));
      if (wanted.length === 0) continue;
      const table = laid(setting);
      const opened = table.filter(({ beckons }) => beckons).map(({ sets }) => laid({ ...setting, shown: sets }));
      const large = [...table, ...opened.flat()].filter(({ w, h }) => Math.min(w, h) >= 44).map(({ pick }) => pick);
      expect(large).toEqual(expect.arrayContaining(wanted));
      const { hand } = moment.view.players[moment.seat];
      const { face } = moment.view.resolving ?? hand.find(({ card }) => setting.picked.includes(`card ${card}`));
      for (const sheet of opened.filter((pieces) => pieces.some(({ key }) => key === 'sheet'))) {
        expect(writing(sheet.filter(({ key }) => key === 'sheet playing'))).toContain(
          cardName(set, face, setting.voice),
        );
        sheets++;
      }
    }
  }
  expect(sheets).toBeGreaterThan(3);
});

test.each(['en', 'fa'])('the sheet of a crowded base has room for the text of any card, in %s', (language) => {
  const view = structuredClone(moments[0].view);
  view.bases[0].actions = set.cards.flatMap((card, face) =>
    card.kind !== 'base' && card.id !== set.cards[face - 1]?.id ? { card: face, face, owner: 0 } : [],
  );
  const wordiest = (voice) => (a, b) => (cardText(set, b, voice) ?? '').length - (cardText(set, a, voice) ?? '').length;
  [view.bases[0].face] = set.baseCards.toSorted(wordiest(at(moments[0], PHONES[0], { language }).voice));
  for (const screen of PHONES) {
    const setting = at({ ...moments[0], view, moves: [] }, screen, { language });
    const unread = new Set(
      [view.bases[0], ...view.bases[0].actions].map(({ face }) => cardText(set, face, setting.voice) ?? ''),
    );
    let leaf = 0;
    do {
      const sheet = laid({ ...setting, shown: { zoom: 1, leaf } }).filter(({ key }) => key.startsWith('sheet'));
      const written = writing(sheet);
      for (const text of unread) if (written.includes(text)) unread.delete(text);
      leaf = sheet.find(({ key }) => key === 'sheet action').sets.leaf;
    } while (leaf > 0);
    expect([...unread]).toEqual([]);
  }
});

test('a long hand opens at a card that can be played, and stays there when it is picked up', () => {
  let moved = 0;
  for (const moment of moments) {
    const inSight = (more) =>
      laid(at(moment, '360x560', more)).flatMap(({ pick }) => (pick?.startsWith('card') ? pick : []));
    const { lit } = at(moment, '360x560');
    const playable = inSight().find((pick) => lit.has(pick));
    if (![...lit].some((pick) => pick.startsWith('card'))) continue;
    expect(playable).toBeDefined();
    const holding = laid({ ...at(moment, '360x560'), lit: new Set(), picked: [playable] });
    expect(holding.map(({ pick }) => pick)).toEqual(expect.arrayContaining(inSight()));
    if (!inSight({ shown: { page: 0, turned: 1 } }).includes(playable)) moved++;
  }
  expect(moved).toBeGreaterThan(0);
});

test('on the smallest phone, six minions at a base keep their names and 44 px', () => {
  const crowds = moments.flatMap((moment) =>
    moment.view.bases
      .filter(({ minions, actions }) => minions.length + actions.length === 6)
      .map(({ minions }) => ({ moment, minions })),
  );
  expect(crowds.length).toBeGreaterThan(0);
  for (const { moment, minions } of crowds.slice(0, 10)) {
    const setting = at(moment, '360x560');
    for (const { card, face } of minions) {
      const piece = laid(setting).find(({ key }) => key === `card ${card}`);
      expect(Math.min(piece.w, piece.h)).toBeGreaterThanOrEqual(44);
      expect(writing([piece])).toContain(cardName(set, face, setting.voice));
    }
  }
});

test('a hand that is face up opens from its player’s plate, and lies before an onlooker', () => {
  const mine = moments[20];
  const other = moments.find(({ seat }) => seat !== mine.seat);
  const { hand } = other.view.players[other.seat];
  const view = structuredClone(mine.view);
  view.players[other.seat].hand = hand;
  const ids = (cards) => new Set(cards.flatMap(({ face }) => (face === undefined ? [] : set.cards[face].id)));
  const behindPlate = (moment) => {
    const setting = at(moment, '360x560');
    const { sets } = laid(setting).find(({ key }) => key === `player ${other.seat}`);
    return laid({ ...setting, shown: sets }).filter(({ key }) => key.startsWith('sheet'));
  };
  expect(ids(behindPlate({ ...mine, view }))).toEqual(ids(hand));
  expect(ids(behindPlate(mine))).toEqual(ids(view.players[other.seat].discard));
  const watched = laid(at({ ...other, seat: null, moves: [] }, '1366x650'));
  expect(ids(watched.filter(({ pick }) => pick?.startsWith('card')))).toEqual(ids(hand));
});

test('every plate counts its hand, deck and discards on the smallest phones', () => {
  const moment = moments.at(-5);
  for (const screen of PHONES)
    for (const [seat, { hand, deck, discard }] of moment.view.players.entries()) {
      const plate = laid(at(moment, screen)).filter(({ key }) => key === `player ${seat}`);
      expect(writing(plate)).toContain(`${hand.length} ${deck} ${discard.length}`);
    }
});

test('at the end, petals fly over the table and stars from the winner’s score', () => {
  const end = game.at(-1);
  const points = end.view.players.map((player) => player.points);
  const bursts = scene.flourishes([{ kind: 'ended' }], at(end, '390x844')).filter(({ burst }) => burst);
  expect(new Set(bursts.map(({ from }) => from))).toEqual(
    new Set(['base 2', `score ${points.indexOf(Math.max(...points))}`]),
  );
});

test('the gallery’s copies add up to each faction’s cards', () => {
  const groups = narrator.gallery(at(game[0], '390x844').voice).slice(0, set.factions.length);
  const totals = groups.map(({ captions }) => captions.reduce((sum, text) => sum + Number.parseInt(text, 10), 0));
  expect(totals).toEqual(set.factions.map(({ cards }) => cards.length));
});
