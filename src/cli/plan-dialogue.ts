import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../local/plan/dialogue.ts';
import { MAX_INSTRUCTION_CHARACTERS } from '../story/commands/parse.ts';
import { readChoice } from '../story/plan/machine.ts';
import { print } from './output.ts';

/** Lines that reach a terminal this close together were pasted, and are one reply. */
const PASTE_MS = 50;
const COMMAND = /^[/!](?:ralph\s+|plan\s+)?([a-z]+)(?:\s+(.*))?$/is;

/** A person's side of planning, read from standard input. Through a pipe, each line answers one draft in turn. */
export class Dialogue {
  readonly #reader = createInterface({ input: process.stdin, terminal: false });
  readonly #lines: { text: string; at: number }[] = [];
  readonly #prompts: boolean;
  #closed = false;
  #wake = (): void => undefined;

  constructor({ json }: { json?: boolean | undefined }) {
    this.#prompts = !json && process.stdin.isTTY && process.stdout.isTTY;
    this.#reader.on('line', (text) => {
      this.#lines.push({ text, at: performance.now() });
      this.#wake();
    });
    this.#reader.on('close', () => {
      this.#closed = true;
      this.#wake();
    });
  }

  /** Undefined at the end of the input, on `/quit`, and when the signal aborts. */
  async answer(signal: AbortSignal): Promise<Answer | undefined> {
    const asked = performance.now();
    for (let said = await this.read(signal); said; said = await this.read(signal)) {
      const { text, at } = said;
      const { choice, rest } = readChoice(text.replace(/^\S+\s*/, ''));
      // With no slash, the word has to stand alone, or it may well begin an answer.
      const plain = /^approve(\s|$)/i.test(text) && choice !== undefined && rest === '';
      const [, word, more = ''] = COMMAND.exec(plain ? `/${text}` : text) ?? [];
      const command = word?.toLowerCase();
      if (text.length > MAX_INSTRUCTION_CHARACTERS)
        print(`A reply may have at most ${MAX_INSTRUCTION_CHARACTERS} characters.`, process.stderr);
      else if (command === undefined) return { kind: 'reply', text };
      else if (command === 'approve')
        return { kind: command, text: more, early: process.stdin.isTTY === true && at < asked };
      else if (command === 'back') return { kind: command, text: more };
      else if (command === 'quit' || command === 'exit') return undefined;
      else print(`/${command} is not a command. There are /approve, /back and /quit.`, process.stderr);
    }
    return undefined;
  }

  /** The next text that is not blank. A line that ends with a backslash goes on in the next. */
  async read(signal: AbortSignal): Promise<{ text: string; at: number } | undefined> {
    let text = '';
    for (let line = await this.#next(signal); line; line = await this.#next(signal)) {
      text += `${line.text.replace(/\\$/, '')}\n`;
      if (process.stdin.isTTY && this.#lines.length === 0) await sleep(PASTE_MS);
      const following = process.stdin.isTTY ? this.#lines[0] : undefined;
      const pasted =
        following && following.at - line.at < PASTE_MS && !COMMAND.test(following.text) && !COMMAND.test(line.text);
      if (!line.text.endsWith('\\') && !pasted && text.trim() !== '') return { text: text.trim(), at: line.at };
    }
    return undefined;
  }

  close(): void {
    this.#reader.close();
    process.stdin.destroy();
  }

  async #next(signal: AbortSignal): Promise<{ text: string; at: number } | undefined> {
    if (this.#lines.length === 0 && !this.#closed && !signal.aborted) {
      if (this.#prompts) process.stdout.write('> ');
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        signal.addEventListener('abort', this.#wake);
      });
      signal.removeEventListener('abort', this.#wake);
    }
    return signal.aborted ? undefined : this.#lines.shift();
  }
}
