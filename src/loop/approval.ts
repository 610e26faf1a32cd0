import { doubtsRaised } from './feedback.ts';
import type { Handoff } from './intent.ts';
import type { Hat, Rules } from './rules.ts';
import type { LoopState } from './state.ts';
import { isApproval } from './topic-meaning.ts';
import { COORDINATOR, listenerOf } from './topics.ts';
import { readReview } from './verdicts.ts';

// What a hand-off says of the work: a yes, a no, or neither.

/** A hat that is asked for verdicts may number criteria of its own, after the task's or in place of them. */
const DERIVED_CRITERIA: readonly string[] = Array(50).fill('');

export function isObjecting(intent: Handoff): boolean {
  return !intent.finish && intent.objects;
}

/** The loop's approval and objection after this hand-off. A hat's new word takes the place of its old. */
export function judgementAfter(
  rules: Rules,
  state: LoopState,
  hat: Hat,
  intent: Handoff,
  work: { tree: string; criteria: readonly string[] },
): Pick<LoopState, 'approval' | 'objection'> {
  const standing = state.objection?.by === hat.key && !intent.byDefault ? undefined : state.objection;
  const topic = intent.events[0]?.topic ?? '';
  if (isObjecting(intent)) {
    const isWired = (listenerOf(rules.hats, topic)?.key ?? COORDINATOR) !== COORDINATOR;
    const reason = `${hat.name} published ${topic}, and has not passed the work since`;
    return { approval: null, objection: isWired ? standing : { by: hat.key, reason } };
  }
  const approving = approves(rules, intent);
  const judges = rules.produces !== 'report' && (approving || intent.finish || isApproval(topic));
  const criteria = [...work.criteria, ...(approving && rules.asksForVerdicts ? DERIVED_CRITERIA : [])];
  const read = judges && criteria.length > 0 ? readReview(intent.summary, criteria).doubts : [];
  const own = readReview(intent.summary, work.criteria).doubts;
  // What the task does not ask for may well not apply.
  const doubts = read.filter((line) => own.includes(line) || !/\bn\/a\b|not applicable/i.test(line));
  if (doubts.length > 0) return { approval: null, objection: { by: hat.key, reason: doubtsRaised(hat, doubts) } };
  return { approval: approving ? { tree: work.tree, payload: intent.summary } : state.approval, objection: standing };
}

/** Whether this is an approval that should have verdicts, and has none. */
export function lacksVerdicts(rules: Rules, intent: Handoff, criteria: readonly string[]): boolean {
  if (!rules.asksForVerdicts || criteria.length === 0 || !approves(rules, intent)) return false;
  const { verdicts, doubts } = readReview(intent.summary, criteria);
  return verdicts.size === 0 && doubts.length === 0;
}

function approves(rules: Rules, intent: Handoff): boolean {
  return !intent.byDefault && intent.events.some((event) => event.topic === rules.approvalEvent);
}
