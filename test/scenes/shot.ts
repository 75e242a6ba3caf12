// `npm run shot -- GAME [options]` draws moments of a seeded game into one PNG, with no browser.
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { createServer } from 'vite';
import { icons } from '../../build/icons';

const list = (text) => text.split(',');
const command = new Command('npm run shot --')
  .argument('<game>')
  .option('--seats <count>', 'players', Number)
  .option('--seed <number>', 'the deal', Number, 0)
  .option('--bot <level>', 'who plays', 'easy')
  .option('--at <list>', 'moves made, a share such as 0.5, "end", or a phase with a share, such as "buy:0.5"', list, [
    '0.5',
  ])
  .option('--screen <list>', 'screens, such as 390x844; any other WxH is the canvas itself', list, ['1366x650'])
  .option('--language <list>', 'en, fa', list, ['en'])
  .option('--picks <count>', 'how many lit pieces have been picked', Number, 0)
  .option('--shown <json>', 'what taps have opened', JSON.parse, {})
  .option('--cards <width>', 'draw every different card at this width, and no table', Number)
  .option('--density <number>', 'pixels to a CSS pixel', Number, 1.5)
  .option('--out <file>', 'where the picture goes', 'shot.png')
  .parse();

// Scenes import their icons through the build's plugin.
const vite = await createServer({
  configFile: false,
  plugins: [icons()],
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { contactSheet } = await vite.ssrLoadModule('/test/scenes/contact-sheet.ts');
writeFileSync(command.opts().out, await contactSheet(command.args[0], command.opts()));
await vite.close();
