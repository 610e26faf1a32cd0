import { firstLine } from '../text/strings.ts';
import { isObjecting, judgementAfter, lacksVerdicts } from './approval.ts';
import * as feedback from './feedback.ts';
import { gateLabel } from './gates/command.ts';
import type { Handoff, Intent } from './intent.ts';
import type { Published } from './markers.ts';
import { type Hat, hatByKey, type Rules } from './rules.ts';
import type { Delivery, LoopState } from './state.ts';
import { COORDINATOR, isReviewer, listenerOf, mayPublish, RESUME_TOPIC } from './topics.ts';
import { isGathered, type Turn } from './turn.ts';

/** A hand-off made this many times with no change to the tree or the notes is a stall. */
const STALL_REPEATS = 3;
const GUIDANCE_KEPT = 10;
const FEEDBACK_KEPT = 3;

/** What Ralph measured after an iteration. Nothing here is the agent's word. */
export interface IterationResult {
  tree: string;
  baseTree: string;
  /** Whether this iteration changed the tree. */
  changed: boolean;
  /** Changes whenever the scratchpad or another note does. */
  notesDigest: string;
  openTasks: readonly string[];
  /** The task's acceptance criteria. */
  criteria: readonly string[];
  /** Whether an unchanged tree means that the job is not done. */
  mustChange: boolean;
  gates: 'passed' | 'not_run' | feedback.GateFailure;
  /** Remarks for the next hat, such as changes that were undone. */
  remarks: readonly string[];
  /** A remark that this hat must read before its work goes on. */
  mustRead: boolean;
}

/** Whether the gates must run before the iteration can be judged. */
export function needsGates(
  rules: Rules,
  hat: Hat,
  intent: Intent,
  work: { committed: boolean } & Pick<IterationResult, 'changed' | 'tree' | 'baseTree'>,
): boolean {
  if (onlyReports(rules, work)) return false;
  if (work.committed) return true;
  if (intent.kind === 'crashed') return work.changed;
  if (intent.kind !== 'handoff') return false;
  return intent.finish || ((hat.gate || hat.committer) && !isObjecting(intent));
}

/** A report that comes with no change gives the gates nothing to judge, and may well be about why they fail. */
function onlyReports(rules: Rules, { tree, baseTree }: Pick<IterationResult, 'tree' | 'baseTree'>): boolean {
  return rules.produces === 'report' && (tree === baseTree || rules.hats.every((hat) => hat.readOnly));
}

/** The loop's state after an iteration. */
export function advance(
  rules: Rules,
  before: LoopState,
  turn: Turn,
  intent: Intent,
  findings: IterationResult,
): LoopState {
  // An agent that could not start has used no iteration, and has read nothing.
  if (intent.kind === 'end' && intent.cause) {
    const { outcome, reason, cause } = intent;
    return { ...tell(before, findings.remarks), ending: { outcome, reason, cause } };
  }
  const { hat } = turn;
  const digest = `${findings.tree}:${findings.notesDigest}`;
  const shown = intent.kind === 'crashed' ? 0 : turn.steeringShown;
  const built = writes(hat, rules) && (hat.gate || findings.changed);
  const state: LoopState = {
    ...before,
    iteration: turn.iteration,
    feedback: [...findings.remarks],
    undone: { ...before.undone, [hat.key]: [...findings.remarks] },
    steering: before.steering.slice(shown),
    guidance: [...before.guidance, ...before.steering.slice(0, shown)].slice(-GUIDANCE_KEPT),
    lastWriter: built ? hat.key : before.lastWriter,
    still: before.still.digest === digest && shown === 0 ? before.still : { digest, handoffs: [] },
    failures: intent.kind === 'crashed' ? before.failures + 1 : 0,
  };
  const gateNote = typeof findings.gates === 'object' ? [feedback.gateFailed(findings.gates)] : [];
  // The hat runs again with no memory, so what it was told still stands.
  const again = (note: string): LoopState => ({
    ...state,
    feedback: [...new Set([...before.feedback.slice(0, FEEDBACK_KEPT), ...state.feedback, note, ...gateNote])],
  });

  switch (intent.kind) {
    case 'end':
      return { ...state, ending: { outcome: intent.outcome, reason: intent.reason } };
    case 'crashed':
      if (state.failures >= rules.limits.maxConsecutiveFailures) {
        const reason = `The agent failed ${state.failures} times in a row. ${intent.reason}`;
        return { ...state, ending: { outcome: 'failed', reason } };
      }
      return again(feedback.crashed(intent.reason));
    case 'silent':
      return trackStall(again(feedback.noEvent(hat, intent)), `${hat.name} published no event`, 2);
    case 'forbidden': {
      const told = again(feedback.forbiddenEvent(hat, intent));
      return trackStall(told, `${hat.name} published an event that it may not`, 2);
    }
    case 'handoff':
      if (typeof findings.gates === 'object' && !isObjecting(intent)) {
        const told = tell(state, gateNote);
        return trackStall(
          findings.changed ? told : toWriter(told, turn),
          `the gate "${gateLabel(findings.gates.name)}" failed`,
        );
      }
      if (turn.iteration < rules.limits.maxIterations) {
        if (findings.mustRead) return state;
        if (needsReminder(rules, state, intent, findings))
          return { ...again(feedback.verdictsMissing(findings.criteria.length)), remindedFor: findings.tree };
      }
      return handOff(rules, tell(state, gateNote), turn, intent, findings);
  }
}

