import type { AgentEnding } from '../agents/events.ts';
import { QUOTA_WAIT_MS } from '../agents/run.ts';
import { advance, needsGates, writes } from '../loop/advance.ts';
import { inStyle } from '../loop/conventions.ts';
import { hostsRefused } from '../loop/feedback.ts';
import { commitMessageOf, takeLabelled } from '../loop/handoff-text.ts';
import { appendHistory } from '../loop/history.ts';
import { type Handoff, type Intent, readIntent } from '../loop/intent.ts';
import { leftUndoneAfter } from '../loop/left-undone.ts';
import { openTasks } from '../loop/notes/notes.ts';
import { type Entry, iterationsDone, type Progress, type Spend, withEntry, withSpend } from '../loop/progress.ts';
import type { Hat } from '../loop/rules.ts';
import type { Ending } from '../loop/state.ts';
import { isReviewer, PROGRESS_TOPIC } from '../loop/topics.ts';
import { nextTurn, type Turn } from '../loop/turn.ts';
import { timerDelay } from '../process/supervise.ts';
import { describeMove } from '../report/format.ts';
import { sha256 } from '../text/hash.ts';
import { firstLine } from '../text/strings.ts';
import { writeNotes } from '../workspace/copy/exchange.ts';
import { writeUntrusted } from '../workspace/copy/untrusted-files.ts';
import { agentTurn, spendOf, type TurnOutput } from './agent-turn.ts';
import { collect, notePaths } from './collect.ts';
import { commitWork, keepWork } from './commits.ts';
import { moveShownBy, withReview } from './escalate.ts';
import { withTrials } from './evidence/trials.ts';
import type { Job, SavedState } from './job.ts';
import { judgeTree, stopIfFailingAsBase } from './judge-gates.ts';
import { withRefusedHosts } from './open-network.ts';

/** An iteration whose agent has ended, and whose work has yet to be judged. */
export interface Played {
  /** The tree that the agent started from. */
  before: string;
  agent: TurnOutput;
  seconds: number;
}

/** One iteration: hat, snapshot, gates, verdict. An interrupted one keeps its work and spend, and is run again. */
export async function runIteration(job: Job, start: SavedState): Promise<SavedState> {
  const saved = await withTrialsForReviewer(job, start);
  if (job.signal.aborted) return saved;
  const turn = nextTurn(job.settings.rules, saved.progress.loop);
  return withinRuntime(job, saved, async (signal) =>
    judgeTurn(job, saved, turn, await playTurn(job, saved, turn, signal), signal),
  );
}

export async function withTrialsForReviewer(job: Job, saved: SavedState): Promise<SavedState> {
  const { rules } = job.settings;
  const reviews = rules.produces !== 'report' && isReviewer(rules, nextTurn(rules, saved.progress.loop).hat);
  return reviews ? { ...saved, progress: await withTrials(job, saved.progress) } : saved;
}

/** Gives `use` the job's signal, which also aborts when the loop's time is up. */
export async function withinRuntime<T>(
  job: Job,
  saved: SavedState,
  use: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = job.settings.rules.limits.maxRuntimeSeconds ?? Number.POSITIVE_INFINITY;
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), timerDelay(limit - saved.progress.loop.seconds));
  try {
    return await use(AbortSignal.any([job.signal, late.signal]));
  } finally {
    clearTimeout(timer);
  }
}

export async function playTurn(job: Job, saved: SavedState, turn: Turn, signal: AbortSignal): Promise<Played> {
  const started = performance.now();
  job.observe({ type: 'iteration.started', iteration: turn.iteration, hat: turn.hat.key, name: turn.hat.name });
  const movedUp = moveShownBy(job, saved.progress, turn.hat);
  if (movedUp) job.observe({ type: 'agent.notice', text: describeMove({ movedUp }) });
  const before = await prepare(job, saved, signal);
  await job.copy.markTime();
  const agent = await agentTurn(job, saved, turn, AbortSignal.any([signal, job.outOfMoney ?? signal]));
  for (const { topic, payload } of agent.emitted) {
    if (topic === PROGRESS_TOPIC) job.observe({ type: 'agent', event: { type: 'text', text: payload } });
  }
  return { before, agent, seconds: (performance.now() - started) / 1000 };
}

