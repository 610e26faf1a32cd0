import { reopen, resumeLoop } from '../../loop/advance.ts';
import { previousAttempt } from '../../loop/feedback.ts';
import type { Rules } from '../../loop/rules.ts';
import type { LoopState } from '../../loop/state.ts';
import { reachedLimit, startLoop } from '../../loop/turn.ts';
import { descriptionBrief, LATER_ROUND, originBrief, questionBrief, reportBrief } from '../../report/prompts/briefs.ts';
import { takeFor, textsOf, type WorkRequest } from '../../story/commands/inbox.ts';
import { ANSWER_PRESET } from '../../story/commands/wording.ts';
import { PLAN_PRESET } from '../../story/plan/machine.ts';
import { heardPartOf } from '../../story/pull-request/review.ts';
import { planOf, type StoryRecord } from '../../story/record/record.ts';
import { heardIn } from '../../story/status.ts';
import { paragraphs } from '../../text/markdown/escape.ts';
import { withProgress, withRecord, withRound } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { INSTRUCTIONS_KEPT } from '../publish.ts';
import { showIfChanged, startBuildFromPlan, startPlanRound } from './plan.ts';
import { findRepairWork, REPAIR_REQUESTS, retitledForCi } from './repair.ts';
import { tryAgain } from './retry.ts';
import { followBranch, mergeBaseBranch, takeInFork } from './sync-branch.ts';

/** Takes up what the inbox asks for: it lets the last loop go on, opens a new one, or finds nothing to do. */
export async function startNextRound(worker: WorkerContext, state: StoryState): Promise<StoryState> {
  const { facts, spec } = worker;
  const { preset, rules } = spec.settings;
  const { loop } = state.record.progress;
  const [first] = state.record.inbox.todo;
  if (first?.kind === 'again') return tryAgain(worker, state);
  const planned = await startPlanRound(worker, state);
  if (planned) return planned;
  if (!facts.record || preset !== state.record.preset || !canContinue(rules, loop, first)) {
    return first || !facts.record ? openRound(worker, state) : state;
  }
  const sameText = facts.record.approval.hash === state.record.approval.hash;
  const open = resumeLoop(rules, loop);
  const resumed = withProgress(state, { loop: { ...open, approval: sameText ? loop.approval : null } });
  const origin = first?.from ?? resumed.record.origin;
  // Whatever lets a parked loop go on is addressed to that loop.
  const wakes = (loop.ending || facts.record.obstacle) && (first?.kind === 'retry' || first?.kind === 'resume');
  const { inbox } = resumed.record;
  const todo = inbox.todo.map(
    (request): WorkRequest => (wakes && request === first ? { ...request, kind: 'steer' } : request),
  );
  return followBranch(
    worker,
    applyInstructions(withRecord(first ? resetCounts(resumed) : resumed, { inbox: { ...inbox, todo }, origin })).state,
  );
}

/** Hands the running loop the requests that it can satisfy. `steered` says whether any had something to say. */
export function applyInstructions(state: StoryState): { state: StoryState; steered: boolean } {
  const { record } = state;
  const { inbox, taken } = takeFor(record.inbox, record);
  const texts = textsOf(taken);
  const loop = { ...record.progress.loop, steering: [...record.progress.loop.steering, ...texts] };
  const instructions = record.reports
    ? record.instructions
    : [...record.instructions, ...texts].slice(-INSTRUCTIONS_KEPT);
  return { state: withRecord(withProgress(state, { loop }), { inbox, instructions }), steered: texts.length > 0 };
}

function canContinue(rules: Rules, loop: LoopState, request: WorkRequest | undefined): boolean {
  if (!loop.ending) return true;
  if (!request || loop.pending.length === 0 || reachedLimit(rules, loop)) return false;
  const { outcome } = loop.ending;
  if (request.kind === 'resume') return outcome !== 'completed';
  return ['run', 'steer', 'label'].includes(request.kind) && (outcome === 'stopped' || outcome === 'needs_input');
}

/** A person has asked for something, so the counts that keep Ralph from going on for ever by itself start again. */
function resetCounts(state: StoryState): StoryState {
  const { inbox, baseWaived } = state.record;
  const retry = inbox.todo.some(({ kind }) => kind === 'retry');
  return withRecord(state, { attempts: 1, repairs: 0, baseWaived: baseWaived || retry });
}

