import pLimit from 'p-limit';
import { writeCheckpoint } from '../git/checkpoint.ts';
import type { Git } from '../git/git.ts';
import type { PushResult, Remote } from '../git/remote.ts';
import type { Notes } from '../loop/notes/notes.ts';
import { type Spend, withSpend } from '../loop/progress.ts';
import type { Holder, StoryRecord } from '../story/record/record.ts';
import { stateRef } from '../story/refs.ts';
import { causeOfRefusal } from '../story/refusal-cause.ts';
import type { Secrets } from '../text/secrets/redactor.ts';
import { withCostOf } from './cost-limit.ts';

const LEASE_MS = 10 * 60_000;
const RENEW_MS = 3 * 60_000;
/** Spending this much brings the next renewal forward. */
const RENEW_USD = 1;

/** All that a story's state ref holds. */
export interface StoryState {
  record: StoryRecord;
  notes: Notes;
  history: string;
}

export interface LeaseOptions {
  git: Git;
  remote: Remote;
  holder: Holder;
  secrets: Secrets;
  /** The state commit that was read; undefined for a new story. */
  found: string | undefined;
  /** The default branch's commit, fetched. */
  defaultCommit: string;
  now(): number;
  /** Called when another worker turns out to have the story. */
  onLost(): void;
}

/** The only writer of a story's state ref. The first write claims the story, and a timer renews the claim. */
export class Lease {
  #written: StoryState | undefined;
  /** What has been spent since, and how much of that a renewal has been asked to save. */
  #running: { spend: Spend; savedUsd: number } | undefined;
  readonly #inTurn = pLimit(1);
  #expected: string | undefined;
  #defaultCommit: string;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: LeaseOptions) {
    this.#expected = options.found;
    this.#defaultCommit = options.defaultCommit;
  }

  /** The state that was last written, with what has been spent since. */
  get written(): StoryState | undefined {
    const state = this.#written;
    if (!state || !this.#running) return state;
    const progress = withSpend(state.record.progress, this.#running.spend);
    return { ...state, record: withCostOf(state.record, progress, this.options.now()) };
  }

  /** The commit that the state ref was last known to hold. */
  get commit(): string | undefined {
    return this.#expected;
  }

  get held(): boolean {
    return this.#timer !== undefined;
  }

  /** Pushes the state, and with `publish` the work's head to the story's branch. With `release`, gives the story up. */
  write(state: StoryState, how: { publish: boolean; release: boolean }): Promise<PushResult> {
    return this.#inTurn(async () => {
      const { result, pushed } = await this.#push(state, how);
      if (pushed) {
        this.#written = pushed;
        this.#running = undefined;
      }
      return result;
    });
  }

  /** Takes note of what the iteration under way has spent. Each renewal saves it, so it counts even if this runner dies. */
  noteSpend(spend: Spend): void {
    const savedUsd = this.#running?.savedUsd ?? 0;
    const isDue = spend.costUsd - savedUsd >= RENEW_USD;
    this.#running = { spend, savedUsd: isDue ? spend.costUsd : savedUsd };
    if (isDue) this.#renew();
  }

  /** Stops renewing. The lease then expires by itself. */
  abandon(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #push(
    state: StoryState,
    { publish, release }: { publish: boolean; release: boolean },
  ): Promise<{ result: PushResult; pushed?: StoryState }> {
    const { git, remote, holder, secrets, now, onLost } = this.options;
    const { story, branch, progress, published } = state.record;
    const lease = release ? null : { holder, expiresAt: now() + LEASE_MS };
    const record = secrets.redactRecord({ ...state.record, lease, published: publish ? progress.head : published });
    const commit = await writeCheckpoint(git, {
      ...state,
      record,
      // A fork's commits are not brought into this repository.
      work: record.fork ? this.#defaultCommit : progress.work,
      workflowsFrom: this.#defaultCommit,
    });
    const result = await remote.push({
      stateRef: stateRef(story),
      state: commit,
      expected: this.#expected,
      branch: publish ? { name: branch, commit: progress.head, seen: published } : undefined,
    });
    if (result.kind === 'refused' && causeOfRefusal(result.message) === 'workflows' && (await this.#followDefault()))
      return this.#push(state, { publish, release });
    if (result.kind === 'fenced') {
      this.abandon();
      onLost();
    }
    if (result.kind !== 'pushed') return { result };
    this.#expected = commit;
    this.abandon();
    if (!release) this.#timer = setInterval(() => this.#renew(), RENEW_MS);
    return { result, pushed: { ...state, record } };
  }

  /** Says whether the default branch has moved. */
  async #followDefault(): Promise<boolean> {
    const { remote } = this.options;
    const commit = (await remote.heads('HEAD')).get('HEAD');
    if (commit === undefined || commit === this.#defaultCommit) return false;
    await remote.fetch([commit]);
    this.#defaultCommit = commit;
    return true;
  }

  #renew(): void {
    const renew = async (): Promise<unknown> =>
      this.held && this.written && this.#push(this.written, { publish: false, release: false });
    // A lease outlasts two missed renewals, and the next push finds out whether it was lost.
    this.#inTurn(renew).catch(() => undefined);
  }
}
