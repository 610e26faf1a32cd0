import type { LocalEvent } from '../local/events.ts';
import { storyOfLoop } from '../local/events.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import { firstLine } from '../text/strings.ts';
import { LoopStatusLine } from './loop-status.ts';
import { printable } from './output.ts';
import { Terminal } from './terminal.ts';

/** Several stories at once: a live line for each, under a log of what becomes of them. */
export class StoriesView {
  readonly #terminal: Terminal;
  readonly #running = new Map<string, { title: string; status: LoopStatusLine }>();

  constructor(
    stream: NodeJS.WriteStream,
    private readonly interrupted: AbortSignal,
  ) {
    this.#terminal = new Terminal(stream, () =>
      [...this.#running.values()].map(({ title, status }) => `${title} · ${status.text()}`),
    );
  }

  observe(event: LoopEvent & { story?: string }): void {
    this.#running.get(event.story ?? '')?.status.observe(event);
  }

  report(event: LocalEvent): void {
    const story = storyOfLoop(event) ?? '';
    if (event.type === 'loop.started')
      this.#running.set(story, {
        title: firstLine(printable(event.title), 40),
        status: new LoopStatusLine(this.interrupted),
      });
    const status = this.#running.get(story)?.status;
    status?.report(event);
    const isFinished = event.type === 'loop.ended' && event.outcome === 'completed';
    if (isFinished) status?.begin('', 'landing');
    else if (event.type === 'loop.ended') this.#running.delete(story);
    if (event.type === 'story.passed' || event.type === 'story.held') this.#running.delete(event.story);
    if (event.type === 'backlog.ended') this.#running.clear();
    const lines = event.type === 'loop.started' || isFinished ? [] : this.#terminal.linesOf(event);
    this.#terminal.log(lines.map((line) => (story ? `${printable(story)} │ ${line}` : line)));
  }
}
