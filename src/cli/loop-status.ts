import type { LocalEvent } from '../local/events.ts';
import { duration } from '../report/format.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import { firstLine } from '../text/strings.ts';
import { printable } from './output.ts';

/** What one loop is doing, for a live line. */
export class LoopStatusLine {
  #hat = '';
  #activity = '';
  #since = 0;
  /** Of the finished iterations, and of the one in flight. */
  #dollars = { ended: 0, running: 0 };

  constructor(private readonly interrupted: AbortSignal) {}

  begin(hat: string, activity: string): void {
    this.#hat = hat;
    this.#activity = activity;
    this.#since = performance.now();
  }

  observe(event: LoopEvent): void {
    const dollars = this.#dollars;
    if (event.type === 'iteration.started') this.begin(firstLine(printable(event.name), 40), 'working');
    if (event.type === 'gate.started') this.#activity = `gate ${firstLine(printable(event.name), 40)}`;
    if (event.type === 'gate.ended') this.#activity = 'working';
    if (event.type === 'agent' && event.event.type === 'usage') dollars.running = event.event.usage.costUsd ?? 0;
    if (event.type === 'iteration.ended')
      this.#dollars = { ended: dollars.ended + event.entry.spend.costUsd, running: 0 };
  }

  report({ type }: LocalEvent): void {
    if (type === 'loop.started') this.begin('', 'copying the project');
    if (type === 'loop.waiting') this.begin('', 'waiting for quota');
  }

  text(): string {
    const dollars = this.#dollars.ended + this.#dollars.running;
    const doing = this.interrupted.aborted ? 'stopping, and saving the work' : this.#activity;
    const elapsed = duration((performance.now() - this.#since) / 1000);
    return [this.#hat, doing, elapsed, dollars > 0 && `$${dollars.toFixed(2)} so far`].filter(Boolean).join(' · ');
  }
}
