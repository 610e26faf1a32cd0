import * as z from 'zod';
import { isStoryLabel } from '../backlog/labels.ts';
import { storyOfBranch } from '../backlog/refs.ts';

/** Where an event says to look. Nothing else in its payload is believed. */
export type Target = { kind: 'story'; story: number } | { kind: 'sweep' } | { kind: 'nothing' };

const label = z.object({ name: z.string() });
const branchOf = z.object({ head_branch: z.string().nullish() });
const payloadSchema = z
  .object({
    action: z.string(),
    label,
    issue: z.object({ number: z.number(), labels: z.array(label).default([]) }),
    pull_request: z.object({ head: z.object({ ref: z.string() }) }),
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
      const labels =
        action === 'labeled' || action === 'unlabeled' ? [payload.label ?? { name: '' }] : (issue?.labels ?? []);
      const matters = ['labeled', 'unlabeled', 'opened', 'edited', 'closed', 'reopened'].includes(action ?? '');
      return issue && matters && labels.some(({ name }) => isStoryLabel(name))
        ? { kind: 'story', story: issue.number }
        : NOTHING;
    }
    case 'workflow_run':
      return finished ? onBranch(payload.workflow_run?.head_branch) : NOTHING;
    case 'check_suite':
      return finished ? onBranch(payload.check_suite?.head_branch) : NOTHING;
    case 'check_run':
      return finished ? onBranch(payload.check_run?.check_suite.head_branch) : NOTHING;
    case 'status':
      if (payload.state === 'pending') return NOTHING;
      // With no branches named, the commit could be any story's.
      return payload.branches ? onBranch(payload.branches.find(({ name }) => storyOfBranch(name))?.name) : SWEEP;
    case 'pull_request':
      return action === 'closed' || action === 'reopened' ? onBranch(payload.pull_request?.head.ref) : NOTHING;
    default:
      return NOTHING;
  }
}

function onBranch(branch: string | null | undefined): Target {
  const story = storyOfBranch(branch ?? '');
  return story === undefined ? NOTHING : { kind: 'story', story };
}
