import { planSettings } from '../../config/plan-settings.ts';
import { keepWork } from '../../engine/commits.ts';
import type { JobSpec } from '../../engine/job.ts';
import { commitSubject, readPhaseDocument } from '../../engine/plan/draft.ts';
import { freeFolder } from '../../engine/plan/files.ts';
import { changesBetween, withoutChanges } from '../../git/objects.ts';
import type { Ending } from '../../loop/state.ts';
import { startLoop } from '../../loop/turn.ts';
import { shortened } from '../../report/issue/plan-comments.ts';
import { buildInstruction, phaseBrief } from '../../report/prompts/plan.ts';
import { textsOf } from '../../story/commands/inbox.ts';
import { planAfter } from '../../story/plan/commands.ts';
import {
  builderOf,
  isFiling,
  type PhaseDocument,
  PLAN_PRESET,
  type Plan,
  rewind,
  standingApproval,
  withDocument,
} from '../../story/plan/machine.ts';
import { planOf } from '../../story/record/record.ts';
import { withProgress, withRecord, withRound } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { INSTRUCTIONS_KEPT } from '../publish.ts';
import { followBranch } from './sync-branch.ts';

const COMPLETED = { outcome: 'completed', reason: '' } as const;

/**
 * Takes up what the inbox asks of a plan: it opens a loop that writes a phase, shows a draft again, or settles the
 * plan. Undefined when the requests are not about planning.
 */
export async function startPlanRound(worker: WorkerContext, loaded: StoryState): Promise<StoryState | undefined> {
  const { inbox, progress } = loaded.record;
  const before = planOf(loaded.record);
  if (before && isFiling(before)) {
    const todo = inbox.todo.filter(({ kind }) => kind !== 'retry' && kind !== 'resume');
    return withRecord(loaded, { inbox: { ...inbox, todo }, ...(todo.length < inbox.todo.length && { attempts: 1 }) });
  }
  const asked = planAfter(before, inbox.todo);
  const plan = asked && { ...asked, idea: worker.spec.secrets.redact(asked.idea) };
  const moves = inbox.todo.findLastIndex(({ move }) => move) + 1;
  const taken = plan?.outcome === null ? inbox.todo : inbox.todo.slice(0, moves);
  if (!plan || (before?.outcome !== null && moves === 0)) return undefined;
  if (taken.length === 0) return progress.loop.ending ? loaded : followBranch(worker, loaded);

  // What was said before the last change of phase was about another text.
  const since = taken.findLastIndex(({ move }) => move?.kind === 'approve' || move?.kind === 'back');
  const said = textsOf(taken.slice(Math.max(0, since)));
  const state = withRecord(loaded, {
    plan,
    preset: PLAN_PRESET,
    reports: false,
    suspended: null,
    attempts: 1,
    repairs: 0,
    inbox: { ...inbox, todo: inbox.todo.slice(taken.length) },
    instructions: [...(since < 0 ? loaded.record.instructions : []), ...said].slice(-INSTRUCTIONS_KEPT),
  });
  const leaves = before && (before.phase !== plan.phase || plan.outcome !== null);
  const tidy = leaves ? withProgress(state, { work: progress.head, merging: null }) : state;
  if (plan.outcome !== null) return finishPlan(tidy, plan);
  const onlyShows = taken.every(({ move }) => move?.kind === 'show');
  return onlyShows ? showAgain(worker, tidy, plan) : openPhase(worker, await followBranch(worker, tidy), plan, said);
}

/**
 * Makes a plan's branch the start of building it. The work is measured from there, so that the plan's own files do not
 * pass for a change.
 */
export async function startBuildFromPlan(job: JobSpec, state: StoryState, plan: Plan): Promise<StoryState> {
  if (plan.outcome === 'cancelled') return withoutPlan(job, state, plan);
  const { progress, instructions } = state.record;
  return withRecord(withProgress(state, { base: progress.head }), {
    planStart: progress.base,
    proven: null,
    instructions: [buildInstruction(plan), ...instructions],
  });
}

/** Drops a cancelled plan's drafts and the replies to them. The build's first commit takes the files off the branch. */
async function withoutPlan(job: JobSpec, before: StoryState, { folder }: Plan): Promise<StoryState> {
  const { git } = job;
  const state = withRecord(withProgress(before, { message: null }), { proven: null, instructions: [] });
  const { progress } = state.record;
  const changes = await changesBetween(git, progress.base, progress.work);
  const drafts = changes.filter(({ path }) => path.startsWith(`${folder}/`));
  if (drafts.length === 0) return state;
  const tree = await withoutChanges(git, await git.treeOf(progress.work), drafts);
  return withRecord(state, { progress: await keepWork(job, progress, tree) });
}

