import { styleText } from 'node:util';
import { describeLocal, type LocalEvent } from '../local/events.ts';
import { duration } from '../report/format.ts';
import { type LoopEvent, logLines } from '../report/loop-events.ts';
import { firstLine } from '../text/strings.ts';
import { printable, secrets } from './output.ts';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 120;
const MESSAGE_LINES_SHOWN = 12;
const CLEAR_LINE = '\r\x1b[2K';
/** With wrapping off the status stays on one row, however wide its characters, and so can be cleared. */
const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** A log that scrolls, above one status line that is redrawn while a loop runs. */
export class LiveView {
  #timer: NodeJS.Timeout | undefined;
  #hat = '';
  #activity = '';
  #since = 0;
  /** Of the finished iterations, and of the one in flight. */
  #dollars = { ended: 0, running: 0 };

  constructor(
    private readonly terminal: NodeJS.WriteStream,
    private readonly interrupted: AbortSignal,
  ) {}

  observe(event: LoopEvent): void {
    const dollars = this.#dollars;
    if (event.type === 'iteration.started') this.#begin(firstLine(printable(event.name), 40), 'working');
    if (event.type === 'gate.started') this.#activity = `gate ${firstLine(printable(event.name), 40)}`;
    if (event.type === 'gate.ended') this.#activity = 'working';
    if (event.type === 'agent' && event.event.type === 'usage') dollars.running = event.event.usage.costUsd ?? 0;
    if (event.type === 'iteration.ended')
      this.#dollars = { ended: dollars.ended + event.entry.spend.costUsd, running: 0 };
    this.#log(this.#render(event));
  }

  report(event: LocalEvent): void {
    if (event.type === 'loop.started') {
      this.#begin('', 'copying the project');
      this.#timer ??= setInterval(() => this.#log([]), FRAME_MS).unref();
    }
    if (event.type === 'loop.waiting') this.#begin('', 'waiting for quota');
    if (event.type === 'loop.ended') {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    const [first = '', ...rest] = printable(describeLocal(event)).split('\n');
    const apart = event.type.endsWith('.ended') || event.type === 'loop.started' ? [''] : [];
    this.#log([...apart, this.#paint(styleOf(event), first), ...rest]);
  }

  #begin(hat: string, activity: string): void {
    this.#hat = hat;
    this.#activity = activity;
    this.#since = performance.now();
  }

  #render(event: LoopEvent): string[] {
    const lines = logLines(event, secrets);
    switch (event.type) {
      case 'iteration.started':
        return ['', ...lines.map((line) => this.#paint('cyan', `● ${line}`))];
      case 'gate.started':
        return [];
      case 'gate.ended': {
        const mark = event.status === 'failed' ? this.#paint('red', '✗') : this.#paint('green', '✓');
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
    return shown.map((line) => `  ${this.#paint('dim', `│ ${line}`)}`);
  }

  #log(lines: readonly string[]): void {
    const status = this.#timer ? `${NO_WRAP}${this.#status()}${WRAP}` : '';
    this.terminal.write(`${CLEAR_LINE}${lines.map((line) => `${line}\n`).join('')}${status}`);
  }

  #status(): string {
    const elapsed = performance.now() - this.#since;
    const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_MS) % FRAMES.length);
    const dollars = this.#dollars.ended + this.#dollars.running;
    const doing = this.interrupted.aborted ? 'stopping, and saving the work' : this.#activity;
    const facts = [this.#hat, doing, duration(elapsed / 1000), dollars > 0 && `$${dollars.toFixed(2)} so far`];
    return `${this.#paint('cyan', frame)} ${facts.filter(Boolean).join(' · ')}`;
  }

  #paint(style: Style, text: string): string {
    return this.terminal.hasColors() ? styleText(style, text) : text;
  }
}

function styleOf(event: LocalEvent): Style {
  if (event.type === 'warning' || event.type === 'loop.waiting') return 'yellow';
  if ('outcome' in event) return event.outcome === 'completed' ? 'green' : 'red';
  if (event.type === 'story.warnings' || event.type === 'story.held') return 'yellow';
  if (event.type.startsWith('story.')) return event.type === 'story.passed' ? 'green' : 'red';
  return 'bold';
}
