const KEPT = 2 * 1024 * 1024;

/**
 * The last 2 MB of a growing text. It is held as bytes: a steady flow of strings that outlive a garbage collection
 * makes Node grow its heap by more than 100 MB.
 */
export class Tail {
  /** Bytes added so far, including those that are gone. */
  length = 0;
  readonly #bytes = Buffer.allocUnsafe(KEPT * 2);
  #used = 0;

  add(text: string): void {
    const size = Buffer.byteLength(text);
    this.length += size;
    if (size > KEPT) {
      this.#used = Buffer.from(text).copy(this.#bytes, 0, size - KEPT);
      return;
    }
    if (this.#used + size > this.#bytes.length)
      this.#used = this.#bytes.copy(this.#bytes, 0, this.#used - KEPT, this.#used);
    this.#used += this.#bytes.write(text, this.#used);
  }

  /** Where the part that is kept begins. */
  get start(): number {
    return Math.max(0, this.length - KEPT);
  }

  /** What is kept of the text between two earlier values of `length`. */
  slice(from: number, to = this.length): string {
    const gone = this.length - this.#used;
    return this.#bytes.toString('utf8', Math.max(from, this.start) - gone, to - gone);
  }
}