/**
 * Puts a plan up for approval again if its files are no longer those that were approved, as after a repair or a push.
 * Undefined when it can be built.
 */
export async function showIfChanged(
  worker: WorkerContext,
  before: StoryState,
  plan: Plan,
): Promise<StoryState | undefined> {
  if (plan.outcome === 'cancelled') return undefined;
  // What becomes of the files on the base branch, once they are merged, is up to its writers.
  const state = worker.facts.pull?.state === 'open' ? await followBranch(worker, before) : before;
  const found = await readPhaseDocument(worker.spec, state.record.progress.work, plan);
  if (!('problem' in found) && found.digests.join() === plan.accepted.join()) return undefined;
  const reopened: Plan = { ...rewind(plan, plan.phase), doubt: 'pushed' };
  const planning = withRecord(before, { plan: reopened, preset: PLAN_PRESET, reports: false, suspended: null });
  return showAgain(worker, planning, reopened);
}

/** Takes in what a phase's loop has left: a draft to show, or a question for the next loop to remember. */
export async function closePhase(job: JobSpec, state: StoryState, plan: Plan, ending: Ending): Promise<StoryState> {
  if (ending.outcome === 'needs_input') return withRecord(state, { plan: { ...plan, note: ending.reason } });
  if (ending.outcome !== 'completed') return state;
  const draft = await readPhaseDocument(job, state.record.progress.head, plan);
  if ('problem' in draft) throw new Error(`A draft that had passed its gate cannot be read. ${draft.problem}`);
  const shown = withShown(state, plan, draft, ending.reason);
  const { inbox } = shown.record;
  const move = shown.record.plan && inbox.todo.length === 0 ? standingApproval(shown.record.plan) : undefined;
  const todo = move && [{ kind: 'plan', move, preset: null, text: '', at: move.at } as const];
  return todo ? withRecord(shown, { inbox: { ...inbox, todo } }) : shown;
}

function withShown(state: StoryState, plan: Plan, draft: PhaseDocument, note: string): StoryState {
  return withRecord(state, { plan: withDocument(plan, shortened(draft), note), proven: draft.commit });
}

function finishPlan(state: StoryState, plan: Plan): StoryState {
  const { inbox, progress } = state.record;
  const preset = builderOf(plan);
  const build = preset === undefined ? [] : [{ kind: 'run', preset, text: '', at: inbox.askedAt } as const];
  return withRecord(withProgress(state, { loop: { ...progress.loop, ending: COMPLETED } }), {
    inbox: { ...inbox, todo: [...build, ...inbox.todo] },
    brief: '',
  });
}

/** Takes the files as people have left them on the branch. No agent runs, unless they cannot be used. */
async function showAgain(worker: WorkerContext, before: StoryState, plan: Plan): Promise<StoryState> {
  const { remote, facts, spec, context } = worker;
  const followed = facts.pull?.state === 'open' ? await followBranch(worker, before) : before;
  const ref = `refs/heads/${followed.record.branch}`;
  const tip = (await remote.heads(ref)).get(ref) ?? followed.record.progress.head;
  await remote.fetch([tip]);
  const state = withRecord(withProgress(followed, { head: tip, work: tip, merging: null }), { published: tip });
  const draft = await readPhaseDocument(spec, tip, plan);
  if ('problem' in draft) return openPhase(worker, state, plan, [], draft.problem);
  const { loop } = state.record.progress;
  const ended = withProgress(state, { loop: { ...loop, ending: COMPLETED } });
  return withRecord(withShown(ended, plan, draft, ''), { endedAt: context.github.now() });
}

async function openPhase(
  { spec, context, facts }: WorkerContext,
  state: StoryState,
  named: Plan,
  steering: string[],
  problem?: string,
): Promise<StoryState> {
  const { progress, hatNames } = state.record;
  const { title } = facts.issue;
  const folder = named.folder || (await freeFolder(spec.git, progress.head, spec.secrets.redact(title)));
  const plan = { ...named, folder };
  const { rules } = planSettings(context.policy, plan);
  const loop = { ...startLoop(rules, problem === undefined ? [] : [problem]), steering };
  const opened = withRound(state, loop, { kind: 'plan', preset: PLAN_PRESET, about: plan.phase });
  return withRecord(withProgress(opened, { message: commitSubject(plan, title) }), {
    plan,
    brief: phaseBrief(plan),
    hatNames: { ...hatNames, [rules.hats[0].key]: rules.hats[0].name },
  });
}
