import { textsOf } from '../backlog/inbox.ts';
import { builderOf, type Draft, isFiling, PLAN_PRESET, type Plan, withDraft } from '../backlog/plan.ts';
import { planAfter } from '../backlog/plan-orders.ts';
import { planOf } from '../backlog/record.ts';
import { planSettings } from '../config/plan-settings.ts';
import type { Ending } from '../loop/state.ts';
import { startLoop } from '../loop/turn.ts';
import { shortened } from '../report/plan-comments.ts';
import { buildInstruction, phaseBrief } from '../report/plan-texts.ts';
import { freeFolder } from '../workspace/plan-files.ts';
import { followBranch, type Surroundings } from './catch-up.ts';
import type { Assignment } from './job.ts';
import type { StoryState } from './lease.ts';
import { commitSubject, readDraft } from './plan-draft.ts';
import { INSTRUCTIONS_KEPT, withProgress, withRecord, withRound } from './publish.ts';

const COMPLETED = { outcome: 'completed', reason: '' } as const;

/**
 * Takes up what the inbox asks of a plan: it opens a loop that writes a phase, shows a draft afresh, or settles the
 * plan. Undefined when the requests are not about planning.
 */
export async function takeUpPlan(around: Surroundings, loaded: StoryState): Promise<StoryState | undefined> {
  const { inbox, progress } = loaded.record;
  const before = planOf(loaded.record);
  if (before && isFiling(before)) {
    const todo = inbox.todo.filter(({ kind }) => kind !== 'retry' && kind !== 'resume');
    return withRecord(loaded, { inbox: { ...inbox, todo }, ...(todo.length < inbox.todo.length && { attempts: 1 }) });
  }
  const asked = planAfter(before, inbox.todo);
  const plan = asked && { ...asked, idea: around.assignment.secrets.redact(asked.idea) };
  const moves = inbox.todo.findLastIndex(({ move }) => move) + 1;
  const taken = plan?.outcome === null ? inbox.todo : inbox.todo.slice(0, moves);
  if (!plan || (before?.outcome !== null && moves === 0)) return undefined;
  if (taken.length === 0) return progress.loop.ending ? loaded : followBranch(around, loaded);

  // What was said before the last change of phase was about another text.
  const since = taken.findLastIndex(({ move }) => move?.kind === 'approve' || move?.kind === 'back');
  const said = textsOf(taken.slice(Math.max(0, since)));
  const state = withRecord(loaded, {
    ...{ plan, preset: PLAN_PRESET, reports: false, suspended: null, attempts: 1, repairs: 0 },
    inbox: { ...inbox, todo: inbox.todo.slice(taken.length) },
    instructions: [...(since < 0 ? loaded.record.instructions : []), ...said].slice(-INSTRUCTIONS_KEPT),
  });
  const leaves = before && (before.phase !== plan.phase || plan.outcome !== null);
  const tidy = leaves ? withProgress(state, { work: progress.head, merging: null }) : state;
  if (plan.outcome !== null) return settle(tidy, plan);
  const onlyShows = taken.every(({ move }) => move?.kind === 'show');
  return onlyShows ? showAfresh(around, tidy, plan) : openPhase(around, await followBranch(around, tidy), plan, said);
}

/**
 * Makes a plan's branch the start of building it. The work is measured from there, so that the plan's own files do not
 * pass for a change.
 */
export function handOver(state: StoryState, plan: Plan): StoryState {
  const { progress, instructions } = state.record;
  return withRecord(withProgress(state, { base: progress.head }), {
    proven: null,
    instructions: plan.outcome === 'cancelled' ? instructions : [buildInstruction(plan), ...instructions],
  });
}

/** Takes in what a phase's loop has left: a draft to show, or a question for the next loop to remember. */
export async function closePhase(job: Assignment, state: StoryState, plan: Plan, ending: Ending): Promise<StoryState> {
  if (ending.outcome === 'needs_input') return withRecord(state, { plan: { ...plan, note: ending.reason } });
  if (ending.outcome !== 'completed') return state;
  const draft = await readDraft(job, state.record.progress.head, plan);
  if ('problem' in draft) throw new Error(`A draft that had passed its gate cannot be read. ${draft.problem}`);
  return withShown(state, plan, draft, ending.reason);
}

function withShown(state: StoryState, plan: Plan, draft: Draft, note: string): StoryState {
  return withRecord(state, { plan: withDraft(plan, shortened(draft), note), proven: draft.commit });
}

function settle(state: StoryState, plan: Plan): StoryState {
  const { inbox, progress } = state.record;
  const preset = builderOf(plan);
  const build = preset === undefined ? [] : [{ kind: 'run', preset, text: '', at: inbox.askedAt } as const];
  return withRecord(withProgress(state, { loop: { ...progress.loop, ending: COMPLETED } }), {
    inbox: { ...inbox, todo: [...build, ...inbox.todo] },
    brief: '',
  });
}

/** Takes the files as people have left them on the branch. No agent runs, unless they cannot be used. */
async function showAfresh(around: Surroundings, before: StoryState, plan: Plan): Promise<StoryState> {
  const { remote, facts, assignment, context } = around;
  const followed = facts.pull?.state === 'open' ? await followBranch(around, before) : before;
  const ref = `refs/heads/${followed.record.branch}`;
  const tip = (await remote.heads(ref)).get(ref) ?? followed.record.progress.head;
  await remote.fetch([tip]);
  const state = withRecord(withProgress(followed, { head: tip, work: tip, merging: null }), { published: tip });
  const draft = await readDraft(assignment, tip, plan);
  if ('problem' in draft) return openPhase(around, state, plan, [], draft.problem);
  const { loop } = state.record.progress;
  const ended = withProgress(state, { loop: { ...loop, ending: COMPLETED } });
  return withRecord(withShown(ended, plan, draft, ''), { endedAt: context.github.now() });
}

async function openPhase(
  { assignment, context, facts }: Surroundings,
  state: StoryState,
  named: Plan,
  steering: string[],
  problem?: string,
): Promise<StoryState> {
  const { progress, hatNames } = state.record;
  const { title } = facts.issue;
  const folder = named.folder || (await freeFolder(assignment.git, progress.head, assignment.secrets.redact(title)));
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
