import pLimit from 'p-limit';
import type { ChangeDetector } from '../github/issues/watch.ts';
import { setDraft } from '../github/pulls/write.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { reconcile } from '../reconcile/reconcile.ts';
import type { StoryRecord } from '../story/record/record.ts';
import { mustStop, type StoryFacts } from '../story/status.ts';

const POLL_INTERVAL_MS = 5000;
const EDIT_INTERVAL_MS = 60_000;

export interface IssueWatcherOptions {
  context: RepoContext;
  changes: ChangeDetector;
  /** Called when people have stopped the story. */
  onStop(): void;
  warn(error: unknown): void;
}

/**
 * Watches the issue while a worker runs: it looks for commands, and edits the status comment at most once a minute.
 * Errors from GitHub are warnings, and never end the loop.
 */
export class IssueWatcher {
  /** The latest that is known. Its record is the one last pushed. */
  facts: StoryFacts;
  readonly #polling = pLimit(1);
  readonly #showing = pLimit(1);
  #pollTimer: NodeJS.Timeout | undefined;
  #editTimer: NodeJS.Timeout | undefined;
  #unshown = false;

  constructor(
    facts: StoryFacts,
    private readonly options: IssueWatcherOptions,
  ) {
    this.facts = facts;
  }

  /** Call with each record that is pushed while the lease is held. */
  follow(record: StoryRecord): void {
    this.facts = { ...this.facts, record, leased: true };
    this.#pollTimer ??= setInterval(() => this.#polling.pendingCount === 0 && this.poll(), POLL_INTERVAL_MS);
    this.#unshown = true;
    if (!this.#editTimer) this.#edit();
  }

  /** Resolves once `facts` has all that people had written when this was called. */
  poll(): Promise<void> {
    const { context, changes, onStop, warn } = this.options;
    const read = async (): Promise<void> => {
      const { issue, pull, state, record } = this.facts;
      if (!(await changes.changed(issue.number, pull?.number))) return;
      // In turn with the writes, so that this reading holds every comment that has been posted.
      await this.#showing(async () => {
        const fresh = await loadStory(context, issue.number, {
          state: { state, record, damage: undefined, leased: true },
          comments: this.facts.issue.comments,
        });
        // One that was deleted or transferred is as good as closed.
        this.facts = { ...(fresh ?? { ...this.facts, issue: { ...issue, open: false } }), record: this.facts.record };
      });
      if (mustStop(this.facts)) onStop();
      else this.#show({ edit: false });
    };
    return this.#polling(read).catch((error: unknown) => {
      changes.forget();
      warn(error);
    });
  }

  async makeDraft(): Promise<void> {
    const { context, warn } = this.options;
    const change = async (): Promise<void> => {
      const { pull } = this.facts;
      if (pull?.state !== 'open' || pull.draft) return;
      await setDraft(context.github, pull, true);
      this.facts = { ...this.facts, pull: { ...pull, draft: true } };
    };
    await this.#showing(change).catch(warn);
  }

  /** Resolves when nothing is under way, so that no edit can land after the final one. */
  async stop(): Promise<void> {
    clearInterval(this.#pollTimer);
    clearTimeout(this.#editTimer);
    await this.#polling(() => undefined);
    await this.#showing(() => undefined);
  }

  #edit(): void {
    this.#editTimer = this.#unshown ? setTimeout(() => this.#edit(), EDIT_INTERVAL_MS) : undefined;
    if (this.#unshown) this.#show({ edit: true });
    this.#unshown = false;
  }

  #show({ edit }: { edit: boolean }): void {
    const { context, warn } = this.options;
    const show = async (): Promise<void> => {
      if (mustStop(this.facts)) return;
      const shown = await reconcile(context, this.facts, { editWhileWorking: edit });
      this.facts = { ...shown, record: this.facts.record };
    };
    this.#showing(show).catch(warn);
  }
}
