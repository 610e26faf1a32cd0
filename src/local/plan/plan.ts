import { planSettings } from '../../config/plan-settings.ts';
import type { Policy } from '../../config/policy.ts';
import type { Settings } from '../../config/settings.ts';
import type { Assignment } from '../../engine/job.ts';
import { commitSubject, forPhase, readDraft, withQuestionAsDraft } from '../../engine/plan/draft.ts';
import { freeFolder } from '../../engine/plan/files.ts';
import type { Progress } from '../../loop/progress.ts';
import type { Ending } from '../../loop/state.ts';
import { startLoop } from '../../loop/turn.ts';
import { SetupError } from '../../process/setup-error.ts';
import { phaseBrief } from '../../report/prompts/plan.ts';
import { type Move, moved, newPlan, PLAN_PRESET, type Plan, withDraft } from '../../story/plan/machine.ts';
import { loadSecretPatterns } from '../../text/secrets/redactor.ts';
import { firstLine } from '../../text/strings.ts';
import { readBranch } from '../branch.ts';
import { assignmentOf, driveLoop, newLoop } from '../loop.ts';
import { Keeper } from '../loop-store.ts';
import { withOverrides } from '../overrides.ts';
import type { LoopRecord, Overrides } from '../record.ts';
import type { LocalLoop } from '../refs.ts';
import type { Desk, Session } from '../session.ts';

const TITLE_CHARACTERS = 100;

/** A loop that is about to write the requirements. Nothing is stored until it is driven. */
export async function newPlanLoop(desk: Desk, policy: Policy, said: string, overrides: Overrides): Promise<LocalLoop> {
  const { repository, secrets } = desk;
  await loadSecretPatterns();
  const idea = secrets.redact(said);
  const title = firstLine(idea, TITLE_CHARACTERS);
  const plan = newPlan(await freeFolder(repository.git, await repository.head(), title), idea);
  const task = { id: '', title, body: phaseBrief(plan), criteria: [] };
  const settings = planSettings(withOverrides(policy, overrides), plan);
  const loop = await newLoop(desk, settings, { task, story: null, overrides });
  const progress = { ...loop.record.progress, message: commitSubject(plan, title) };
  return { ...loop, record: { ...loop.record, plan, progress } };
}

/** A plan on a person's own machine. It is a loop like any other, stored after every iteration and every move. */
export class LocalPlan {
  loop: LocalLoop;
  plan: Plan;
  readonly #session: Session;
  readonly #policy: Policy;

  constructor(session: Session, policy: Policy, loop: LocalLoop) {
    const { id, plan, preset, overrides } = loop.record;
    if (!plan || preset !== PLAN_PRESET)
      throw new SetupError(`Loop ${id} is not making a plan. To go on with it: ralph run --resume ${id}`);
    this.loop = loop;
    this.plan = plan;
    this.#session = session;
    this.#policy = withOverrides(policy, overrides);
  }

  /** Runs the phase's hat until there is a draft. Returns how its loop ended if there is none. */
  async write(): Promise<Ending | undefined> {
    const { plan } = this;
    const { ending, steering } = this.loop.record.progress.loop;
    if (ending && ending.outcome !== 'completed') await this.#open(plan, steering);
    if (ending?.outcome !== 'completed') {
      const report: Session['report'] = (event) =>
        this.#session.report(
          event.type === 'loop.started' || event.type === 'loop.ended' ? { ...event, phase: plan.phase } : event,
        );
      const drive = { settings: this.#settings(plan), mustChange: false, resumed: true, checkBase: false };
      const driven = await driveLoop({ ...this.#session, report }, this.loop, {
        ...drive,
        adapt: (job) => forPhase(job, plan),
      });
      this.loop = driven.loop;
    }
    const progress = await withQuestionAsDraft(this.assignment, this.loop.record.progress, plan);
    const ended = progress.loop.ending ?? { outcome: 'stopped', reason: '' };
    if (ended.outcome === 'needs_input') await this.save({ ...plan, note: ended.reason });
    if (ended.outcome !== 'completed') return ended;
    await this.#show(progress, ended.reason);
    return undefined;
  }

  /** `text` is for the hat that runs next, if one does. */
  async move(move: Move, text: string): Promise<void> {
    const plan = moved(this.plan, move);
    const { progress } = this.loop.record;
    if (plan.outcome === null) return this.#open(plan, text === '' ? [] : [text]);
    await this.save(plan, {
      progress: withEnding(progress, { outcome: 'completed', reason: 'The plan is approved.' }),
    });
  }

  /** Whether someone has changed the branch since the draft was made. If so, their files become the next draft. */
  async followBranch(): Promise<boolean> {
    const { branch, progress } = this.loop.record;
    const { tip } = await readBranch(this.#session.repository, branch);
    if (tip === undefined || tip === this.plan.draft?.commit) return false;
    this.plan = moved(this.plan, { kind: 'show', why: 'pushed' });
    await this.#show({ ...progress, head: tip, work: tip }, '');
    return true;
  }

  get assignment(): Assignment {
    return assignmentOf(this.#session, this.loop.record.task, {
      settings: this.#settings(this.plan),
      mustChange: false,
    });
  }

  async save(plan: Plan, change: Partial<LoopRecord> = {}): Promise<void> {
    const keeper = new Keeper(this.#session, this.assignment, {
      ...this.loop,
      record: { ...this.loop.record, ...change, plan },
    });
    await keeper.save(keeper.saved);
    this.loop = keeper.loop;
    this.plan = plan;
  }

  async #show(progress: Progress, note: string): Promise<void> {
    const draft = await readDraft(this.assignment, progress.head, this.plan);
    if ('problem' in draft) return this.#open(this.plan, [], { progress, problem: draft.problem });
    const waiting: Ending = { outcome: 'needs_input', reason: `The ${this.plan.phase} phase awaits your approval.` };
    await this.save(withDraft(this.plan, draft, note), { progress: withEnding(progress, waiting) });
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

function withEnding(progress: Progress, ending: Ending): Progress {
  return { ...progress, loop: { ...progress.loop, ending } };
}
