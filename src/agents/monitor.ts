import type { AgentEnding, AgentEvent, Usage } from './events.ts';
import { classifyStop, LONGEST_WAIT_SECONDS } from './output/classify-error.ts';
import { relay, type Watcher } from './output/relay.ts';
import { Transcript } from './output/transcript.ts';
import { Meter } from './spend/meter.ts';
import type { Prices } from './spend/prices.ts';
import { bestCount, hasTokens, NO_TOKENS } from './spend/usage.ts';

/** How long a process that has nothing left to do is given to exit by itself. */
const GRACE_MS = 4000;

/** `answered`: the verdict is known. `spent`: the cost limit is reached. `limited`: the provider asks for a long wait. */
type StopReason = 'answered' | 'spent' | 'limited';

/** Follows one agent process through its output and through the key proxy, and says when to end it. */
export class Monitor {
  readonly transcript = new Transcript();
  readonly meter: Meter;
  readonly #report: (event: AgentEvent) => void;
  readonly #stop = new AbortController();
  readonly #budgetUsd: number | undefined;
  /** The ends that are on their way, by their cause. */
  readonly #timers = new Map<string, NodeJS.Timeout>();

  constructor(
    watcher: Watcher & { budgetUsd: number | undefined },
    readonly prices: Prices,
    public isOnSubscription: boolean,
  ) {
    this.#report = relay(watcher);
    this.#budgetUsd = watcher.budgetUsd;
    this.meter = new Meter(prices, watcher.budgetUsd, () => this.#onMetered());
  }

  /** Aborts, with a StopReason, when the process is to be ended. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** The stream's verdict, corrected by what the proxy saw. A CLI often drops the wait, or why the model stopped. */
  get verdict(): AgentEnding | undefined {
    const said = this.transcript.verdict;
    const { last, hasRefused } = this.meter;
    if (hasRefused && said?.kind !== 'finished') return { kind: 'aborted' };
    if (last?.status === 429 && said?.kind !== 'finished') {
      const known = said?.kind === 'quota' ? said : { message: 'Its provider answered 429.', resetAt: undefined };
      return { kind: 'quota', message: known.message, resetAt: last.retryAt ?? known.resetAt };
    }
    if (last?.status === 404 && said?.kind === 'crash') return { ...said, kind: 'unknown_model' };
    const isOpen = said === undefined || ['finished', 'crash', 'transient'].includes(said.kind);
    return (isOpen && last?.offersTools ? classifyStop(last.stopReason) : undefined) ?? said;
  }

  take(events: readonly AgentEvent[]): void {
    const { transcript } = this;
    for (const event of events) {
      // What an interrupted CLI says of its ending is about the interruption.
      if (event.type === 'end' && this.signal.aborted && transcript.verdict) continue;
      transcript.add(event.type === 'usage' ? { ...event, usage: this.prices.ofReport(event.usage) } : event);
      if (event.type === 'usage') this.#reportUsage();
      else if (event.type !== 'end') this.#report(event);
      else if (event.stop === 'now') this.stop('answered');
      else this.#stopSoon('last line', 'answered', event.stop === 'soon');
    }
    if (!transcript.verdict) this.#stopSoon('last line', 'answered', false);
    // An agent that has finished keeps its iteration, whatever it cost.
    const isWorking = !transcript.verdict && !transcript.spokeLast;
    // Where the proxy's own count is at the limit, it refuses the next request, and the command under way can finish.
    if (isWorking && this.#isSpent(transcript.usage) && this.#isSpent(this.#usage) && !this.#isSpent(this.meter.usage))
      this.stop('spent');
  }

  stop(reason: StopReason): void {
    this.#stop.abort(reason);
  }

  close(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  finalUsage(ending: AgentEnding): Usage | undefined {
    const usage = this.#usage;
    const counted = usage ?? NO_TOKENS;
    // A CLI that stopped itself at the limit has reached it, however it rounds.
    if (this.transcript.verdict?.kind === 'aborted' && this.#budgetUsd !== undefined)
      return { ...counted, costUsd: Math.max(counted.costUsd ?? 0, this.#budgetUsd + 1e-9) };
    // A request that the service turned away is known to be free.
    const turnedAway = ['auth', 'quota', 'transient', 'missing', 'unknown_model'].includes(ending.kind);
    return turnedAway && !this.transcript.worked && !hasTokens(counted) ? { ...counted, costUsd: 0 } : usage;
  }

  get #usage(): Usage | undefined {
    const usage = bestCount(this.meter.usage, this.transcript.usage);
    return usage?.costUsd && this.isOnSubscription ? { ...usage, notionalUsd: usage.costUsd } : usage;
  }

  #isSpent(usage: Usage | undefined): boolean {
    return (usage?.costUsd ?? -1) >= (this.#budgetUsd ?? Number.POSITIVE_INFINITY);
  }

  #reportUsage(): void {
    const usage = this.#usage;
    if (usage) this.#report({ type: 'usage', usage });
  }

  #onMetered(): void {
    const { last, hasRefused } = this.meter;
    if (!hasRefused || !this.#timers.has('refused')) this.#reportUsage();
    this.#stopSoon('refused', 'spent', hasRefused);
    this.#stopSoon('long wait', 'limited', (last?.retryAt ?? 0) - Date.now() > LONGEST_WAIT_SECONDS * 1000);
  }

  /** Ends the process once a cause has held for a while. */
  #stopSoon(cause: string, reason: StopReason, holds: boolean): void {
    if (holds && !this.#timers.has(cause))
      this.#timers.set(
        cause,
        setTimeout(() => this.stop(reason), GRACE_MS),
      );
    if (holds) return;
    clearTimeout(this.#timers.get(cause));
    this.#timers.delete(cause);
  }
}