/** Verdicts are due with the last approval. A hat that listens to it may still have the last task to tick. */
function needsReminder(rules: Rules, state: LoopState, intent: Handoff, findings: IterationResult): boolean {
  const { tree, baseTree, openTasks, criteria } = findings;
  const isLast = openTasks.length <= (listenerOf(rules.hats, rules.approvalEvent ?? '') ? 1 : 0);
  return isLast && tree !== baseTree && state.remindedFor !== tree && lacksVerdicts(rules, intent, criteria);
}

/** Takes a loop, ended or not, back to a hat that can change files, with something to act on. */
export function reopen(rules: Rules, state: LoopState, note: string): LoopState {
  const [next] = state.pending;
  const pending = next && writes(hatByKey(rules, next.to), rules) ? state.pending : [writerDelivery(rules, state)];
  return tell({ ...clearEnding(state), approval: null, pending, reopenedFor: note }, [note]);
}

/** Clears the ending, and the counts that would end the loop again after a single iteration. */
function clearEnding(state: LoopState): LoopState {
  return { ...state, ending: null, failures: 0, failedAsBase: 0, still: { digest: '', handoffs: [] } };
}

function handOff(rules: Rules, before: LoopState, turn: Turn, intent: Handoff, findings: IterationResult): LoopState {
  const { hat } = turn;
  const topic = intent.events[0]?.topic;
  const seen = [...before.seen, ...(isObjecting(intent) ? [] : intent.passing), topic ?? rules.completionPromise];
  const state: LoopState = {
    ...before,
    seen: [...new Set(seen)],
    ...judgementAfter(rules, before, hat, intent, findings),
  };
  const others = state.pending.filter((delivery) => !turn.deliveries.includes(delivery));
  const inWave = turn.deliveries[0].wave && !isGathered(hat, true);
  const heard = topic !== undefined && listenerOf(rules.hats, topic) !== undefined;
  const forward = (from: LoopState): LoopState => {
    const activations = { ...from.activations, [hat.key]: (from.activations[hat.key] ?? 0) + 1 };
    const wave = inWave || intent.events.length > 1;
    const next = intent.events.reduce<LoopState>((sent, event) => deliver(rules, sent, event, hat.key, wave), {
      ...from,
      activations,
      pending: others,
    });
    // An ending may be cleared, and the loop then needs somewhere to go on from.
    if (next.ending) return { ...next, pending: from.pending };
    return inWave ? next : trackStall(next, `${hat.name} published ${topic ?? 'the completion promise'}`);
  };
  if (!intent.finish && !heard && topic !== undefined) return sendBack(rules, state, turn, intent);
  if (!intent.finish || others.length > 0) return forward(state);

  if (approvesNoChange(rules, state, turn, intent, findings)) {
    const before = turn.deliveries.flatMap(({ from, payload }) =>
      from === null ? [] : { name: hatByKey(rules, from).name, said: payload },
    );
    const reason = feedback.nothingToChange([...before, { name: hat.name, said: intent.summary }]);
    return {
      ...state,
      approval: null,
      pending: [writerDelivery(rules, state)],
      ending: { outcome: 'needs_input', reason },
    };
  }
  const refusal = rules.answers ? undefined : refuse(rules, state, hat, intent, findings);
  if (!refusal) {
    const reason = state.approval?.payload || intent.summary;
    return { ...state, pending: [], feedback: [], ending: { outcome: 'completed', reason } };
  }
  const told = tell(state, [feedback.finishRefused(refusal.reason)]);
  if (heard) return forward(told);
  const why = `finishing was refused because ${firstLine(refusal.reason, 200)}`;
  if (refusal.to !== undefined) return trackStall({ ...told, pending: [resumption(refusal.to)] }, why);
  const back = refusal.needsWriter && state.lastWriter !== hat.key ? toWriter(told, turn) : remind(told, hat);
  return trackStall(back, why);
}

