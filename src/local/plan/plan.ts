import { planSettings } from '../../config/plan-settings.ts';
import type { Policy } from '../../config/policy.ts';
import type { Settings } from '../../config/settings.ts';
import type { JobSpec } from '../../engine/job.ts';
import { commitSubject, finishOnQuestion, forPhase, readPhaseDocument } from '../../engine/plan/draft.ts';
import { freeFolder } from '../../engine/plan/files.ts';
import { type Progress, withEnding } from '../../loop/progress.ts';
import type { Ending } from '../../loop/state.ts';
import { startLoop } from '../../loop/turn.ts';
import { SetupError } from '../../process/setup-error.ts';
import { phaseBrief } from '../../report/prompts/plan.ts';
import { applyMove, type Move, newPlan, PLAN_PRESET, type Plan, withDocument } from '../../story/plan/machine.ts';
import { readBranch } from '../branch.ts';
import type { LocalContext, LockedContext } from '../context.ts';
import { jobSpecFor } from '../job.ts';
import { newLoop, runLocalLoop, titleFrom } from '../loop.ts';
import { LocalLoopStore } from '../loop-store.ts';
import { withOverrides } from '../overrides.ts';
import type { LoopRecord, Overrides } from '../record.ts';
import type { LocalLoop } from '../refs.ts';

/** A loop that is about to write the requirements. Nothing is stored until it is driven. */
export async function newPlanLoop(
  context: LocalContext,
  policy: Policy,
  said: string,
  overrides: Overrides,
): Promise<LocalLoop> {
  const { repository, secrets } = context;
  const idea = secrets.redact(said);
  const title = titleFrom(context, said);
  const plan = newPlan(await freeFolder(repository.git, await repository.head(), title), idea);
  const task = { id: '', title, body: phaseBrief(plan), criteria: [] };
  const settings = planSettings(withOverrides(policy, overrides), plan);
  const loop = await newLoop(context, settings, { task, story: null, overrides });
  const progress = { ...loop.record.progress, message: commitSubject(plan, title) };
  return { ...loop, record: { ...loop.record, plan, progress } };
}

/** A plan on a person's own machine. It is a loop like any other, stored after every iteration and every move. */
export class LocalPlan {
  loop: LocalLoop;
  plan: Plan;
  readonly #policy: Policy;

  constructor(
    private readonly context: LockedContext,
    policy: Policy,
    loop: LocalLoop,
  ) {
    const { id, plan, preset, overrides } = loop.record;
    if (!plan || preset !== PLAN_PRESET)
      throw new SetupError(`Loop ${id} is not making a plan. To go on with it: ralph run --resume ${id}`);
    this.loop = loop;
    this.plan = plan;
    this.#policy = withOverrides(policy, overrides);
  }

  /** Runs the phase's hat until there is a draft. Returns how its loop ended if there is none. */
  async write(): Promise<Ending | undefined> {
    const { plan } = this;
    const { ending, steering } = this.loop.record.progress.loop;
    if (ending && ending.outcome !== 'completed') await this.#open(plan, steering);
    if (ending?.outcome !== 'completed') {
      const report: LockedContext['report'] = (event) =>
        this.context.report(
          event.type === 'loop.started' || event.type === 'loop.ended' ? { ...event, phase: plan.phase } : event,
        );
      const options = { settings: this.#settings(plan), mustChange: false, resumed: true, checkBase: false };
      const ran = await runLocalLoop({ ...this.context, report }, this.loop, {
        ...options,
        adapt: (job) => forPhase(job, plan),
      });
      this.loop = ran.loop;
    }
    const progress = await finishOnQuestion(this.spec, this.loop.record.progress, plan);
    const ended = progress.loop.ending ?? { outcome: 'stopped', reason: '' };
    if (ended.outcome === 'needs_input') await this.save({ ...plan, note: ended.reason });
    if (ended.outcome !== 'completed') return ended;
    await this.#show(progress, ended.reason);
    return undefined;
  }

  /** `text` is for the hat that runs next, if one does. */
  async move(move: Move, text: string): Promise<void> {
    const plan = applyMove(this.plan, move);
    const { progress } = this.loop.record;
    if (plan.outcome === null) return this.#open(plan, text === '' ? [] : [text]);
    await this.save(plan, {
      progress: withEnding(progress, { outcome: 'completed', reason: 'The plan is approved.' }),
    });
  }

  /** Whether someone has changed the branch since the draft was made. If so, their files become the next draft. */
  async followBranch(): Promise<boolean> {
    const { branch, progress } = this.loop.record;
    const { tip } = await readBranch(this.context.repository, branch);
    if (tip === undefined || tip === this.plan.draft?.commit) return false;
    this.plan = applyMove(this.plan, { kind: 'show', why: 'pushed' });
    await this.#show({ ...progress, head: tip, work: tip }, '');
    return true;
  }

  get spec(): JobSpec {
    return jobSpecFor(this.context, this.loop.record.task, {
      settings: this.#settings(this.plan),
      mustChange: false,
    });
  }

  async save(plan: Plan, change: Partial<LoopRecord> = {}): Promise<void> {
    const store = new LocalLoopStore(this.context, this.spec, {
      ...this.loop,
      record: { ...this.loop.record, ...change, plan },
    });
    await store.save(store.saved);
    this.loop = store.loop;
    this.plan = plan;
  }

  async #show(progress: Progress, note: string): Promise<void> {
    const draft = await readPhaseDocument(this.spec, progress.head, this.plan);
    if ('problem' in draft) return this.#open(this.plan, [], { progress, problem: draft.problem });
    const waiting: Ending = { outcome: 'needs_input', reason: `The ${this.plan.phase} phase awaits your approval.` };
    await this.save(withDocument(this.plan, draft, note), { progress: withEnding(progress, waiting) });
  }

  async #open(plan: Plan, steering: string[], found?: { progress: Progress; problem: string }): Promise<void> {
    const { task } = this.loop.record;
    const progress = found?.progress ?? this.loop.record.progress;
    const guidance = plan.phase === this.plan.phase ? progress.loop.guidance : [];
    const loop = { ...startLoop(this.#settings(plan).rules, found ? [found.problem] : []), steering, guidance };
    await this.save(plan, {
      task: { ...task, body: phaseBrief(plan) },
      progress: { ...progress, loop, message: commitSubject(plan, task.title) },
    });
  }

  #settings(plan: Plan): Settings {
    return planSettings(this.#policy, plan);
  }
}
