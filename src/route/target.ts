import * as z from 'zod';
import { MARKER_START, mayHoldCommand } from '../story/issue.ts';
import { isStatusLabel, isStoryLabel, type LabelChange, statusLabel } from '../story/labels.ts';
import { storyOfBranch } from '../story/refs.ts';

/** Where an event says to look. Nothing else in its payload is believed. */
export type Target = { kind: 'story'; story: number } | { kind: 'sweep' } | { kind: 'nothing' };

const label = z.object({ name: z.string() });
const branchOf = z.object({ head_branch: z.string().nullish() });
const written = z.object({
  body: z.string().nullish(),
  state: z.string().optional(),
  user: z.object({ type: z.string().optional(), login: z.string().optional() }).nullish(),
});
const payloadSchema = z
  .object({
    action: z.string(),
    label,
    issue: z.object({ number: z.number(), labels: z.array(label).default([]) }),
    pull_request: z.object({
      number: z.number().optional(),
      head: z.object({ ref: z.string() }).optional(),
      user: written.shape.user,
    }),
    comment: written,
    review: written,
    workflow_run: branchOf,
    check_suite: branchOf,
    check_run: z.object({ check_suite: branchOf }),
    branches: z.array(label),
    state: z.string(),
  })
  .partial();

const NOTHING: Target = { kind: 'nothing' };
const SWEEP: Target = { kind: 'sweep' };

export function targetOf(event: string, json: unknown): Target {
  if (event === 'schedule' || event === 'workflow_dispatch') return SWEEP;
  const payload = payloadSchema.safeParse(json).data ?? {};
  const { action, issue } = payload;
  const finished = action === 'completed';
  switch (event) {
    case 'issues': {
      // An epic's sub-issues carry only a status label.
      const concerned =
        action === 'labeled' || action === 'unlabeled'
          ? isStoryLabel(payload.label?.name ?? '')
          : issue?.labels.some(({ name }) => isStoryLabel(name) || isStatusLabel(name));
      const matters = ['labeled', 'unlabeled', 'opened', 'edited', 'closed', 'reopened'].includes(action ?? '');
      return issue && matters && concerned ? { kind: 'story', story: issue.number } : NOTHING;
    }
    case 'workflow_run':
      return finished ? onHead(payload.workflow_run?.head_branch) : NOTHING;
    case 'check_suite':
      return finished ? onHead(payload.check_suite?.head_branch) : NOTHING;
    case 'check_run':
      return finished ? onHead(payload.check_run?.check_suite.head_branch) : NOTHING;
    case 'status':
      if (payload.state === 'pending') return NOTHING;
      // With no branches named, the commit could be any story's.
      return payload.branches ? onBranch(payload.branches.find(({ name }) => storyOfBranch(name))?.name) : SWEEP;
    case 'pull_request':
      return ['closed', 'reopened', 'ready_for_review'].includes(action ?? '')
        ? onBranch(payload.pull_request?.head?.ref)
        : NOTHING;
    case 'issue_comment': {
      // Any reply may be the answer to a hat's question.
      const awaited = issue?.labels.some(({ name }) => name.toLowerCase() === statusLabel('needs-human'));
      const body = action === 'created' ? personsWords(payload.comment) : undefined;
      return issue && body !== undefined && (awaited || mayHoldCommand(body))
        ? { kind: 'story', story: issue.number }
        : NOTHING;
    }
    case 'pull_request_review':
    case 'pull_request_review_comment': {
      const { pull_request: pull, review } = payload;
      const body = action === 'submitted' || action === 'created' ? personsWords(payload.comment ?? review) : undefined;
      if (pull?.number && mayHoldCommand(body ?? '')) return { kind: 'story', story: pull.number };
      // Each of Ralph's replies in a thread is a review too.
      const isOwn = review?.user?.type === 'Bot' ? review.user.login === pull?.user?.login : body === undefined;
      return review && action === 'submitted' && !isOwn ? onBranch(pull?.head?.ref) : NOTHING;
    }
    default:
      return NOTHING;
  }
}

/** The change of a story's label that an event tells of. */
export function announcedLabel(event: string, json: unknown): LabelChange | undefined {
  const { action, label } = payloadSchema.safeParse(json).data ?? {};
  return event === 'issues' && label && isStoryLabel(label.name)
    ? { label: label.name, added: action === 'labeled' }
    : undefined;
}

/** Whether this is a sweep that a worker asked for. */
export function followsWorker(event: string, json: unknown): boolean {
  const byBot = z.object({ sender: z.object({ type: z.literal('Bot') }) });
  return event === 'workflow_dispatch' && byBot.safeParse(json).success;
}

/** Undefined when a bot wrote it, or Ralph did with a person's token. */
function personsWords(comment: z.infer<typeof written> | undefined): string | undefined {
  const body = comment?.body ?? '';
  return comment?.user?.type === 'Bot' || body.startsWith(MARKER_START) ? undefined : body;
}

/** CodeQL's default set-up runs on the pull request's ref, and not on its branch. */
function onHead(head: string | null | undefined): Target {
  const pull = /^refs\/pull\/([1-9]\d{0,8})\/head$/.exec(head ?? '')?.[1];
  return pull === undefined ? onBranch(head) : { kind: 'story', story: Number(pull) };
}

function onBranch(branch: string | null | undefined): Target {
  const story = storyOfBranch(branch ?? '');
  return story === undefined ? NOTHING : { kind: 'story', story };
}
