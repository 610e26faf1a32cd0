import { createHash } from 'node:crypto';
import type { Policy } from '../../config/policy.ts';
import type { Settings } from '../../config/settings.ts';
import type { JobSpec } from '../../engine/job.ts';
import { resumeLoop } from '../../loop/advance.ts';
import type { BaseCheck } from '../../loop/gates/base-check.ts';
import type { Ending, Outcome } from '../../loop/state.ts';
import { readBranch } from '../branch.ts';
import { jobSpecFor, newLoop, runLocalLoop } from '../loop.ts';
import type { Overrides } from '../record.ts';
import { listLoops, readLoop } from '../refs.ts';
import { localSettings } from '../run.ts';
import { type LocalContext, type LockedContext, stopEnding, warnOfUncommitted, withLock } from '../session.ts';
import { type BacklogEnded, describePrdStatus } from './events.ts';
import { loadPrd, type PrdFiles } from './find.ts';
import { storyWarnings } from './hold.ts';
import { commandLimit, hasVerdict, settingsForStories, type Used, withCommandLimits } from './limits.ts';
import { discardIfBaseRewritten, landedAs, landStory } from './merge-story.ts';
import { digestOf, nextStory, type Prd, type PrdStory, prdStatuses, taskOfStory } from './model.ts';
import { briefingOf, oneLine } from './progress-log.ts';
import { PrdStore, type StoryLoop } from './store.ts';

const ERROR_CHARACTERS = 1000;

/** `ralph backlog`: works through a PRD. The limits in `overrides` are on the whole command. Throws a ConfigError. */
export async function runBacklog(
  context: LocalContext,
  policy: Policy,
  { files, preset, overrides }: { files: PrdFiles; preset: string | undefined; overrides: Overrides },
): Promise<BacklogEnded> {
  const { repository, report } = context;
  const { maxIterations, maxRuntime, maxCost, ...ofEachLoop } = overrides;
  const settings = settingsForStories(localSettings(context, policy, preset, ofEachLoop), files);
  const prd = await loadPrd(files.prd);
  // One to a working tree, whatever the PRD, since each commits to the checked-out branch.
  const name = `backlog-${createHash('sha256').update(repository.root).digest('hex').slice(0, 16)}`;
  return withLock(context, { name, what: 'A backlog of this working tree' }, async (context) => {
    report({ type: 'backlog.started', prd: files.prd.name, ...tally(prd) });
    for (const status of prdStatuses(prd, settings.config.backlog.max_attempts)) {
      if (status.kind === 'missing' || status.kind === 'cycle')
        report({ type: 'warning', message: `${status.story.id} cannot start: it ${describePrdStatus(status)}.` });
    }
    await warnOfUncommitted(context, policy, [files.prd.name, files.log.name]);
    const { records, unreadable } = await listLoops(repository.git);
    for (const { problem } of unreadable) report({ type: 'warning', message: problem });
    const store = new PrdStore(context, files, await repository.currentBranch(), records);
    const ended = await new Backlog(context, store, settings, overrides).run();
    report(ended);
    return ended;
  });
}

class Backlog {
  readonly #maxAttempts: number;
  readonly #used: Used = { iteration: 0, seconds: 0, costUsd: 0 };
  /** How each story's attempts in this run ended. */
  readonly #failures = new Map<string, Outcome[]>();
  /** Why each finished story is left to a person. */
  readonly #held = new Map<string, string>();
  /** What the gates did on the base, which only the first story of a run finds out. */
  #baseCheck: BaseCheck | null = null;

  constructor(
    private readonly context: LockedContext,
    private readonly store: PrdStore,
    private readonly settings: Settings,
    private readonly overrides: Overrides,
  ) {
    this.#maxAttempts = settings.config.backlog.max_attempts;
  }

