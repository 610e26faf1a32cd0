import * as z from 'zod';
import { announcedLabel, targetOf } from '../route/target.ts';
import { BUTTONS, type ButtonClick } from '../story/commands/button-clicks.ts';
import { isStatusLabel, type LabelChange, statusLabel } from '../story/labels.ts';
import { storyOfCheck } from '../story/pull-request/check-run.ts';
import { storyOfBranch } from '../story/refs.ts';

/** Something for the app to do in a repository. */
export type Task =
  | { kind: 'sweep' }
  | { kind: 'route'; story: number; announced?: LabelChange | undefined }
  /** Only bring the check run up to date. `superseded` is the commit that the branch has just left. */
  | { kind: 'show'; story: number; superseded?: string | undefined }
  /** The same, after a write, in case that was made from older facts than another replica's and landed later. */
  | { kind: 'confirm'; story: number }
  | { kind: 'click'; click: ButtonClick }
  /** Start a worker that has its slot already. */
  | { kind: 'dispatch'; story: number; branch: string };

/** A repository, and the installation through which the app reaches it. */
export interface RepoRef {
  installation: number;
  /** The repository's, which outlasts its name. */
  id: number;
  owner: string;
  repo: string;
}

/** The events that app.yml subscribes to. */
export const EVENTS = [
  'check_run',
  'check_suite',
  'issue_comment',
  'issues',
  'pull_request',
  'pull_request_review',
  'pull_request_review_comment',
  'status',
  'workflow_run',
] as const;

const repoSchema = z.object({
  installation: z.object({ id: z.number() }),
  repository: z.object({ id: z.number(), name: z.string(), owner: z.object({ login: z.string() }) }),
});
const clickSchema = z.object({
  action: z.enum(['requested_action', 'rerequested']),
  check_run: z.object({ external_id: z.string(), app: z.object({ id: z.number() }) }),
  requested_action: z.object({ identifier: z.enum(BUTTONS) }).optional(),
  sender: z.object({ login: z.string() }),
});
const label = z.object({ name: z.string() });
const changeSchema = z.object({
  action: z.string(),
  label: label.optional(),
  before: z.string().optional(),
  issue: z.object({ number: z.number() }).optional(),
  pull_request: z
    .object({ number: z.number(), labels: z.array(label), head: z.object({ ref: z.string() }) })
    .optional(),
});

export function repoOf(payload: unknown): RepoRef | undefined {
  const { installation, repository } = repoSchema.safeParse(payload).data ?? {};
  return (
    installation &&
    repository && {
      installation: installation.id,
      id: repository.id,
      owner: repository.owner.login,
      repo: repository.name,
    }
  );
}

/** What a webhook asks for, if anything. It costs no request. */
export function taskOf(
  { id, name, payload }: { id: string; name: string; payload: unknown },
  appId: number,
  now: number,
): Task | undefined {
  // A check run's end is followed by its suite's, which is one event in place of one for each job.
  if (name === 'check_run') return buttonTask(id, payload, appId, now);
  const target = targetOf(name, payload);
  if (target.kind === 'story') return { kind: 'route', story: target.story, announced: announcedLabel(name, payload) };
  if (target.kind === 'sweep') return { kind: 'sweep' };
  return name === 'issues' || name === 'pull_request' ? showTask(payload) : undefined;
}

function buttonTask(id: string, payload: unknown, appId: number, at: number): Task | undefined {
  const event = clickSchema.safeParse(payload).data;
  const story = event?.check_run.app.id === appId ? storyOfCheck(event.check_run.external_id) : undefined;
  if (!event || story === undefined) return undefined;
  // GitHub's own Re-run link only makes Ralph look again.
  if (!event.requested_action) return { kind: 'route', story };
  const click = { story, kind: event.requested_action.identifier, by: event.sender.login, at, settled: false };
  return { kind: 'click', click: { ...click, id: id.replace(/[^\w-]/g, '').slice(0, 64) } };
}

/** A worker cannot write the check run. Its status label and its pushes tell the app when to. */
function showTask(payload: unknown): Task | undefined {
  const { action = '', label, before, issue, pull_request: pull } = changeSchema.safeParse(payload).data ?? {};
  const number = (issue ?? pull)?.number;
  if (number === undefined) return undefined;
  if (label) return label.name.toLowerCase() === statusLabel('working') ? { kind: 'show', story: number } : undefined;
  if (!pull || !['opened', 'synchronize', 'closed', 'reopened'].includes(action)) return undefined;
  const story =
    storyOfBranch(pull.head.ref) ?? (pull.labels.some(({ name }) => isStatusLabel(name)) ? number : undefined);
  return story === undefined ? undefined : { kind: 'show', story, superseded: before };
}
