import type { Login } from '../act.ts';
import { EMPTY_INBOX, isUnread, type WorkRequest } from '../commands/inbox.ts';
import { type UserMessage, wordsOf } from '../commands/messages.ts';
import type { Command, Declined } from '../commands/parse.ts';
import { hasTrait } from '../commands/table.ts';
import { ANSWER_PRESET, isAgreement } from '../commands/wording.ts';
import type { Comment } from '../issue.ts';
import { endingOf, planOf, type StoryRecord, shownDocument } from '../record/record.ts';
import { applyMove, isFinal, type Move, newPlan, type Plan, readChoice, type StaleReason } from './machine.ts';

/** What can follow `/plan` besides an idea or a reply. */
const DIRECTION = /^(cancel|back)(?![\w-])[\s.,:]*/i;

/** What decides the meaning of a message to a plan. */
export interface PlanFacts {
  record: StoryRecord | undefined;
  /** The story is someone's pull request. */
  onPull: boolean;
  writers: ReadonlySet<Login>;
  /** The comment that shows the latest draft. Undefined unless it is there, exactly as Ralph posted it. */
  shown: Comment | undefined;
  /** The commit that the story's branch holds; undefined when it is gone. */
  tip: string | undefined;
  /** Whether a preset produces a report, and so builds nothing. */
  isReport(preset: string): boolean;
  /** Whether Ralph has replied to a message. It replies to a move only to decline it. */
  answered(message: UserMessage): boolean;
}

/** The plan once these requests have been taken up. While it is being written, any request is for a revision. */
export function planAfter(start: Plan | undefined, requests: readonly WorkRequest[]): Plan | undefined {
  return requests.filter(({ kind }) => kind !== 'label').reduce((plan, { move }) => after(plan, move), start);
}

function after(plan: Plan | undefined, move: Move | undefined): Plan | undefined {
  if (!plan) return move?.kind === 'start' ? newPlan('', move.text) : undefined;
  return move || plan.outcome === null ? applyMove(plan, move ?? { kind: 'revise' }) : plan;
}

/**
 * The messages, with what each means for planning: a move, a reply that revises the phase, or a refusal. Each is judged
 * against the plan as the messages before it leave it, so that it makes no difference when they are read.
 */
export function interpretForPlan(messages: readonly UserMessage[], facts: PlanFacts): UserMessage[] {
  const { record } = facts;
  const inbox = record?.inbox ?? EMPTY_INBOX;
  const stored = planOf(record);
  let plan = planAfter(stored && { ...stored, draft: shownDocument(record) ?? null }, inbox.todo);
  return messages.map((message) => {
    if (!isUnread(inbox, message)) return { ...message, command: interpretAlreadyRead(message, record) };
    if (!facts.writers.has(message.by)) return message;
    const command = meaningOf(message, plan, facts);
    const revises = hasTrait(command, 'revises_plan') || (command?.kind === 'resume' && command.text !== '');
    if (command?.kind === 'move') plan = after(plan, command.move);
    else if (command?.kind === 'declined' && command.move) plan = after(plan, command.move);
    else if (revises) plan = after(plan, undefined);
    const isRepair = !plan || (plan.outcome !== null && plan.outcome !== 'cancelled');
    return { ...message, command, requestsChanges: message.requestsChanges && isRepair };
  });
}

/** A worker may have read past a message that has yet to be answered. */
function interpretAlreadyRead(
  { command, by, comment }: UserMessage,
  record: StoryRecord | undefined,
): Command | undefined {
  const moves = record?.inbox.todo.flatMap(({ move }) => move ?? []) ?? [];
  if (command?.kind === 'plan') return record?.plan || moves.length > 0 ? command : declined('building');
  if (command?.kind !== 'approve') return command;
  const given = [...(record?.plan?.approvals ?? []), ...moves.filter((move) => move.kind === 'approve')];
  const counted = given.some((approval) => approval.by === by && approval.at >= comment.at);
  return counted ? command : declined(record?.plan ? 'early' : 'no_plan');
}

