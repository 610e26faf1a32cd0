import pLimit from 'p-limit';
import type { Settings } from '../../config/settings.ts';
import type { JobSpec } from '../../engine/job.ts';
import { resumeLoop } from '../../loop/advance.ts';
import type { BaseCheck } from '../../loop/gates/base-check.ts';
import type { Ending, Outcome } from '../../loop/state.ts';
import { readBranch } from '../branch.ts';
import type { LockedContext } from '../context.ts';
import { jobSpecFor } from '../job.ts';
import { newLoop, runLocalLoop } from '../loop.ts';
import { readLoop } from '../refs.ts';
import { errorOf, hasVerdict } from './attempts.ts';
import type { CommandBudget } from './budget.ts';
import { storyWarnings } from './hold.ts';
import { landedAs } from './landed.ts';
import { discardIfBaseRewritten, landStory } from './merge-story.ts';
import { digestOf, type Prd, type PrdStory, taskOfStory } from './model.ts';
import { briefingOf } from './progress-log.ts';
import type { PrdStore, StoryLoop } from './store.ts';

/** Takes a PRD's stories through their loops and onto the checked-out branch. Several may be under way at once. */
export class StoryRunner {
  /** How each story's attempts in this run ended. */
  readonly failures = new Map<string, Outcome[]>();
  /** Why each finished story is left to a person. */
  readonly held = new Map<string, string>();
  /** What the gates did on the base, which only the first stories of a run find out. */
  #baseCheck: BaseCheck | null = null;
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly context: LockedContext,
    private readonly store: PrdStore,
    private readonly settings: Settings,
    private readonly budget: CommandBudget,
  ) {}

  /** Finishes writing the verdicts that an earlier run reached just before it died. */
  async recover(): Promise<Ending | undefined> {
    for (const record of this.store.unsettled) {
      const { loop, base, head } = record.progress;
      if (!hasVerdict(this.settings, loop)) continue;
      const unlanded = loop.ending?.outcome === 'completed' && head !== base && !(await landedAs(this.context, record));
      const halt = unlanded ? undefined : await this.#settle(await this.#read(record.id));
      if (halt) return halt;
    }
    return undefined;
  }

  /** Takes the story one loop further. Returns an ending when the backlog cannot go on. */
  async work(prd: Prd, story: PrdStory): Promise<Ending | undefined> {
    const { inTurn } = this.context.repository;
    const earlier = await inTurn(() => this.#unfinished(story));
    if (earlier && hasVerdict(this.settings, earlier.record.progress.loop)) return this.#settle(earlier);
    const limit = this.budget.reached();
    if (limit) return limit;

    const start = await inTurn(() => (earlier ? this.#resumed(earlier) : this.#fresh(prd, story)));
    const assigned = { ...start.record.story, attempt: story.attempts + 1 };
    const before = start.record.progress.loop;
    const share = this.budget.shareFor(before);
    const { loop, ended } = await runLocalLoop(
      this.#contextFor(story.id),
      { ...start, record: { ...start.record, story: assigned } },
      {
        settings: this.settings,
        share,
        mustChange: this.#mustChange,
        resumed: earlier !== undefined,
        // Later stories start from a tree that has just passed, or from this same one.
        checkBase: this.budget.iterations === 0 && before.iteration === 0 && this.#mustChange,
      },
    );
    const after = loop.record.progress.loop;
    share.count(after);
    this.#baseCheck = loop.record.progress.baseCheck;
    this.store.remember(loop.record);
    if (hasVerdict(this.settings, after)) return this.#settle({ ...loop, record: { ...loop.record, story: assigned } });

    const reason = `No attempt was used. "ralph backlog" goes on with ${story.id} from here.`;
    const cut = ended.outcome.startsWith('max_') ? this.budget.reached() : undefined;
    return cut ?? { outcome: ended.outcome, reason };
  }

  #contextFor(story: string): LockedContext {
    const { observe, report } = this.context;
    return {
      ...this.context,
      observe: (event) => observe({ ...event, story }),
      report: (event) =>
        report(event.type === 'loop.waiting' || event.type === 'warning' ? { ...event, story } : event),
    };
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
    return loop && !(await discardIfBaseRewritten(this.#contextFor(story.id), this.store, loop)) ? loop : undefined;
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
      report({
        type: 'warning',
        story: task.id,
        message: `The branch ${branch} was deleted, so ${task.id} starts over.`,
      });
      await this.store.saveLoop(loop, { settled: true });
      return true;
    }
    if (warnings.length > 0) report({ type: 'story.warnings', story: task.id, warnings });
    if (kinds.length === 0) return false;
    this.held.set(task.id, `held for a person (${kinds.join(', ')}); its work is on the branch ${branch}`);
    report({ type: 'story.held', story: task.id, branch, kinds });
    return true;
  }

  #settle(loop: StoryLoop): Promise<Ending | undefined> {
    const { task, progress } = loop.record;
    const { ending } = progress.loop;
    const context = this.#contextFor(task.id);
    const spec = jobSpecFor(context, task, { settings: this.settings, mustChange: this.#mustChange });
    return this.#oneAtATime(async () => {
      if (ending && ending.outcome !== 'completed') return context.repository.inTurn(() => this.#fail(loop, ending));
      return (await this.#hold(spec, loop)) ? undefined : landStory(context, this.store, spec, loop);
    });
  }

  async #fail(loop: StoryLoop, ending: Ending): Promise<undefined> {
    const { task, story } = loop.record;
    const failure = {
      attempts: story.attempt,
      error: errorOf(ending),
    };
    const written = await this.store.writeVerdict(loop, { passed: false, ...failure });
    await this.store.saveLoop(written.loop, { settled: true });
    if (!written.marked) return undefined;
    this.failures.set(task.id, [...(this.failures.get(task.id) ?? []), ending.outcome]);
    this.context.report({
      type: 'story.failed',
      story: task.id,
      ...failure,
      maxAttempts: this.settings.config.backlog.max_attempts,
    });
    return undefined;
  }
}
