type Sodium = typeof import('libsodium-wrappers-sumo').default;

async function load(): Promise<Sodium | undefined> {
  try {
    // A browser may have no WebAssembly, or forbid compiling it. These bytes are the empty module.
    await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    return undefined;
  }
  const { default: library } = await import('libsodium-wrappers-sumo');
  await library.ready;
  return library;
}

const loaded = await load();

/** Without it only `hash` works, which is all that a game on one device needs. */
export const HAS_SODIUM = loaded !== undefined;
export const sodium = loaded as Sodium;
