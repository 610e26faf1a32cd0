import * as z from 'zod';
import { isBot } from '../act.ts';
import type { Approval } from '../approval.ts';
import { moveSchema } from '../plan/machine.ts';
import { type UserMessage, wordsOf } from './messages.ts';
import { ANSWER_PRESET } from './wording.ts';

/** The comment that something was asked in, and the first comment of its thread if it is in one. */
export const originSchema = z.object({
  source: z.enum(['issue', 'pull', 'review']),
  id: z.number(),
  thread: z.number().nullable(),
});

const requestSchema = z.object({
  /**
   * `label`: the label was applied. `threads`: a review requested changes. `repair`, `update` and `again` are Ralph's
   * own: CI failed, the base has to be merged in, or the loop failed. The others are the commands of those names, and an
   * edit of a parked story's text is a `retry` too.
   */
  kind: z.enum(['label', 'run', 'steer', 'resume', 'retry', 'fix', 'threads', 'repair', 'update', 'again', 'plan']),
  /** What a `plan` request does to the plan. */
  move: moveSchema.optional(),
  preset: z.string().nullable(),
  text: z.string(),
  at: z.number(),
  from: originSchema.optional(),
  /** It is the review of one of `trust.review_bots`. */
  byBot: z.boolean().optional(),
});
/** Work that has been asked for and not yet taken up. */
export type WorkRequest = z.infer<typeof requestSchema>;

/** A review's comments are numbered when drafted, not when submitted, so a cursor goes by time. */
const cursorSchema = z.object({ at: z.number(), ids: z.array(z.number()) });

export const inboxSchema = z.object({
  cursors: z.object({ issue: cursorSchema, pull: cursorSchema, review: cursorSchema }),
  /** The time of the last label event that was read. */
  labelAt: z.number(),
  hold: z.enum(['paused', 'stopped']).nullable(),
  todo: z.array(requestSchema),
  /** When a person last asked for work. A pull request closed before then no longer counts. */
  askedAt: z.number(),
  /** When a writer last answered a hat's question on the issue. */
  answeredAt: z.number().optional(),
});
/** What people have told Ralph about a story, as far as it has been read. */
export type Inbox = z.infer<typeof inboxSchema>;

const START = { at: 0, ids: [] };
export const EMPTY_INBOX: Inbox = {
  cursors: { issue: START, pull: START, review: START },
  labelAt: 0,
  hold: null,
  todo: [],
  askedAt: 0,
};

/** How the story's last loop stands, which decides what a reply or a `resume` means. */
export type Awaiting = 'answer' | 'resume' | 'nothing';

export function isUnread({ cursors }: Inbox, { source, comment }: UserMessage): boolean {
  const { at, ids } = cursors[source];
  return comment.at > at || (comment.at === at && !ids.includes(comment.id));
}

/**
 * Reads the writers' messages that are past the cursors, in the order they were given. Route does this to see where a
 * story stands, and a worker stores the result, so each takes effect once however its event was delivered.
 */
export function applyMessages(
  start: Inbox,
  messages: readonly UserMessage[],
  label: Approval['label'],
  awaiting: Awaiting,
): Inbox {
  const steps = messages
    .filter((message) => isUnread(start, message))
    .map((message) => ({
      at: message.comment.at,
      take: (inbox: Inbox) => applyCommand(pastCursor(inbox, message), message, awaiting),
    }));
  if (label && label.at > start.labelAt) {
    const request = { kind: 'label', preset: label.preset ?? null, text: '', at: label.at } as const;
    steps.unshift({ at: label.at, take: (inbox) => ask({ ...inbox, labelAt: label.at, hold: null }, request) });
  }
  // What a label asked for expires when that label is taken off, or another is applied.
  const todo = start.todo.filter(({ kind, at }) => kind !== 'label' || at === label?.at);
  return steps.sort((a, b) => a.at - b.at).reduce((inbox, step) => step.take(inbox), { ...start, todo });
}