  async run(): Promise<BacklogEnded> {
    const halt = await this.#drain().catch((error: unknown) =>
      // Ctrl-C also reaches Ralph's own git processes. The next run finishes what this one was writing.
      this.context.signal.aborted ? stopEnding(this.context) : Promise.reject(error),
    );
    const prd = await loadPrd(this.store.files.prd);
    const left = prdStatuses(prd, this.#maxAttempts).filter(({ kind }) => kind !== 'done');
    const last = left.flatMap(({ story }) => this.#failures.get(story.id)?.at(-1) ?? []);
    const telling: Outcome[] = ['max_iterations', 'max_cost', 'max_runtime', 'needs_input'];
    const failed = left.some(({ kind }) => kind === 'exhausted') ? 'failed' : 'blocked';
    const outcome =
      left.length === 0 ? 'completed' : (halt?.outcome ?? telling.find((one) => last.includes(one)) ?? failed);
    return {
      type: 'backlog.ended',
      outcome,
      reason: halt?.reason ?? '',
      ...tally(prd),
      iterations: this.#used.iteration,
      remaining: left.map((status) => ({
        story: status.story.id,
        why: this.#held.get(status.story.id) ?? describePrdStatus(status),
      })),
      marker: outcome === 'completed' ? 'PROMISE_COMPLETE' : outcome === 'max_iterations' ? 'RALPH_TIMEOUT' : null,
    };
  }

  /** Returns an ending when it stops before the stories that could be worked on have run out. */
  async #drain(): Promise<Ending | undefined> {
    const failures = ({ id }: PrdStory): Outcome[] => this.#failures.get(id) ?? [];
    let halt = await this.#recover();
    while (!halt) {
      // Read again each time, since a person may edit it while Ralph works.
      const prd = await loadPrd(this.store.files.prd);
      // Asking the same question again would bring no answer.
      const open = prdStatuses(prd, this.#maxAttempts).filter(
        ({ story }) => !failures(story).includes('needs_input') && !this.#held.has(story.id),
      );
      const story = nextStory(open, (candidate) => failures(candidate).length);
      if (!story) return undefined;
      halt = this.context.signal.aborted ? stopEnding(this.context) : await this.#work(prd, story);
    }
    return halt;
  }

