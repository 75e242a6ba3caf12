import { expect, test } from 'vitest';
import { COVERS, coverOf } from '../../scenes';
import { range } from '../../src/engine/lists';
import { GAMES } from '../../src/games';
import { makeVoice } from '../../src/ui/voice';

test.each(GAMES.map(({ game }) => [game.id, game.version, game.cards]))(
  'every card of %s, version %i, reads in both languages with its numbers filled in',
  async (id, version, cards) => {
    const { narrator, texts } = await coverOf(id).load(version);
    for (const language of ['en', 'fa']) {
      const voice = makeVoice(language, texts[language]);
      const lines = range(cards).flatMap((face) => Object.values(narrator.card(face, voice)));
      expect(lines.filter((line) => /[{}]|undefined|NaN| [.,]| {2}/.test(line))).toEqual([]);
    }
  },
);

test.each(COVERS)('$id refuses a version that it does not have', async (cover) => {
  await expect(cover.load(99)).rejects.toThrow('no version 99');
});
