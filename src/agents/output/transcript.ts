import type { AgentEnding, AgentEvent, Usage } from '../events.ts';
import { Tail } from './tail.ts';

const MESSAGES_KEPT = 1000;

/** What Ralph keeps of one process's events. Its size does not depend on how many there are. */
export class Transcript {
  usage: Usage | undefined;
  /** The stream's verdict. It is not final until the process has exited, since more work may follow a first result. */
  verdict: AgentEnding | undefined;
  /** The last permission that was refused. */
  refusal: string | undefined;
  /** Whether the model said or did anything. */
  worked = false;
  /** Whether the last thing that it did was to speak, which may have been its hand-off. */
  spokeLast = false;
  readonly #words = new Tail();
  /** Where each message starts. */
  readonly #starts: number[] = [];

  add(event: AgentEvent): void {
    if (event.type === 'usage') this.usage = event.usage;
    if (event.type === 'end') this.verdict = event.ending;
    if (event.type === 'tool_result' && event.refused) this.refusal = event.output;
    if (event.type !== 'text' && event.type !== 'tool_call') return;
    this.spokeLast = event.type === 'text';
    this.worked = true;
    this.verdict = undefined;
    if (event.type === 'text') this.#keep(event.text);
  }

  /** The latest ones, oldest first. Only the last may have lost its beginning. */
  get messages(): string[] {
    const starts = this.#starts.filter((start, index, all) => start >= this.#words.start || index === all.length - 1);
    return starts.map((start, index) => this.#words.slice(start, starts[index + 1]));
  }

  #keep(text: string): void {
    if (this.#starts.push(this.#words.length) > MESSAGES_KEPT) this.#starts.shift();
    this.#words.add(text);
  }
}
