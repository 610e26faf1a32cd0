/** GitHub's time, learnt from its responses. Leases and tokens are judged by it, so that machines need not agree. */
export class ServerClock {
  #offset = 0;

  now = (): number => Date.now() + this.#offset;

  observe(dateHeader: string | undefined): void {
    const offset = Date.parse(dateHeader ?? '') - Date.now();
    // The header has whole seconds only.
    if (Math.abs(offset - this.#offset) > 2000) this.#offset = offset;
  }
}
