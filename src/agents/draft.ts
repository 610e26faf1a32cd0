import type { AgentEvent } from './events.ts';

const KEPT = 2_000_000;
const MAX_PIECES = 2000;

/** A message that arrives in pieces. Only its last two million characters are kept. */
export class Draft {
  #pieces: string[] = [];
  #length = 0;
  #blocks: string[] = [];

  add(piece: string): void {
    this.#pieces.push(piece);
    this.#length += piece.length;
    if (this.#length > KEPT * 2) this.#pieces = [this.#text()];
    // Millions of tiny strings take far more memory than their text.
    else if (this.#pieces.length >= MAX_PIECES) this.#blocks.push(this.#pieces.splice(0).join(''));
  }

  /** The message so far, if it says anything. The next piece starts a new one. */
  take(clean: (text: string) => string = (text) => text): AgentEvent[] {
    const text = clean(this.#text());
    this.#length = 0;
    return text.trim() === '' ? [] : [{ type: 'text', text }];
  }

  #text(): string {
    const text = [...this.#blocks.splice(0), ...this.#pieces.splice(0)].join('').slice(-KEPT);
    this.#length = text.length;
    return text;
  }
}