function pastCursor(inbox: Inbox, { source, comment }: UserMessage): Inbox {
  const { at, ids } = inbox.cursors[source];
  if (comment.at < at) return inbox;
  const cursor = { at: comment.at, ids: [...(comment.at === at ? ids : []), comment.id] };
  return { ...inbox, cursors: { ...inbox.cursors, [source]: cursor } };
}

function applyCommand(before: Inbox, message: UserMessage, awaiting: Awaiting): Inbox {
  const { command, comment, thread, source } = message;
  const from = { source, id: comment.id, thread: thread?.comments[0].id ?? null };
  const request = (kind: WorkRequest['kind'], text: string, preset?: string): WorkRequest => {
    const place = thread && text !== '' ? `About ${thread.path}${thread.line ? `:${thread.line}` : ''}: ` : '';
    return { kind, preset: preset ?? null, text: `${place}${text}`, at: comment.at, from };
  };
  if (message.requestsChanges && isBot(message.by)) return ask(before, { ...request('threads', ''), byBot: true });
  const inbox = message.requestsChanges ? ask(before, request('threads', command ? '' : wordsOf(comment))) : before;
  const released: Inbox = { ...inbox, hold: null };
  switch (command?.kind) {
    case 'run':
      return ask(command.preset === ANSWER_PRESET ? inbox : released, request('run', command.text, command.preset));
    case 'fix':
    case 'retry':
      return ask(released, request(command.kind, command.text));
    case 'move':
      return ask(released, { ...request('plan', command.text), move: command.move });
    case 'declined':
      return command.move ? ask(inbox, { ...request('plan', ''), move: command.move }) : inbox;
    case 'steer':
      return ask(inbox, request('steer', command.text));
    case 'resume':
      return awaiting === 'nothing' && command.text === '' ? released : ask(released, request('resume', command.text));
    case 'pause':
      return { ...inbox, hold: inbox.hold ?? 'paused' };
    case 'stop':
      return { ...inbox, hold: 'stopped' };
    case undefined: {
      const answers = awaiting === 'answer' && !message.requestsChanges && wordsOf(comment) !== '';
      const answered = source === 'issue' ? { ...inbox, answeredAt: comment.at } : inbox;
      return answers ? ask(answered, request('resume', wordsOf(comment))) : inbox;
    }
    default:
      return inbox;
  }
}

function ask(inbox: Inbox, request: WorkRequest): Inbox {
  const isForWork = request.kind !== 'threads' && request.preset !== ANSWER_PRESET;
  return { ...inbox, todo: [...inbox.todo, request], askedAt: isForWork ? request.at : inbox.askedAt };
}

export function withTodo(inbox: Inbox, kind: WorkRequest['kind'], at: number): Inbox {
  return { ...inbox, todo: [...inbox.todo, { kind, preset: null, text: '', at }] };
}

/** Takes out the requests that a loop with this preset satisfies by going on. Their texts are its new instructions. */
export function takeFor(
  inbox: Inbox,
  loop: { preset: string; reports: boolean },
): { inbox: Inbox; taken: WorkRequest[] } {
  const taken = inbox.todo.filter(({ kind, preset }) => {
    // Each question gets a loop and an answer of its own.
    if (loop.preset === ANSWER_PRESET) return false;
    if (kind === 'run' || kind === 'label') return preset === null ? !loop.reports : preset === loop.preset;
    // While a report is written, these are meant for the loop that it has put aside.
    return kind === 'steer' || (!loop.reports && (kind === 'resume' || kind === 'retry'));
  });
  return { inbox: { ...inbox, todo: inbox.todo.filter((request) => !taken.includes(request)) }, taken };
}

/** Whether a worker is wanted for planning, which builds nothing and so waits for no other story. */
export function asksToPlan({ todo }: Inbox): boolean {
  return todo.some(({ kind }) => kind === 'plan');
}

export function textsOf(requests: readonly WorkRequest[]): string[] {
  return requests.map((request) => request.text).filter((text) => text !== '');
}
