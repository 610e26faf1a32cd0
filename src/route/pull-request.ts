import { isStatusLabel } from '../backlog/labels.ts';
import { currentPull, type StoryFacts, standingOf, workToShow } from '../backlog/standing.ts';
import { closeIssue } from '../github/issue-effects.ts';
import { openPull, setDraft, setPullBody } from '../github/pulls.ts';
import { noticeComment } from '../report/comments.ts';
import { pullBody, pullTitle } from '../report/pull-request.ts';
import { situationOf } from '../report/situation.ts';
import type { Context } from './context.ts';
import { ownComments } from './display.ts';
import { readVerdict } from './gather.ts';

/** Brings the pull request into line with the story: opens it, keeps its body current, and makes it ready or a draft. */
export async function syncPull(context: Context, facts: StoryFacts): Promise<StoryFacts> {
  const { github } = context;
  const { issue } = facts;
  const standing = standingOf(facts);
  // The status label goes last, so its absence means that a person has reopened the issue since.
  if (standing.kind === 'merged' && issue.open && issue.labels.some(isStatusLabel))
    await closeIssue(github, issue.number);
  const record = workToShow(standing);
  if (!record) return facts;

  const pull = currentPull(facts);
  if (!pull) {
    const body = pullBody(record, github.url);
    const opened = await openPull(github, {
      head: record.branch,
      base: record.baseBranch,
      title: pullTitle(issue.title),
      body,
    });
    if ('refusal' in opened) return { ...facts, pullRefusal: opened.refusal };
    return { ...facts, pull: opened, ci: standing.kind === 'parked' ? undefined : await readVerdict(context, opened) };
  }

  const existing = pull.body.replaceAll('\r\n', '\n');
  const body = pullBody(record, github.url, existing);
  const green = standing.kind === 'in_review' && standing.ci.kind === 'green';
  // Each move is made once, for new work or a new verdict, so that a person who moves it back is not overruled.
  const notice = noticeComment(situationOf(standing, facts, github.url));
  const announced = notice !== undefined && ownComments(issue, notice.marker).length > 0;
  const draft = green ? pull.draft && announced : pull.draft || body !== existing;
  if (draft !== pull.draft) await setDraft(github, pull, draft);
  if (body !== existing) await setPullBody(github, pull.number, body);
  return { ...facts, pull: { ...pull, draft, body } };
}