function meaningOf(message: UserMessage, plan: Plan | undefined, facts: PlanFacts): Command | undefined {
  const { command, comment } = message;
  if (command?.kind === 'plan' || command?.kind === 'approve') {
    const meant =
      command.kind === 'plan' ? planning(command.text, plan, facts) : approving(message, command.text, plan, facts);
    // What was declined stays so, though the reason may have passed.
    return meant.kind === 'move' && facts.answered(message) ? declined('early') : meant;
  }
  if (plan?.outcome === 'cancelled') return hasTrait(command, 'revises_plan') ? declined('cancelled') : command;
  if (plan?.outcome !== null && plan?.outcome !== 'issues') return command;
  if (command?.kind === 'run') {
    if (command.preset === undefined || (command.preset === ANSWER_PRESET && plan.outcome === null))
      return { kind: 'steer', text: command.text };
    if (plan.outcome === null) return declined('planning');
    return facts.isReport(command.preset) ? command : declined('filed');
  }
  const agrees = 'verdict' in comment && comment.verdict === 'approved';
  if (!command && plan.outcome === null && plan.draft && (agrees || isAgreement(wordsOf(comment))))
    return declined('not_an_approval');
  const replies = !command && plan.outcome === null && !agrees && wordsOf(comment) !== '';
  return replies ? { kind: 'steer', text: wordsOf(comment) } : command;
}

function planning(text: string, plan: Plan | undefined, { record, onPull }: PlanFacts): Command {
  if (onPull) return declined('pull_request');
  const [said = '', direction] = DIRECTION.exec(text) ?? [];
  if (!plan && !isUntouched(record)) return declined('building');
  if (!plan) return direction ? declined('not_begun') : move({ kind: 'start', text }, '');
  if (isFinal(plan)) return declined(plan.outcome === 'issues' ? 'filed' : 'building');
  if (direction?.toLowerCase() === 'cancel') return move({ kind: 'cancel' }, '');
  return move({ kind: direction ? 'back' : 'revise' }, text.slice(said.length));
}

/** Whether no loop is under way on the story, and none has left any work. */
function isUntouched(record: StoryRecord | undefined): boolean {
  if (!record) return true;
  const { lease, published, progress } = record;
  return !lease && endingOf(record) !== undefined && published === null && progress.work === progress.base;
}

function approving(
  { by, comment, source }: UserMessage,
  text: string,
  plan: Plan | undefined,
  facts: PlanFacts,
): Command {
  if (!plan || plan.outcome === 'cancelled') return declined('no_plan');
  if (isFinal(plan)) return declined(plan.outcome === 'issues' ? 'filed' : 'building');
  if (!plan.draft) return declined('early');
  const { shown, tip } = facts;
  // Times are whole seconds. Comments on issues and on pull requests are numbered in one series; reviews are not.
  const later = ({ at, id }: Comment): boolean =>
    comment.at > at || (comment.at === at && source !== 'review' && comment.id > id);
  if (shown && !later(shown)) return declined('early');
  const { choice, rest, all } = readChoice(text);
  if (plan.phase === 'plan' && (choice === undefined || choice === plan.outcome)) return declined('no_choice');
  if (!shown) return showAgain('unseen');
  if (tip !== undefined && tip !== plan.draft.commit) return showAgain('pushed');
  return move(
    { kind: 'approve', version: plan.version, choice: choice ?? 'keep', by, at: comment.at, ...(all && { all }) },
    rest,
  );
}

function move(made: Move, text: string): Command {
  return { kind: 'move', move: made, text };
}

function showAgain(why: StaleReason): Command {
  return { kind: 'declined', why, move: { kind: 'show', why } };
}

function declined(why: Declined): Command {
  return { kind: 'declined', why };
}