  /** Finishes writing the verdicts that an earlier run reached just before it died. */
  async #recover(): Promise<Ending | undefined> {
    for (const record of this.store.unsettled) {
      const { loop, base, head } = record.progress;
      if (!hasVerdict(this.settings, loop)) continue;
      const unlanded = loop.ending?.outcome === 'completed' && head !== base && !(await landedAs(this.context, record));
      const halt = unlanded ? undefined : await this.#settle(await this.#read(record.id));
      if (halt) return halt;
    }
    return undefined;
  }

  async #work(prd: Prd, story: PrdStory): Promise<Ending | undefined> {
    const earlier = await this.#unfinished(story);
    if (earlier && hasVerdict(this.settings, earlier.record.progress.loop)) return this.#settle(earlier);
    const limit = commandLimit(this.overrides, this.#used);
    if (limit) return limit;

    const start = earlier ? await this.#resumed(earlier) : await this.#fresh(prd, story);
    const assigned = { ...start.record.story, attempt: story.attempts + 1 };
    const before = start.record.progress.loop;
    const { loop, ended } = await runLocalLoop(
      this.context,
      { ...start, record: { ...start.record, story: assigned } },
      {
        settings: withCommandLimits(this.settings, this.overrides, this.#used, before),
        mustChange: this.#mustChange,
        resumed: earlier !== undefined,
        // Later stories start from a tree that has just passed, or from this same one.
        checkBase: this.#used.iteration === 0 && before.iteration === 0 && this.#mustChange,
      },
    );
    const after = loop.record.progress.loop;
    this.#baseCheck = loop.record.progress.baseCheck;
    for (const key of ['iteration', 'seconds', 'costUsd'] as const) this.#used[key] += after[key] - before[key];
    this.store.remember(loop.record);
    if (hasVerdict(this.settings, after)) return this.#settle({ ...loop, record: { ...loop.record, story: assigned } });
    const reason = `No attempt was used. "ralph backlog" goes on with ${story.id} from here.`;
    const cut = ended.outcome.startsWith('max_') ? commandLimit(this.overrides, this.#used) : undefined;
    return cut ?? { outcome: ended.outcome, reason };
  }

  get #mustChange(): boolean {
    return this.settings.rules.produces !== 'report';
  }

  async #unfinished(story: PrdStory): Promise<StoryLoop | undefined> {
    const digest = digestOf(story);
    const record = this.store.unsettled.find(
      ({ task, preset, story: assigned }) =>
        task.id === story.id && assigned?.digest === digest && preset === this.settings.preset,
    );
    const loop = record && (await this.#read(record.id));
    return loop && !(await discardIfBaseRewritten(this.context, this.store, loop)) ? loop : undefined;
  }

  async #read(id: string): Promise<StoryLoop> {
    const loop = await readLoop(this.context.repository.git, id);
    const { story } = loop.record;
    if (!story) throw new Error(`Loop ${id} has no story.`);
    return { ...loop, record: { ...loop.record, story } };
  }

  async #resumed(earlier: StoryLoop): Promise<StoryLoop> {
    const { progress } = earlier.record;
    // With no work of its own to keep, it starts from the branch as that is now.
    const base = progress.work === progress.base ? await this.context.repository.head() : undefined;
    const moved = { ...progress, ...(base && { base, head: base, work: base }) };
    const loop = resumeLoop(this.settings.rules, progress.loop);
    return { ...earlier, record: { ...earlier.record, progress: { ...moved, loop } } };
  }

  async #fresh(prd: Prd, next: PrdStory): Promise<StoryLoop> {
    const { files, onto } = this.store;
    const task = taskOfStory(prd, next, briefingOf((await this.store.readLog()).text));
    const story = {
      prd: files.prd.name,
      onto,
      digest: digestOf(next),
      attempt: next.attempts + 1,
      settled: false,
      wrote: [],
    };
    const loop = await newLoop(this.context, this.settings, { task, story, overrides: {} });
    const progress = { ...loop.record.progress, baseCheck: this.#baseCheck };
    return { ...loop, record: { ...loop.record, story, progress } };
  }

  /** Prints a finished story's warnings, and says whether they keep it off the checked-out branch. */
  async #hold(spec: JobSpec, loop: StoryLoop): Promise<boolean> {
    const { repository, report } = this.context;
    const { task, branch, progress } = loop.record;
    const isTaken = await repository.isAncestor(progress.head, await repository.head());
    if (isTaken || (await landedAs(this.context, loop.record))) return false;
    const warnings = await storyWarnings(spec, this.store.files, progress);
    const kinds = warnings.filter(({ holds }) => holds).map(({ kind }) => kind);
    if (kinds.length > 0 && (await readBranch(repository, branch)).tip === undefined) {
      report({ type: 'warning', message: `The branch ${branch} was deleted, so ${task.id} starts over.` });
      await this.store.store(loop, { settled: true });
      return true;
    }
    if (warnings.length > 0) report({ type: 'story.warnings', story: task.id, warnings });
    if (kinds.length === 0) return false;
    this.#held.set(task.id, `held for a person (${kinds.join(', ')}); its work is on the branch ${branch}`);
    report({ type: 'story.held', story: task.id, branch, kinds });
    return true;
  }

  async #settle(loop: StoryLoop): Promise<Ending | undefined> {
    const { task, story, progress } = loop.record;
    const { ending } = progress.loop;
    if (!ending || ending.outcome === 'completed') {
      const spec = jobSpecFor(this.context, task, { settings: this.settings, mustChange: this.#mustChange });
      return (await this.#hold(spec, loop)) ? undefined : landStory(this.context, this.store, spec, loop);
    }
    const failure = {
      attempts: story.attempt,
      error: oneLine(`${ending.outcome}: ${ending.reason}`, ERROR_CHARACTERS),
    };
    const written = await this.store.write(loop, { passed: false, ...failure });
    await this.store.store(written.loop, { settled: true });
    if (!written.marked) return undefined;
    this.#failures.set(task.id, [...(this.#failures.get(task.id) ?? []), ending.outcome]);
    this.context.report({ type: 'story.failed', story: task.id, ...failure, maxAttempts: this.#maxAttempts });
    return undefined;
  }
}

function tally({ stories }: Prd): { passed: number; total: number } {
  return { passed: stories.filter(({ done }) => done).length, total: stories.length };
}
