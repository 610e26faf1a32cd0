import type { StoryRecord } from '../backlog/record.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import type { Context } from '../route/context.ts';
import { reconcile } from '../route/reconcile.ts';

const EDIT_INTERVAL_MS = 60_000;

/** Keeps the status comment current while a worker runs: at most one edit a minute, and never in the loop's way. */
export class LiveStatus {
  readonly #context: Context;
  readonly #warn: (error: unknown) => void;
  #facts: StoryFacts;
  #waiting: StoryRecord | undefined;
  #timer: NodeJS.Timeout | undefined;
  #editing: Promise<void> = Promise.resolve();

  constructor(context: Context, facts: StoryFacts, warn: (error: unknown) => void) {
    this.#context = context;
    this.#facts = facts;
    this.#warn = warn;
  }

  show(record: StoryRecord): void {
    this.#waiting = record;
    if (!this.#timer) this.#edit();
  }

  /** Resolves when no edit is under way, so that none can land after the final one. */
  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#editing;
  }

  #edit(): void {
    const record = this.#waiting;
    this.#waiting = undefined;
    this.#timer = record && setTimeout(() => this.#edit(), EDIT_INTERVAL_MS);
    if (!record) return;
    this.#editing = this.#editing
      .then(async () => {
        const { stories, errors } = await reconcile(this.#context, [{ ...this.#facts, record, leased: true }], {
          asWorker: true,
        });
        this.#facts = stories[0] ?? this.#facts;
        for (const { error } of errors) this.#warn(error);
      })
      .catch(this.#warn);
  }
}
