import type { Comment } from '../backlog/issue.ts';
import { isStatusLabel, type StatusName, statusLabel } from '../backlog/labels.ts';
import { needsPerson } from '../backlog/queue.ts';
import { splitReport } from '../backlog/review.ts';
import { type StoryFacts, standingOf, statusOf } from '../backlog/standing.ts';
import {
  acknowledge,
  addLabel,
  createLabel,
  deleteComment,
  editComment,
  postComment,
  removeLabel,
} from '../github/issue-effects.ts';
import { postReview, replyInThread } from '../github/pull-effects.ts';
import { readPatches } from '../github/pulls.ts';
import { LABEL_LOOKS, STORY_LABEL_LOOK } from '../report/comments.ts';
import { findingComment, reportComment } from '../report/reviews.ts';
import type { Context } from './context.ts';
import { ordersToAcknowledge, type Post, postsWith, wantedPosts } from './posts.ts';

// Labels, comments and reactions display a story's standing. They are never locks.

/**
 * Applies the difference between what GitHub shows and what it should. `granted` names the posts that may be made.
 * Returns the facts with the issue's labels and comments as they now are.
 */
export async function display(
  context: Context,
  facts: StoryFacts,
  granted: ReadonlySet<string>,
  options: { editWhileWorking: boolean },
): Promise<StoryFacts> {
  const { github } = context;
  // Status labels are how a sweep finds a story and knows that it changed, so the new goes on first and the old comes off last.
  const { wanted, old } = labelChanges(facts);
  if (wanted) await addStatus(context, facts.issue.number, wanted);
  const edits = options.editWhileWorking || standingOf(facts).kind !== 'working';
  let { comments } = facts.issue;
  const unanswered: Post[] = [];
  for (const post of wantedPosts(context, facts)) {
    const [oldest, ...copies] = postsWith(facts, post.marker);
    for (const copy of post.place.kind === 'comment' ? copies : []) await deleteComment(github, copy.id);
    comments = comments.filter((comment) => !copies.includes(comment));
    if (!oldest && granted.has(post.name)) comments = [...comments, ...(await send(context, facts, post))];
    else if (!oldest) unanswered.push(post);
    else if (post.live && edits && oldest.body !== post.body) {
      const exists = await editComment(github, oldest.id, post.body);
      comments = comments.flatMap((comment) =>
        comment !== oldest ? comment : exists ? { ...oldest, body: post.body } : [],
      );
    }
  }
  // The reaction goes last: a command that has one is not answered again.
  const acknowledged = ordersToAcknowledge(facts).filter((order) => !unanswered.some((post) => post.answers === order));
  for (const order of acknowledged) await acknowledge(github, order.comment);
  for (const label of old) await removeLabel(github, facts.issue.number, label);
  const labels = [
    ...facts.issue.labels.filter((label) => !old.includes(label)),
    ...(wanted ? [statusLabel(wanted)] : []),
  ];
  const orders = facts.orders.map((order) =>
    acknowledged.includes(order) ? { ...order, comment: { ...order.comment, acknowledged: true } } : order,
  );
  return { ...facts, issue: { ...facts.issue, labels, comments }, orders };
}

/** Returns the new comment, if it is one on the issue. */
async function send({ github }: Context, { issue, record }: StoryFacts, { place, body }: Post): Promise<Comment[]> {
  if (place.kind === 'comment') {
    const comment = await postComment(github, place.on, body);
    return place.on === issue.number ? [comment] : [];
  }
  if (place.kind === 'thread') await replyInThread(github, place.pull, place.comment, body);
  if (place.kind === 'review' && record?.report) {
    const { commit, text } = record.report;
    const { rest, findings } = splitReport(text, await readPatches(github, place.pull));
    const comments = findings.map(({ path, line, text }) => ({ path, line, body: findingComment(text) }));
    const inline = { commit, body: reportComment({ ...record.report, text: rest }).body, comments };
    // The diff may have moved on since the commit that was reviewed.
    if (!(await postReview(github, place.pull, inline)))
      await postReview(github, place.pull, { commit, body, comments: [] });
  }
  return [];
}

export function shownStatus(facts: StoryFacts): StatusName | undefined {
  const status = statusOf(standingOf(facts));
  return status === 'queued' && needsPerson(facts.queueHold) ? 'needs-human' : status;
}

/** How many writes a router's `display` would make. */
export function writesToDisplay(context: Context, facts: StoryFacts): number {
  const { wanted, old } = labelChanges(facts);
  const edits = standingOf(facts).kind !== 'working';
  const posts = wantedPosts(context, facts).map((post) => {
    const [oldest, ...copies] = postsWith(facts, post.marker);
    const differs = oldest ? post.live && edits && oldest.body !== post.body : !post.optional;
    return Number(differs) + (post.place.kind === 'comment' ? copies.length : 0);
  });
  return posts.reduce((sum, count) => sum + count, (wanted ? 1 : 0) + old.length + ordersToAcknowledge(facts).length);
}

/** The status to add, and the labels to take off. */
function labelChanges(facts: StoryFacts): { wanted: StatusName | undefined; old: string[] } {
  const status = shownStatus(facts);
  const shown = facts.issue.labels.filter(isStatusLabel);
  const old = shown.filter((label) => !status || label.toLowerCase() !== statusLabel(status));
  return { wanted: old.length === shown.length ? status : undefined, old };
}

async function addStatus({ github, overview }: Context, story: number, status: StatusName): Promise<void> {
  const name = statusLabel(status);
  // A story can begin with a command, before anyone has made the label that starts the next.
  for (const label of [{ name, ...LABEL_LOOKS[status] }, STORY_LABEL_LOOK]) {
    if (overview.labels.some((other) => other.toLowerCase() === label.name)) continue;
    await createLabel(github, label);
    overview.labels.push(label.name);
  }
  await addLabel(github, story, name);
}
