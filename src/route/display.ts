import type { Comment, Issue } from '../backlog/issue.ts';
import { isStatusLabel, statusLabel } from '../backlog/labels.ts';
import { type StoryFacts, standingOf, statusOf } from '../backlog/standing.ts';
import {
  addLabel,
  createLabel,
  deleteComment,
  editComment,
  postComment,
  removeLabel,
} from '../github/issue-effects.ts';
import { LABEL_LOOKS, noticeComment, statusComment, type Wanted } from '../report/comments.ts';
import { situationOf } from '../report/situation.ts';
import type { Want } from './claims.ts';
import type { Context } from './context.ts';

// Labels and comments display a story's standing. Nothing is decided from them.

export function ownComments(issue: Issue, marker: string): Comment[] {
  return issue.comments.filter((comment) => comment.own && comment.body.startsWith(marker));
}

/** The comments that have to be posted, and so claimed first. */
export function missingComments(context: Context, facts: StoryFacts): Want[] {
  const { status, notice } = wantedComments(context, facts);
  const story = facts.issue.number;
  const missing = (wanted: Wanted): boolean => ownComments(facts.issue, wanted.marker).length === 0;
  // A story that never started gets a notice alone.
  const active = !['refused', 'withdrawn', 'merged'].includes(standingOf(facts).kind);
  return [
    ...(active && missing(status) ? [{ story, kind: 'status', key: status.marker } as const] : []),
    ...(notice && missing(notice) ? [{ story, kind: 'notice', key: notice.marker } as const] : []),
  ];
}

/** Applies the difference between what the issue shows and what it should, and returns the facts as they then are. */
export async function display(
  context: Context,
  facts: StoryFacts,
  granted: readonly Want[],
  options: { asWorker: boolean },
): Promise<StoryFacts> {
  const { status, notice } = wantedComments(context, facts);
  const mayPost = (kind: Want['kind']): boolean =>
    granted.some((want) => want.story === facts.issue.number && want.kind === kind);
  // While a worker runs, the status comment is the worker's to edit, at its own pace.
  const edit = options.asWorker || standingOf(facts).kind !== 'working';
  let issue = await syncComment(context, facts.issue, status, { post: mayPost('status'), edit });
  if (notice) issue = await syncComment(context, issue, notice, { post: mayPost('notice'), edit: false });
  return { ...facts, issue: { ...issue, labels: await syncLabels(context, facts) } };
}

function wantedComments({ github }: Context, facts: StoryFacts): { status: Wanted; notice: Wanted | undefined } {
  const situation = situationOf(standingOf(facts), facts, github.url);
  return { status: statusComment(situation, facts.record, github.url), notice: noticeComment(situation) };
}

async function syncComment(
  { github }: Context,
  issue: Issue,
  wanted: Wanted,
  may: { post: boolean; edit: boolean },
): Promise<Issue> {
  const [oldest, ...copies] = ownComments(issue, wanted.marker);
  for (const copy of copies) await deleteComment(github, copy.id);
  const others = issue.comments.filter((comment) => comment !== oldest && !copies.includes(comment));
  if (!oldest)
    return may.post ? { ...issue, comments: [...others, await postComment(github, issue.number, wanted.body)] } : issue;
  if (!may.edit || oldest.body === wanted.body) return { ...issue, comments: [...others, oldest] };
  const exists = await editComment(github, oldest.id, wanted.body);
  return { ...issue, comments: exists ? [...others, { ...oldest, body: wanted.body }] : others };
}

async function syncLabels({ github, overview }: Context, facts: StoryFacts): Promise<string[]> {
  const { number, labels } = facts.issue;
  const status = statusOf(standingOf(facts));
  const wanted = status && statusLabel(status);
  const isWanted = (label: string): boolean => label.toLowerCase() === wanted;
  if (status && wanted && !labels.some(isWanted)) {
    if (!overview.labels.some(isWanted)) {
      await createLabel(github, { name: wanted, ...LABEL_LOOKS[status] });
      overview.labels.push(wanted);
    }
    await addLabel(github, number, wanted);
  }
  for (const label of labels) if (isStatusLabel(label) && !isWanted(label)) await removeLabel(github, number, label);
  return [...labels.filter((label) => !isStatusLabel(label)), ...(wanted ? [wanted] : [])];
}
