import type { Policy } from '../../config/policy.ts';
import type { Settings } from '../../config/settings.ts';
import type { Ending, Outcome } from '../../loop/state.ts';
import { sha256 } from '../../text/hash.ts';
import { type LocalContext, type LockedContext, stopEnding, warnOfUncommitted, withLock } from '../context.ts';
import { announceToSession } from '../job.ts';
import type { Overrides } from '../record.ts';
import { listLoops } from '../refs.ts';
import { localSettings } from '../run.ts';
import { CommandBudget } from './budget.ts';
import { type BacklogEnded, describePrdStatus } from './events.ts';
import { loadPrd, type PrdFiles } from './find.ts';
import { nextStory, type Prd, type PrdStatus, type PrdStory, prdStatuses } from './model.ts';
import { settingsForStories } from './settings.ts';
import { PrdStore } from './store.ts';
import { StoryRunner } from './story-runner.ts';

export const MAX_PARALLEL = 16;
const MARKERS: Partial<Record<Outcome, BacklogEnded['marker']>> = {
  completed: 'PROMISE_COMPLETE',
  max_iterations: 'RALPH_TIMEOUT',
};
/** The endings of a story that become the backlog's, since they say what to do about it. The first that applies wins. */
const PASSED_UP: readonly Outcome[] = ['max_iterations', 'max_cost', 'max_runtime', 'needs_input'];

export interface BacklogOptions {
  files: PrdFiles;
  preset: string | undefined;
  overrides: Overrides;
  /** How many stories run at once. */
  parallel: number;
}

/** `ralph backlog`: works through a PRD. The limits in `overrides` are on the whole command. Throws a ConfigError. */
export async function runBacklog(
  context: LocalContext,
  policy: Policy,
  { files, preset, overrides, parallel }: BacklogOptions,
): Promise<BacklogEnded> {
  const { repository, report } = context;
  const { maxIterations, maxRuntime, maxCost, ...ofEachLoop } = overrides;
  const settings = settingsForStories(localSettings(context, policy, preset, ofEachLoop), files);
  const prd = await loadPrd(files.prd);
  // One to a working tree, whatever the PRD, since each commits to the checked-out branch.
  const name = `backlog-${sha256(repository.root, 16)}`;
  return withLock(context, { name, what: 'A backlog of this working tree' }, async (context) => {
    // Landing what an earlier run finished can take minutes, before any loop starts.
    await announceToSession(context, settings);
    report({ type: 'backlog.started', prd: files.prd.name, ...tally(prd) });
    for (const status of prdStatuses(prd, settings.config.backlog.max_attempts)) {
      if (status.kind === 'missing' || status.kind === 'cycle')
        report({ type: 'warning', message: `${status.story.id} cannot start: it ${describePrdStatus(status)}.` });
    }
    await warnOfUncommitted(context, policy, [files.prd.name, files.log.name]);
    const { records, unreadable } = await listLoops(repository.git);
    for (const { problem } of unreadable) report({ type: 'warning', message: problem });
    const store = new PrdStore(context, files, await repository.currentBranch(), records);
    const ended = await new Backlog(context, store, settings, new CommandBudget(overrides)).run(parallel);
    report(ended);
    return ended;
  });
}

/** The stories under way, by id. An `ending` means that the backlog cannot go on. */
type Running = Map<string, Promise<{ id: string; ending: Ending | undefined }>>;

class Backlog {
  readonly #maxAttempts: number;
  readonly #runner: StoryRunner;

  constructor(
    private readonly context: LockedContext,
    private readonly store: PrdStore,
    settings: Settings,
    private readonly budget: CommandBudget,
  ) {
    this.#maxAttempts = settings.config.backlog.max_attempts;
    this.#runner = new StoryRunner(context, store, settings, budget);
  }

  async run(parallel: number): Promise<BacklogEnded> {
    const halt = await this.#drain(parallel).catch((error: unknown) =>
      // Ctrl-C also reaches Ralph's own git processes. The next run finishes what this one was writing.
      this.context.signal.aborted ? stopEnding(this.context) : Promise.reject(error),
    );
    const prd = await this.store.load();
    const left = prdStatuses(prd, this.#maxAttempts).filter(({ kind }) => kind !== 'done');
    const outcome = this.#outcomeOf(left, halt);
    return {
      type: 'backlog.ended',
      outcome,
      reason: halt?.reason ?? '',
      ...tally(prd),
      iterations: this.budget.iterations,
      remaining: left.map((status) => ({
        story: status.story.id,
        why: this.#runner.held.get(status.story.id) ?? describePrdStatus(status),
      })),
      marker: MARKERS[outcome] ?? null,
    };
  }

  #outcomeOf(left: readonly PrdStatus[], halt: Ending | undefined): Outcome {
    if (left.length === 0) return 'completed';
    if (halt) return halt.outcome;
    const last = left.flatMap(({ story }) => this.#runner.failures.get(story.id)?.at(-1) ?? []);
    const otherwise = left.some(({ kind }) => kind === 'exhausted') ? 'failed' : 'blocked';
    return PASSED_UP.find((outcome) => last.includes(outcome)) ?? otherwise;
  }

  /** Returns an ending when it stops before the stories that could be worked on have run out. */
  async #drain(parallel: number): Promise<Ending | undefined> {
    const running: Running = new Map();
    let halt = await this.#runner.recover();
    try {
      for (;;) {
        halt ??= await this.#fill(running, parallel);
        if (running.size === 0) return halt;
        const { id, ending } = await Promise.race(running.values());
        running.delete(id);
        halt ??= ending;
      }
    } finally {
      // After one story's error, the others still end and are stored.
      await Promise.allSettled(running.values());
    }
  }

  /** Starts stories until `parallel` are running or none is ready. Returns an ending if one is ready after a stop. */
  async #fill(running: Running, parallel: number): Promise<Ending | undefined> {
    while (running.size < parallel) {
      const next = await this.#next(running);
      if (!next) break;
      if (this.context.signal.aborted) return stopEnding(this.context);
      const { id } = next.story;
      const worked = this.#runner.work(next.prd, next.story).then((ending) => ({ id, ending }));
      // An error is met when `#drain` waits for it, which may not have begun yet.
      worked.catch(() => undefined);
      running.set(id, worked);
    }
    return undefined;
  }

  async #next(running: Running): Promise<{ prd: Prd; story: PrdStory } | undefined> {
    const { failures, held } = this.#runner;
    const failuresOf = ({ id }: PrdStory): Outcome[] => failures.get(id) ?? [];
    // Read again each time, since a person may edit it while Ralph works.
    const prd = await this.store.load();
    // Asking the same question again would bring no answer.
    const open = prdStatuses(prd, this.#maxAttempts).filter(
      ({ story }) => !running.has(story.id) && !failuresOf(story).includes('needs_input') && !held.has(story.id),
    );
    const story = nextStory(open, (candidate) => failuresOf(candidate).length);
    return story && { prd, story };
  }
}

function tally({ stories }: Prd): { passed: number; total: number } {
  return { passed: stories.filter(({ done }) => done).length, total: stories.length };
}
