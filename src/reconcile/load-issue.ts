import { repeatWhile } from '../github/client/lag.ts';
import { readIssue } from '../github/issues/read.ts';
import { labelsLag } from '../story/approval.ts';
import type { Comment, Issue, LabelEvent } from '../story/issue.ts';
import { isStoryLabel, type LabelChange, lastEventFor, lastStoryLabelAt } from '../story/labels.ts';
import { MAX_EPIC_DEPTH } from '../story/links.ts';
import type { RepoContext } from './context.ts';

/**
 * An issue as a story. A sub-issue with no label of its own inherits its epic's, from the moment that it was part of the
 * labelled epic. Triagers can add sub-issues too, so one that was added later inherits it only if a writer added it.
 */
export async function readStory(
  context: RepoContext,
  number: number,
  { announced, comments }: { announced?: LabelChange | undefined; comments?: readonly Comment[] } = {},
  depth = 0,
): Promise<Issue | undefined> {
  const issue = await repeatWhile(
    () => readIssue(context.github, number, comments),
    (read) => read !== undefined && labelsLag(read, announced),
  );
  const { parent, attached } = issue?.links ?? {};
  if (!issue || parent === undefined || !attached || depth >= MAX_EPIC_DEPTH || issue.labels.some(isStoryLabel))
    return issue;
  const epic = await readStory(context, parent, {}, depth + 1);
  const removed = lastStoryLabelAt(issue.unlabelEvents);
  const inherited: LabelEvent[] = [];
  for (const label of epic?.open ? epic.labels.filter(isStoryLabel) : []) {
    const event = lastEventFor(epic?.labelEvents ?? [], label);
    if (event?.by === undefined || event.at <= removed || !(await context.isWriter(event.by))) continue;
    if (attached.at < event.at) inherited.push({ ...event, inherited: true });
    else if (attached.by !== undefined && (await context.isWriter(attached.by)))
      inherited.push({ ...attached, label, inherited: true });
  }
  return {
    ...issue,
    labels: [...issue.labels, ...inherited.map(({ label }) => label)],
    labelEvents: [...issue.labelEvents, ...inherited].sort((a, b) => a.at - b.at),
  };
}
