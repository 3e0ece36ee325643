/** Past this many callers, those who have rested are forgotten. */
const MOST_CALLERS = 10_000;

/** Lets each caller make a burst of requests, and then so many a second. */
export class RateLimit {
  readonly #gap: number;
  readonly #slack: number;
  /** When each caller will have waited out the requests made so far. */
  readonly #restedAt = new Map<string, number>();

  constructor({ burst, perSecond }: { readonly burst: number; readonly perSecond: number }) {
    this.#gap = 1000 / perSecond;
    this.#slack = (burst - 1) * this.#gap;
  }

  allows(caller: string, now = performance.now()): boolean {
    const restedAt = Math.max(now, this.#restedAt.get(caller) ?? now);
    if (restedAt - now > this.#slack) return false;
    if (this.#restedAt.size >= MOST_CALLERS) this.#forgetRested(now);
    this.#restedAt.set(caller, restedAt + this.#gap);
    return true;
  }

  #forgetRested(now: number): void {
    for (const [caller, restedAt] of this.#restedAt) if (restedAt <= now) this.#restedAt.delete(caller);
  }
}
