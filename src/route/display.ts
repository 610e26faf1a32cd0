import type { Comment } from '../backlog/issue.ts';
import { isStatusLabel, statusLabel } from '../backlog/labels.ts';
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
import { LABEL_LOOKS } from '../report/comments.ts';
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
  // The status label is how a sweep finds a story, so it goes on first and comes off last.
  const shown = statusOf(standingOf(facts)) && (await syncLabels(context, facts));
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
  const labels = shown ?? (await syncLabels(context, facts));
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
