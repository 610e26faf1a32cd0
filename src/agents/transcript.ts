import type { CliSettings } from '../config/cli-schema.ts';
import type { AgentEnding, AgentEvent, Usage } from './events.ts';
import { priced } from './usage.ts';

const MESSAGES_KEPT = 1000;
const CHARACTERS_KEPT = 4_000_000;

/** What Ralph keeps of one process's events. Its size does not depend on how many there are. */
export class Transcript {
  /** The latest ones. */
  readonly messages: string[] = [];
  usage: Usage | undefined;
  /** The stream's verdict. It is not final until the process has exited, since more work may follow a first result. */
  verdict: AgentEnding | undefined;
  /** The last permission that was refused. */
  refusal: string | undefined;
  /** Whether the model said or did anything. */
  worked = false;
  #characters = 0;
  readonly #cli: CliSettings;

  constructor(cli: CliSettings) {
    this.#cli = cli;
  }

  add(event: AgentEvent): void {
    if (event.type === 'usage') this.usage = priced(event.usage, this.#cli);
    if (event.type === 'end') this.verdict = event.ending;
    if (event.type === 'tool_result' && event.refused) this.refusal = event.output;
    if (event.type !== 'text' && event.type !== 'tool_call') return;
    this.worked = true;
    this.verdict = undefined;
    if (event.type === 'text') this.#keep(event.text);
  }

  #keep(text: string): void {
    const { messages } = this;
    messages.push(text);
    this.#characters += text.length;
    while (messages.length > MESSAGES_KEPT || (messages.length > 1 && this.#characters > CHARACTERS_KEPT))
      this.#characters -= messages.shift()?.length ?? 0;
  }
}