export async function judgeTurn(
  job: Job,
  saved: SavedState,
  turn: Turn,
  { before, agent, seconds }: Played,
  signal: AbortSignal,
): Promise<SavedState> {
  const { rules } = job.settings;
  const started = performance.now();
  const movedUp = moveShownBy(job, saved.progress, turn.hat);
  const { tree, notes, message, ...left } = await collect(job, saved, turn, before);
  const changed = tree !== before;
  const intent = intentOf(job, turn, agent, changed);

  const admits = intent.kind === 'handoff' && writes(turn.hat, rules) && !isReviewer(rules, turn.hat);
  const leftUndone = admits
    ? leftUndoneAfter(left.observed.leftUndone, intent.summary, job.task.criteria)
    : left.observed.leftUndone;
  const observed = { ...left.observed, leftUndone };
  let progress = { ...saved.progress, observed, message: message ?? saved.progress.message };
  const work = { tree, baseTree: await job.git.treeOf(progress.base), changed, committed: message !== undefined };
  const gated = agent.ending.kind !== 'quota' && needsGates(rules, turn.hat, intent, work);
  const run = gated && !signal.aborted ? await judgeTree(job, progress, tree, signal) : undefined;
  if (run) progress = run.progress;
  progress = withRefusedHosts(job, progress);
  const { refusedHosts } = progress.observed;
  const remarks = [...left.remarks, ...(run?.remarks ?? [])];
  if (refusedHosts.some((host) => !observed.refusedHosts.includes(host))) remarks.push(hostsRefused(refusedHosts));
  const spent = (): Spend => spendOf(agent, seconds + (performance.now() - started) / 1000);
  const passed = run !== undefined && !run.failure;
  if (agent.ending.kind === 'aborted' || agent.ending.kind === 'quota' || (signal.aborted && gated && !passed)) {
    const kept = withSpend(changed ? await keepWork(job, progress, tree) : progress, spent());
    return { ...saved, notes, progress: { ...kept, loop: { ...kept.loop, ending: quotaPause(agent.ending) } } };
  }

  const advanced = advance(rules, progress.loop, turn, intent, {
    ...work,
    notesDigest: sha256(JSON.stringify(notes), 16),
    openTasks: openTasks(rules, notes),
    criteria: job.task.criteria,
    mustChange: job.mustChange,
    gates: run ? (run.failure ?? 'passed') : 'not_run',
    remarks,
    mustRead: left.mustRead,
  });
  const loop = run && intent.kind === 'handoff' ? await stopIfFailingAsBase(job, run, advanced, tree) : advanced;
  const { topic, text } = describe(intent, rules.completionPromise);
  const handedOff = intent.kind === 'handoff' ? intent : undefined;
  progress = await commitOrKeep(job, progress, turn.hat, { ...work, handedOff, passed, ending: loop.ending });

  const entry: Entry = {
    number: iterationsDone(progress) + 1,
    at: new Date().toISOString(),
    hat: turn.hat.key,
    topic,
    summary: firstLine(
      takeLabelled(handedOff?.lead ?? text, 'title').rest.replace(/^#+ |\*\*(?=\w)(.+?)\*\*/g, '$1'),
      120,
    ),
    commit: progress.head === saved.progress.head ? null : progress.head,
    gates: run?.results ?? [],
    spend: spent(),
    ...(movedUp && { movedUp }),
  };
  job.observe({ type: 'iteration.ended', iteration: turn.iteration, entry, remarks });
  return {
    progress: withEntry(
      withReview(job, { ...progress, loop, gates: run?.results ?? progress.gates }, turn.hat, intent),
      entry,
    ),
    notes,
    history: appendHistory(saved.history, { ...entry, payload: text, remarks }),
  };
}

interface JudgedWork {
  tree: string;
  changed: boolean;
  /** The agent made commits of its own. */
  committed: boolean;
  handedOff: Handoff | undefined;
  /** The gates ran, and passed. */
  passed: boolean;
  ending: Ending | null;
}

/** Commits work that passed the gates, unless a later hat is to. Any other change is kept as work in progress. */
async function commitOrKeep(job: Job, progress: Progress, hat: Hat, work: JudgedWork): Promise<Progress> {
  const { tree, changed, committed, handedOff, passed, ending } = work;
  const title = firstLine(job.task.title, 72);
  const dictated = hat.committer && handedOff && !handedOff.byDefault && !committed;
  const said = handedOff?.summary && (changed || dictated) ? commitMessageOf(handedOff, title) : '';
  const wording = (dictated && said) || (progress.message ?? said);
  if (passed && (hat.commit || ending !== null))
    return commitWork(job, progress, tree, inStyle(wording || title, job.task.conventions));

  const kept = changed ? await keepWork(job, progress, tree) : progress;
  // Kept in case the hat that commits gives no message of its own.
  return passed && wording ? { ...kept, message: wording } : kept;
}

/** Brings the working copy to the saved state, and returns the tree the agent starts from. */
export async function prepare(job: Job, { progress, notes }: SavedState, signal: AbortSignal): Promise<string> {
  const tree = await job.git.treeOf(progress.work);
  await job.copy.reset(tree, progress.head);
  // A failure here is met again at the gates, which report it to the hat.
  await job.gates.install(tree, signal);
  await writeNotes(job.copy, notes, notePaths(job));
  for (const { path, bytes } of job.task.files ?? []) await writeUntrusted(job.copy.root, path, bytes);
  return tree;
}

function quotaPause(ending: AgentEnding): Ending | null {
  if (ending.kind !== 'quota') return null;
  const resumeAt = ending.resetAt ?? Date.now() + QUOTA_WAIT_MS;
  return { outcome: 'stopped', reason: ending.message, cause: 'quota', resumeAt };
}

function intentOf(job: Job, turn: Turn, agent: TurnOutput, changedTree: boolean): Intent {
  const { ending } = agent;
  const emitted = agent.emitted.map((event) => ({ ...event, topic: job.secrets.redact(event.topic) }));
  if (ending.kind === 'finished') return readIntent(job.settings.rules, turn.hat, { ...agent, emitted, changedTree });
  if (ending.kind === 'aborted') return { kind: 'crashed', reason: 'Interrupted.' };
  const topic = `agent.${ending.kind}`;
  const reason = ending.message;
  if (ending.kind === 'declined') return { kind: 'end', outcome: 'blocked', topic, reason };
  const needsSetup = ['auth', 'missing', 'unknown_model'].includes(ending.kind);
  return needsSetup ? { kind: 'end', outcome: 'failed', topic, reason, cause: 'setup' } : { kind: 'crashed', reason };
}

function describe(intent: Intent, promise: string): { topic: string | null; text: string } {
  switch (intent.kind) {
    case 'handoff':
      return { topic: intent.events[0]?.topic ?? promise, text: intent.summary };
    case 'end':
      return { topic: intent.topic, text: intent.reason };
    case 'crashed':
      return { topic: null, text: intent.reason };
    case 'forbidden':
      return { topic: null, text: `Published ${intent.topic}, which this hat may not.\n\n${intent.said}`.trim() };
    case 'silent': {
      const what = intent.nearMiss ? 'Wrote its event in a form that Ralph does not read.' : 'Published no event.';
      return { topic: null, text: `${what}\n\n${intent.said}`.trim() };
    }
  }
}
