import type { Comment } from '../backlog/issue.ts';
import { isStatusLabel, STATUS_NAMES, type StatusName, statusLabel } from '../backlog/labels.ts';
import { needsPerson } from '../backlog/queue.ts';
import { splitReport } from '../backlog/review.ts';
import { type StoryFacts, standingOf, statusOf } from '../backlog/standing.ts';
import { applyChanges, type Change } from '../github/changes.ts';
import { ensureLabel, postComment } from '../github/issue-effects.ts';
import { readIssue } from '../github/issues.ts';
import { postReview, replyInThread } from '../github/pull-effects.ts';
import { readPatches, readPull } from '../github/pulls.ts';
import { LABEL_LOOKS, STORY_LABEL_LOOK } from '../report/comments.ts';
import { findingComment, reportComment } from '../report/reviews.ts';
import { confirmPost, type Granted } from './claims.ts';
import type { Context } from './context.ts';
import { missingPosts, ordersToAcknowledge, type Post, postsWith, wantedPosts } from './posts.ts';

// Labels, comments and reactions display a story's standing. They are never locks.

/**
 * Applies the difference between what GitHub shows and what it should. `granted` names the posts that may be made.
 * Returns the facts with the issue's labels and comments as they now are.
 */
export async function display(
  context: Context,
  before: StoryFacts,
  granted: Granted,
  options: { editWhileWorking: boolean; riders?: Change[] },
): Promise<StoryFacts> {
  const { github } = context;
  const facts = await withLatePosts(context, before, granted);
  const issue = facts.issue.nodeId;
  let { comments } = facts.issue;
  // What lies between two posts goes to GitHub as one request.
  const changes: Change[] = [];
  const flush = async (): Promise<void> => {
    const gone = (await applyChanges(github, changes.splice(0), options.riders)).flatMap((change) =>
      'comment' in change ? change.comment : [],
    );
    comments = comments.filter(({ nodeId }) => !gone.includes(nodeId));
  };

  // A status label is how a sweep finds a story, so the new goes on first, and the last comes off when all else is done.
  const { wanted, old } = labelChanges(facts);
  if (wanted) changes.push({ kind: 'label', issue, label: await labelId(context, wanted) });
  const unlabel = await Promise.all(
    old.map(async (status): Promise<Change> => ({ kind: 'unlabel', issue, label: await labelId(context, status) })),
  );
  const edits = options.editWhileWorking || standingOf(facts).kind !== 'working';
  const unanswered: Post[] = [];
  for (const post of wantedPosts(context, facts)) {
    const [oldest, ...copies] = postsWith(facts, post.marker);
    for (const copy of post.place.kind === 'comment' ? copies : [])
      changes.push({ kind: 'delete', comment: copy.nodeId });
    comments = comments.filter((comment) => !copies.includes(comment));
    if (!oldest && granted.has(post.name)) {
      if (wanted) changes.push(...unlabel.splice(0));
      await flush();
      const sent = await send(context, facts, post);
      comments = [...comments, ...sent];
      await confirmPost(context, post, granted);
    } else if (!oldest) unanswered.push(post);
    else if (post.live && edits && oldest.body !== post.body) {
      changes.push({ kind: 'edit', comment: oldest.nodeId, body: post.body });
      comments = comments.map((comment) => (comment === oldest ? { ...oldest, body: post.body } : comment));
    }
  }
  // The reaction goes last: a command that has one is not answered again.
  const acknowledged = ordersToAcknowledge(facts).filter((order) => !unanswered.some((post) => post.answers === order));
  for (const { comment } of acknowledged) changes.push({ kind: 'acknowledge', comment: comment.nodeId });
  changes.push(...unlabel);
  await flush();

  const status = shownStatus(facts);
  const labels = [
    ...facts.issue.labels.filter((label) => !isStatusLabel(label)),
    ...(status ? [statusLabel(status)] : []),
  ];
  const orders = facts.orders.map((order) =>
    acknowledged.includes(order) ? { ...order, comment: { ...order.comment, acknowledged: true } } : order,
  );
  return { ...facts, issue: { ...facts.issue, labels, comments }, orders };
}

/** A post that was claimed before may have been made since these facts were read, by a router that has now ended. */
async function withLatePosts(context: Context, facts: StoryFacts, granted: Granted): Promise<StoryFacts> {
  if (!missingPosts(context, facts).some(({ name }) => (granted.get(name) ?? 0) > 1)) return facts;
  const { github } = context;
  const [issue, pull] = await Promise.all([
    readIssue(github, facts.issue.number),
    facts.pull && readPull(github, facts.pull.number),
  ]);
  const { comments = [], reviews = [], threads = [] } = pull ?? {};
  return {
    ...facts,
    issue: { ...facts.issue, comments: issue?.comments ?? facts.issue.comments },
    pull: facts.pull && { ...facts.pull, comments, reviews, threads },
  };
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

/** How many changes a router's `display` would make. */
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

/** The status to add, and those to take off. */
function labelChanges(facts: StoryFacts): { wanted: StatusName | undefined; old: StatusName[] } {
  const status = shownStatus(facts);
  const shown = STATUS_NAMES.filter((name) =>
    facts.issue.labels.some((label) => label.toLowerCase() === statusLabel(name)),
  );
  return {
    wanted: status && !shown.includes(status) ? status : undefined,
    old: shown.filter((name) => name !== status),
  };
}

/** Labels are created on first use. A story can begin with a command, before anyone has made the one that starts the next. */
async function labelId({ github, overview: { labels } }: Context, status: StatusName): Promise<string> {
  const idOf = async (look: typeof STORY_LABEL_LOOK): Promise<string> => {
    const id = labels.get(look.name) ?? (await ensureLabel(github, look));
    labels.set(look.name, id);
    return id;
  };
  await idOf(STORY_LABEL_LOOK);
  return idOf({ name: statusLabel(status), ...LABEL_LOOKS[status] });
}
