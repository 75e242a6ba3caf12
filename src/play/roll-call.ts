import type { Author } from '../crypto/signature';
import { LIMITS } from '../limits';

/** The first pause before somebody who holds the game up is asked after. Each is twice the last, and then we stop. */
const FIRST_PAUSE = 8000;
const MOST_ASKS = 7;
/** Whoever hasn't answered by then is away. */
const ANSWER = 7000;

/** Who is there by relay. Nobody sends a heartbeat: any word shows presence, and only an unanswered question ends it. */
export class RollCall {
  private readonly heard = new Map<Author, { at: number; askedAt?: number }>();
  private wait = { mark: '', due: 0, asks: 0 };

  hear(device: Author, now: number, needed: readonly Author[]): void {
    this.heard.delete(device);
    this.heard.set(device, { at: now });
    for (const oldest of [...this.heard.keys()].filter((other) => !needed.includes(other)).slice(0, -2 * LIMITS.people))
      this.heard.delete(oldest);
  }

  asked(devices: Iterable<Author>, now: number): void {
    for (const device of devices) {
      const known = this.heard.get(device);
      if (known) known.askedAt ??= now;
    }
  }

  present(now: number): Author[] {
    return [...this.heard].flatMap(([device, { askedAt = now }]) => (now - askedAt <= ANSWER ? device : []));
  }

  /** Whether it is time to ask after those who hold things up. `mark` changes whenever anything has happened. */
  isDue(mark: string, now: number): boolean {
    if (mark !== this.wait.mark) this.wait = { mark, due: now + FIRST_PAUSE, asks: 0 };
    const { wait } = this;
    if (now < wait.due || wait.asks >= MOST_ASKS) return false;
    wait.due = now + FIRST_PAUSE * 2 ** ++wait.asks;
    return true;
  }
}
