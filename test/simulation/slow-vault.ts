import { MemoryVault } from '../../src/log/vault';

/** Makes storage take time, as a browser's does, so that news arrives while a table is in the middle of its work. */
export function slowVault({ network }, delay, vault = new MemoryVault()) {
  for (const method of ['get', 'once', 'put', 'entries', 'addOwn'])
    vault[method] = async (...words) => {
      let isDue = false;
      network.after(delay(), () => {
        isDue = true;
      });
      while (!isDue) await network.step();
      return MemoryVault.prototype[method].apply(vault, words);
    };
  return vault;
}