async function openRound(worker: WorkerContext, before: StoryState): Promise<StoryState> {
  const { preset, rules } = worker.spec.settings;
  const old = before.record;
  const reports = rules.produces === 'report';
  const [first] = old.inbox.todo;
  const same = takeFor(old.inbox, { preset, reports }).taken;
  const taken = old.inbox.todo.filter(
    (request) => request === first || same.includes(request) || (!reports && REPAIR_REQUESTS.includes(request.kind)),
  );
  const texts = textsOf(taken);
  const byPerson = taken.some(({ kind, byBot }) => kind !== 'repair' && kind !== 'update' && !byBot);
  const inbox = { ...old.inbox, todo: old.inbox.todo.filter((request) => !taken.includes(request)) };
  const read = withRecord(byPerson ? resetCounts(before) : before, { inbox });

  const repairWork = reports ? undefined : await findRepairWork(worker, old, taken);
  const { ending } = old.progress.loop;
  const plan = reports || preset === PLAN_PRESET ? undefined : planOf(old);
  const built = !plan && ending?.outcome === 'completed' && (old.adopted || old.proven !== null);
  const onlyRepairs = taken.every(({ kind }) => REPAIR_REQUESTS.includes(kind) || kind === 'resume');
  if (built && onlyRepairs && !repairWork && texts.length === 0 && !reports) return read;

  const newTitle = built && repairWork && retitledForCi(worker, read.record, repairWork);
  if (newTitle) return withRecord(read, newTitle);

  const shown = plan && (await showIfChanged(worker, read, plan));
  if (shown) return shown;
  const { pull } = worker.facts;
  const followed =
    old.fork && pull && taken.some(({ kind }) => kind === 'run')
      ? await takeInFork(worker, read, pull)
      : await followBranch(worker, read);
  const state = plan ? await startBuildFromPlan(worker.spec, followed, plan) : followed;
  const { instructions } = state.record;
  const told =
    ending && ending.outcome !== 'completed' && !reports ? [previousAttempt(ending.outcome, ending.reason)] : [];
  const later = built && !reports && (repairWork || texts.length > 0) ? [LATER_ROUND] : [];
  // A repair needs no new plan, so it starts at the hat that builds, with the earlier hats' events counted as seen.
  const loop =
    repairWork && built
      ? reopen(rules, { ...startLoop(rules), seen: old.progress.loop.seen }, LATER_ROUND)
      : startLoop(rules, [...told, ...later]);
  const kind = reports ? 'report' : (repairWork?.kind ?? 'build');
  const origin = taken.findLast(({ text }) => text !== '')?.from ?? taken.findLast(({ from }) => from)?.from;
  const askedIn = pull?.threads.find(({ comments }) => comments[0].id === origin?.thread);
  const thread = askedIn && heardPartOf(askedIn, heardIn(worker.facts));
  const reporting =
    preset === ANSWER_PRESET ? questionBrief(texts.join('\n\n')) : reportBrief(pull?.state === 'open', texts);
  const describes =
    built &&
    !reports &&
    kind !== 'repair' &&
    kind !== 'update' &&
    old.evidence?.accounts.map(({ text }) => text).join('\n\n');
  const opened = withRecord(withRound(state, loop, { kind, preset, about: repairWork?.about ?? '' }), {
    preset,
    reports,
    attempts: 1,
    origin,
    brief: paragraphs(
      describes && descriptionBrief(describes),
      thread && originBrief(thread),
      reports ? reporting : repairWork?.brief,
    ),
    instructions: reports ? instructions : [...instructions, ...texts].slice(-INSTRUCTIONS_KEPT),
    repairs: state.record.repairs + (kind === 'repair' || (kind === 'threads' && !byPerson) ? 1 : 0),
    threads: repairWork?.threads.length ? repairWork.threads : old.threads.filter((thread) => reports || thread.answer),
    suspended: reports ? (old.suspended ?? suspend(old)) : null,
    previous: reports ? old.previous : previousFor(worker, old, taken),
  });
  return repairWork?.merges ? mergeBaseBranch(worker, opened) : opened;
}

/** The finished loop that stands again if these requests change nothing. A retry, or a new text, has the work judged anew. */
function previousFor(
  { facts }: WorkerContext,
  record: StoryRecord,
  taken: readonly WorkRequest[],
): StoryRecord['previous'] {
  const onlyAsks = taken.every(({ kind }) => ['run', 'steer', 'resume', 'fix', 'threads'].includes(kind));
  if (!onlyAsks || facts.pull?.state !== 'open' || planOf(record)) return undefined;
  const isFinished =
    record.progress.loop.ending?.outcome === 'completed' && record.evidence?.judged?.text === record.approval.hash;
  const finished = isFinished ? suspend(record) : null;
  return finished ? { ...finished, instructions: record.instructions } : record.previous;
}

function suspend(record: StoryRecord): StoryRecord['suspended'] {
  const { preset, reports, brief, endedAt, evidence, progress, rounds } = record;
  return reports || rounds.length === 0
    ? null
    : { preset, reports, brief, endedAt, evidence, loop: progress.loop, gates: progress.gates };
}