/** Whether a reviewer agrees with a builder that a task which should change something needs no change. */
function approvesNoChange(
  rules: Rules,
  state: LoopState,
  { hat }: Turn,
  intent: Handoff,
  findings: IterationResult,
): boolean {
  const isUnchanged = findings.mustChange && findings.tree === findings.baseTree;
  const isSecondOpinion = isReviewer(rules, hat) && !intent.byDefault && ![null, hat.key].includes(state.lastWriter);
  const isSettled = !state.objection && state.steering.length === 0 && findings.openTasks.length === 0;
  return isUnchanged && isSecondOpinion && isSettled;
}

/** Takes an event that no hat listens to, and that does not mean success, to the hat that did the work. */
function sendBack(rules: Rules, state: LoopState, turn: Turn, intent: Handoff): LoopState {
  const { hat, deliveries } = turn;
  const topic = intent.events[0]?.topic ?? '';
  const sender = rules.hats.find((other) => other.key === deliveries[0].from && writes(other, rules));
  const to = state.lastWriter ?? sender?.key ?? hat.key;
  if (isObjecting(intent) && hatByKey(rules, to).readOnly) {
    return { ...state, ending: { outcome: 'blocked', reason: intent.summary || `${hat.name} ended with ${topic}.` } };
  }
  const others = state.pending.filter((delivery) => !deliveries.includes(delivery));
  const pending = [...others, { topic, payload: intent.summary, from: hat.key, to, wave: false }];
  const told = tell({ ...state, pending }, [feedback.unheardEvent(topic, rules.completionPromise)]);
  return trackStall(told, `${hat.name} published ${topic}`);
}

function refuse(
  rules: Rules,
  state: LoopState,
  hat: Hat,
  intent: Handoff,
  findings: IterationResult,
): { reason: string; needsWriter: boolean; to?: string } | undefined {
  const missing = rules.requiredEvents.filter((topic) => !state.seen.includes(topic));
  const { openTasks } = findings;
  if (findings.gates !== 'passed' && !onlyReports(rules, findings))
    return { reason: 'the gates have not passed', needsWriter: true };
  if (state.steering.length > 0) return { reason: feedback.UNREAD_STEERING, needsWriter: true };
  if (findings.tree === findings.baseTree && (findings.mustChange || intent.byDefault)) {
    return { reason: 'no file has changed', needsWriter: findings.mustChange };
  }
  if (state.objection) {
    const { by, reason } = state.objection;
    // The hat that did the work has had its turn, so the one that objected looks again.
    if (by !== hat.key && state.lastWriter === hat.key) return { reason, needsWriter: false, to: by };
    return { reason, needsWriter: hat.key !== COORDINATOR };
  }
  if (openTasks.length > 0) {
    // Where no hat is marked as the one that does tasks, the hat that asked is best placed to close or pass them on.
    const needsWriter = rules.hats.some((other) => other.key === state.lastWriter && (other.gate || other.singleTask));
    return { reason: `${openTasks.length} task(s) are still open, starting with "${openTasks[0]}"`, needsWriter };
  }
  if (missing.length > 0) {
    const needsWriter = !missing.some((topic) => mayPublish(hat, topic));
    return { reason: `these events have not been published: ${missing.join(', ')}`, needsWriter };
  }
  if (rules.approvalEvent !== undefined && state.approval?.tree !== findings.tree) {
    const needsWriter = !mayPublish(hat, rules.approvalEvent) && hat.key !== COORDINATOR;
    return { reason: `${rules.approvalEvent} has not been published for the files as they are now`, needsWriter };
  }
  return undefined;
}

