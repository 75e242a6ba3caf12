import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { same } from '../engine/plain';

/** A value that components can follow. */
export class Store<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  update(change: Partial<T>): void {
    this.set({ ...this.value, ...change });
  }

  follow(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(() => store.value);
    return store.follow((value) => redraw(() => value));
  }, [store]);
  return store.value;
}

/** Plain data that keeps its identity for as long as it says the same. */
export function useSame<T>(value: T): T {
  const kept = useRef(value);
  if (!same(kept.current, value)) kept.current = value;
  return kept.current;
}
