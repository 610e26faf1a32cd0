import type { AgentEvent } from '../events.ts';
import { Tail } from './tail.ts';

/** A message that arrives in pieces. Only the end of a very long one is kept. */
export class MessageBuffer {
  readonly #tail = new Tail();
  #taken = 0;

  add(piece: string): void {
    this.#tail.add(piece);
  }

  /** The message so far, if it says anything. The next piece starts a new one. */
  take(clean: (text: string) => string = (text) => text): AgentEvent[] {
    const text = clean(this.#tail.slice(this.#taken));
    this.#taken = this.#tail.length;
    return text.trim() === '' ? [] : [{ type: 'text', text }];
  }
}
