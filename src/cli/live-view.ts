import type { LocalEvent } from '../local/events.ts';
import { type LoopEvent, logLines } from '../report/loop-events.ts';
import { LoopStatusLine } from './loop-status.ts';
import { secrets } from './output.ts';
import { Terminal } from './terminal.ts';

const MESSAGE_LINES_SHOWN = 12;

/** One loop at a time: all that it says, above its status. */
export class LiveView {
  readonly #terminal: Terminal;
  readonly #status: LoopStatusLine;
  #isRunning = false;

  constructor(stream: NodeJS.WriteStream, interrupted: AbortSignal) {
    this.#status = new LoopStatusLine(interrupted);
    this.#terminal = new Terminal(stream, () => (this.#isRunning ? [this.#status.text()] : []));
  }

  observe(event: LoopEvent): void {
    this.#status.observe(event);
    this.#terminal.log(this.#render(event));
  }

  report(event: LocalEvent): void {
    this.#status.report(event);
    if (event.type.startsWith('loop.')) this.#isRunning = event.type !== 'loop.ended';
    const apart = event.type.endsWith('.ended') || event.type === 'loop.started' ? [''] : [];
    this.#terminal.log([...apart, ...this.#terminal.linesOf(event)]);
  }

  #render(event: LoopEvent): string[] {
    const lines = logLines(event, secrets);
    switch (event.type) {
      case 'iteration.started':
        return ['', ...lines.map((line) => this.#terminal.paint('cyan', `● ${line}`))];
      case 'gate.started':
        return [];
      case 'gate.ended': {
        const mark = event.status === 'failed' ? this.#terminal.paint('red', '✗') : this.#terminal.paint('green', '✓');
        return [...this.#quoted(lines.slice(0, -1)), `  ${mark} ${lines.at(-1)}`];
      }
      case 'iteration.ended':
        return lines.map((line) => `  ${line}`);
      default:
        return this.#quoted(lines);
    }
  }

  #quoted(lines: readonly string[]): string[] {
    const hidden = lines.length - MESSAGE_LINES_SHOWN;
    const shown = hidden > 1 ? [`… ${hidden} lines above`, ...lines.slice(hidden)] : lines;
    return shown.map((line) => `  ${this.#terminal.paint('dim', `│ ${line}`)}`);
  }
}
