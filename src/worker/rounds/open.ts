import { readJobLog } from '../../github/pulls/failures.ts';
import { reopen, resumeLoop } from '../../loop/advance.ts';
import { previousAttempt } from '../../loop/feedback.ts';
import type { Rules } from '../../loop/rules.ts';
import type { LoopState } from '../../loop/state.ts';
import { reachedLimit, startLoop } from '../../loop/turn.ts';
import { failuresBrief, LATER_ROUND, reportBrief, threadsBrief, updateBrief } from '../../report/prompts/briefs.ts';
import { takeFor, textsOf, type WorkRequest } from '../../story/commands/inbox.ts';
import { PLAN_PRESET } from '../../story/plan/machine.ts';
import type { Failure } from '../../story/pull-request/ci.ts';
import { failingStep } from '../../story/pull-request/job-log.ts';
import { openThreads } from '../../story/pull-request/review.ts';
import { planOf, type Round, type StoryRecord } from '../../story/record/record.ts';
import { readinessOf, type StoryFacts } from '../../story/status.ts';
import { Excerpt } from '../../workspace/gates/excerpt.ts';
import { withProgress, withRecord, withRound } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { INSTRUCTIONS_KEPT } from '../publish.ts';
import { showIfChanged, startBuildFromPlan, startPlanRound } from './plan.ts';
import { tryAgain } from './retry.ts';
import { followBranch, mergeBaseBranch } from './sync-branch.ts';

const FAILURES_READ = 5;
const REPAIR_REQUESTS: readonly WorkRequest['kind'][] = ['repair', 'update', 'threads', 'fix'];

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
  // Whatever lets a parked loop go on is addressed to that loop.
  const wakes = (loop.ending || facts.record.obstacle) && (first?.kind === 'retry' || first?.kind === 'resume');
  const { inbox } = resumed.record;
  const todo = inbox.todo.map(
    (request): WorkRequest => (wakes && request === first ? { ...request, kind: 'steer' } : request),
  );
  return followBranch(
    worker,
    applyInstructions(withRecord(first ? resetCounts(resumed) : resumed, { inbox: { ...inbox, todo } })).state,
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
  const byPerson = taken.some(({ kind }) => kind !== 'repair' && kind !== 'update');
  const inbox = { ...old.inbox, todo: old.inbox.todo.filter((request) => !taken.includes(request)) };
  const read = withRecord(byPerson ? resetCounts(before) : before, { inbox });

  const repairWork = reports ? undefined : await findRepairWork(worker, old, taken);
  const { ending } = old.progress.loop;
  const plan = reports || preset === PLAN_PRESET ? undefined : planOf(old);
  const built = !plan && ending?.outcome === 'completed' && (old.adopted || old.proven !== null);
  const onlyRepairs = taken.every(({ kind }) => REPAIR_REQUESTS.includes(kind) || kind === 'resume');
  if (built && onlyRepairs && !repairWork && texts.length === 0 && !reports) return read;

  const shown = plan && (await showIfChanged(worker, read, plan));
  if (shown) return shown;
  const followed = await followBranch(worker, read);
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
  const opened = withRecord(withRound(state, loop, { kind, preset, about: repairWork?.about ?? '' }), {
    preset,
    reports,
    attempts: 1,
    brief: reports ? reportBrief(worker.facts.pull?.state === 'open', texts) : (repairWork?.brief ?? ''),
    instructions: reports ? instructions : [...instructions, ...texts].slice(-INSTRUCTIONS_KEPT),
    repairs: state.record.repairs + (kind === 'repair' ? 1 : 0),
    threads: repairWork?.threads.length ? repairWork.threads : old.threads.filter((thread) => reports || thread.answer),
    suspended: reports ? (old.suspended ?? suspend(old)) : null,
  });
  return repairWork?.merges ? mergeBaseBranch(worker, opened) : opened;
}

function suspend(record: StoryRecord): StoryRecord['suspended'] {
  const { preset, reports, brief, endedAt, evidence, progress, rounds } = record;
  return reports || rounds.length === 0
    ? null
    : { preset, reports, brief, endedAt, evidence, loop: progress.loop, gates: progress.gates };
}

interface RepairWork {
  kind: Round['kind'];
  about: string;
  brief: string;
  threads: StoryRecord['threads'];
  merges: boolean;
}

/** What is wrong with the pull request, as far as these requests cover it. Undefined when nothing is. */
async function findRepairWork(
  worker: WorkerContext,
  record: StoryRecord,
  taken: readonly WorkRequest[],
): Promise<RepairWork | undefined> {
  const { facts } = worker;
  const { pull } = facts;
  const wants = (...kinds: WorkRequest['kind'][]): boolean => taken.some(({ kind }) => kinds.includes(kind));
  const unanswered = record.threads.some((thread) => !thread.answer);
  if (pull?.state !== 'open' || !(unanswered || wants(...REPAIR_REQUESTS, 'retry'))) return undefined;
  const readiness = wants('repair') ? readinessOf(facts, record, pull) : undefined;
  const all = wants('fix', 'retry') && facts.ci?.verdict.kind === 'red' ? facts.ci.verdict.checks : [];
  const failures = (readiness?.kind === 'repair' ? readiness.checks : all).slice(0, FAILURES_READ);
  const threads = unanswered || wants('fix', 'threads') ? openThreads(pull, facts.writers) : [];
  const merges = wants('update') || pull.merging.conflicted;
  const reviewed = taken.some(({ kind, text }) => kind === 'threads' && text !== '');
  if (failures.length === 0 && threads.length === 0 && !merges && !reviewed) return undefined;
  const briefs = [
    merges && updateBrief(pull.baseBranch),
    failures.length > 0 && (await describeFailures(worker, facts, failures)),
    threads.length > 0 && threadsBrief(threads),
  ];
  const reasons = {
    fix: wants('fix', 'retry'),
    threads: wants('threads') || threads.length > 0,
    repair: wants('repair'),
  };
  return {
    kind: (['fix', 'threads', 'repair'] as const).find((kind) => reasons[kind]) ?? 'update',
    about: failures
      .map(({ name }) => name)
      .join(', ')
      .slice(0, 200),
    brief: briefs.filter(Boolean).join('\n\n'),
    threads: threads.map(({ id, path }) => ({ comment: id, path, answer: null })),
    merges,
  };
}

async function describeFailures(
  { context, spec }: WorkerContext,
  { ci }: StoryFacts,
  failures: readonly Failure[],
): Promise<string> {
  const { secrets } = spec;
  const details = failures.map(async (failure) => {
    const { check, run } = failure;
    const excerpt = new Excerpt();
    const log = run && check?.id ? await readJobLog(context.github, check.id) : undefined;
    for (const line of failingStep(secrets.redact(log ?? ''))) excerpt.add(line);
    return { failure, annotations: ci?.annotations[check?.id ?? 0] ?? [], log: excerpt.toString() };
  });
  return secrets.redact(failuresBrief(await Promise.all(details)));
}
