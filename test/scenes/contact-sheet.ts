import { coverOf } from '../../scenes';
import { SHADOW, shadow } from '../../scenes/common/art';
import { compose } from '../../scenes/common/composition';
import { drawOn } from '../../scenes/common/draw';
import { flatten } from '../../scenes/common/placing';
import { sceneOf } from '../../scenes/common/presentation';
import { CARD_SHAPE } from '../../scenes/common/scene';
import { range } from '../../src/engine/lists';
import { findGame, GAMES } from '../../src/games';
import { momentsOf, settingOf } from './moments';
import { createCanvas, useRealPaths } from './node-canvas';

const WIDEST = 2000;
const GAP = 8;

/** Draws pieces as the stage shows them at rest. */
function photograph(pieces, { w, h }, palette) {
  const { density } = palette;
  const canvas = createCanvas(Math.round(w * density), Math.round(h * density));
  const context = canvas.getContext('2d');
  context.fillStyle = '#11485f';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const piece of flatten(pieces)) {
    context.resetTransform();
    context.translate((piece.x + piece.w / 2) * density, (piece.y + piece.h / 2) * density);
    context.rotate(((piece.angle ?? 0) * Math.PI) / 180);
    context.globalAlpha = piece.opacity ?? 1;
    for (const [paint, margin] of [...(piece.shadow ? [[shadow(), 2 * SHADOW]] : []), [piece.paint, 0]]) {
      const image = drawOn(createCanvas(1, 1), paint, piece.w + margin, piece.h + margin, palette);
      context.drawImage(image, -image.width / 2, -image.height / 2);
    }
  }
  return canvas;
}

function momentAt(moments, at) {
  const [, phase, place] = /^(?:([a-z-]+):)?(.*)$/.exec(at);
  const among = moments.filter(({ view }) => !phase || view.phase === phase);
  const moment = place === 'end' ? among.at(-1) : among[place.includes('.') ? Math.floor(place * among.length) : place];
  if (!moment) throw new Error(`This game has no moment "${at}"`);
  return moment;
}

/** Pictures side by side, in rows. */
function pasteUp(pictures) {
  let [x, y, bottom, right] = [0, 0, 0, 0];
  const places = pictures.map(({ width, height }) => {
    if (x > 0 && x + width > WIDEST) [x, y] = [0, bottom + GAP];
    const place = [x, y];
    [x, bottom, right] = [x + width + GAP, Math.max(bottom, y + height), Math.max(right, x + width)];
    return place;
  });
  const sheet = createCanvas(right, bottom);
  for (const [i, picture] of pictures.entries()) sheet.getContext('2d').drawImage(picture, ...places[i]);
  return sheet.toBuffer('image/png');
}

export async function contactSheet(id, options) {
  useRealPaths();
  const presentation = await coverOf(id).load();
  const scene = sceneOf(presentation);
  const playable = findGame(GAMES, id);
  const moments = momentsOf(playable, { seats: playable.game.seats.min, ...options });
  const pictures = options.screen.flatMap((screen) =>
    options.language.flatMap((language) =>
      options.at.flatMap((at) => {
        const setting = settingOf(presentation, momentAt(moments, at), { ...options, screen, language });
        const palette = { icons: scene.icons, direction: language === 'fa' ? 'rtl' : 'ltr', density: options.density };
        if (!options.cards) return photograph(compose(scene, setting, scene.layout(setting)), setting, palette);
        const paints = range(playable.game.cards).map((face) => scene.card(face, setting.voice));
        return [...new Map(paints.map((paint) => [paint.id, paint])).values()].map((paint) =>
          drawOn(createCanvas(1, 1), paint, options.cards, options.cards * CARD_SHAPE, palette),
        );
      }),
    ),
  );
  return pasteUp(pictures);
}
