import { styleText } from 'node:util';
import type { LocalEvent } from '../local/events.ts';
import { describeLocal } from '../local/events.ts';
import { printable } from './output.ts';

const FRAME_MS = 120;
const CLEAR_LINE = '\r\x1b[2K';
const LINE_UP = '\x1b[1A';
/** With wrapping off a status stays on one row, however wide its characters, and so can be cleared. */
const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];
const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** A log that scrolls, above status lines that are redrawn while there are any. */
export class Terminal {
  #rowsDrawn = 0;

  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly statuses: () => string[],
  ) {
    setInterval(() => this.#rowsDrawn > 0 && this.log([]), FRAME_MS).unref();
  }

  log(lines: readonly string[]): void {
    const frame = this.paint('cyan', FRAMES.charAt(Math.floor(performance.now() / FRAME_MS) % FRAMES.length));
    // A row that has scrolled off the top could not be cleared.
    const rows = this.statuses().slice(0, Math.max(1, (this.stream.rows || 24) - 1));
    const clear = CLEAR_LINE + `${LINE_UP}${CLEAR_LINE}`.repeat(Math.max(0, this.#rowsDrawn - 1));
    const statuses = rows.map((row) => `${NO_WRAP}${frame} ${row}${WRAP}`).join('\n');
    this.stream.write(`${clear}${lines.map((line) => `${line}\n`).join('')}${statuses}`);
    this.#rowsDrawn = rows.length;
  }

  paint(style: Style, text: string): string {
    return this.stream.hasColors() ? styleText(style, text) : text;
  }

  /** An event's words, with the first line in its colour. */
  linesOf(event: LocalEvent): string[] {
    const [first = '', ...rest] = printable(describeLocal(event)).split('\n');
    return [this.paint(styleOf(event), first), ...rest];
  }
}

function styleOf(event: LocalEvent): Style {
  if (event.type === 'warning' || event.type === 'loop.waiting') return 'yellow';
  if ('outcome' in event) return event.outcome === 'completed' ? 'green' : 'red';
  if (event.type === 'story.warnings' || event.type === 'story.held') return 'yellow';
  if (event.type.startsWith('story.')) return event.type === 'story.passed' ? 'green' : 'red';
  return 'bold';
}