/** Queues an event for its listener. A hat that has used its activations publishes `<hat>.exhausted` instead. */
function deliver(rules: Rules, state: LoopState, event: Published, from: string | null, wave: boolean): LoopState {
  const listener = listenerOf(rules.hats, event.topic);
  if (!listener) return state;
  const queued = isGathered(listener, wave)
    ? 0
    : state.pending.filter((delivery) => delivery.to === listener.key).length;
  if ((state.activations[listener.key] ?? 0) + queued < (listener.maxActivations ?? Number.POSITIVE_INFINITY)) {
    const delivery = { topic: event.topic, payload: event.payload, from, to: listener.key, wave };
    return { ...state, pending: [...state.pending, delivery] };
  }
  const topic = `${listener.key}.exhausted`;
  const reason = `${listener.name} has used all ${listener.maxActivations} of its activations.`;
  if (state.seen.includes(topic) || !listenerOf(rules.hats, topic)) {
    return { ...state, ending: { outcome: 'blocked', reason } };
  }
  return deliver(rules, { ...state, seen: [...state.seen, topic] }, { topic, payload: reason }, null, false);
}

/** Where a preset marks hats with `gate`, those are the ones that build. */
export function writes(hat: Hat, rules: Rules): boolean {
  return !hat.readOnly && (hat.gate || !rules.hats.some((other) => other.gate && !other.readOnly));
}

function writerDelivery(rules: Rules, state: LoopState): Delivery {
  const hat = rules.hats.find((candidate) => writes(candidate, rules)) ?? hatByKey(rules, state.pending[0]?.to ?? '');
  return resumption(state.lastWriter ?? hat.key);
}

function resumption(to: string): Delivery {
  return { topic: RESUME_TOPIC, payload: '', from: null, to, wave: false };
}

/** Until a building hat has run there is none to go back to, and going forward to one would skip the hats between. */
function toWriter(state: LoopState, turn: Turn): LoopState {
  if (state.lastWriter === null) return remind(state, turn.hat);
  if (state.lastWriter === turn.hat.key) return state;
  const others = state.pending.filter((delivery) => !turn.deliveries.includes(delivery));
  return { ...state, pending: [resumption(state.lastWriter), ...others] };
}

function remind(state: LoopState, hat: Hat): LoopState {
  return tell(state, feedback.handOffInstead(hat));
}

function tell(state: LoopState, notes: readonly string[]): LoopState {
  return { ...state, feedback: [...state.feedback, ...notes] };
}

/** Records a hand-off, and ends the loop if it keeps coming back while nothing changes. */
function trackStall(state: LoopState, handoff: string, repeats = STALL_REPEATS): LoopState {
  const handoffs = [...state.still.handoffs, handoff];
  const next = { ...state, still: { ...state.still, handoffs } };
  if (handoffs.filter((other) => other === handoff).length < repeats) return next;
  const reason = `${repeats} times with no change to the files or notes, ${handoff}.`;
  return { ...next, ending: { outcome: 'stalled', reason } };
}

/** A loop that stopped or ended unfinished, ready to go on with the events that were pending. */
export function resumeLoop(rules: Rules, state: LoopState): LoopState {
  const { ending } = state;
  if (!ending) return state;
  const open = ['stalled', 'failed'].includes(ending.outcome) ? clearEnding(state) : { ...state, ending: null };
  return open.pending.length > 0 ? open : reopen(rules, open, `The loop had ended, and was resumed. ${ending.reason}`);
}
