import { applyChanges, type Change } from '../github/issues/mutations.ts';
import { readIssue } from '../github/issues/read.ts';
import { ensureLabel, postComment } from '../github/issues/write.ts';
import { readPatches, readPull } from '../github/pulls/read.ts';
import { postReview, replyInThread } from '../github/pulls/write.ts';
import { LABEL_LOOKS, STORY_LABEL_LOOK } from '../report/issue/comments.ts';
import { findingComment, reportComment } from '../report/pull-request/reviews.ts';
import type { Comment } from '../story/issue.ts';
import { isStatusLabel, STATUS_NAMES, type StatusName, statusLabel } from '../story/labels.ts';
import { splitReport } from '../story/pull-request/review.ts';
import type { StoryFacts } from '../story/status.ts';
import { confirmPost, type Granted } from './claims.ts';
import type { RepoContext } from './context.ts';
import { desiredLabel, labelChanges, messagesToReactTo, postSteps } from './issue-changes.ts';
import { missingPosts, outdatedNotices, type Post } from './posts.ts';

// Labels, comments and reactions display a story's status. They are never locks.

/**
 * Applies the difference between what GitHub shows and what it should. `granted` names the posts that may be made.
 * Returns the facts with the issue's labels and comments as they now are.
 */
export async function syncIssue(
  context: RepoContext,
  before: StoryFacts,
  granted: Granted,
  options: { editWhileWorking: boolean },
): Promise<StoryFacts> {
  const { github } = context;
  const facts = await withLatePosts(context, before, granted);
  const issue = facts.issue.nodeId;
  let { comments } = facts.issue;
  // What lies between two posts goes to GitHub as one request.
  const changes: Change[] = [];
  const flush = async (): Promise<void> => {
    const gone = await applyChanges(github, changes.splice(0));
    comments = comments.filter(
      ({ nodeId }) => !gone.some((change) => 'comment' in change && change.comment === nodeId),
    );
    // Someone has deleted a label, so it is made again at its next use.
    if (gone.some(({ kind }) => kind === 'label' || kind === 'unlabel')) context.overview.labels.clear();
  };

  // A status label is how a sweep finds a story, so the new goes on first, and the last comes off when all else is done.
  const { wanted, old } = labelChanges(facts);
  if (wanted) changes.push({ kind: 'label', issue, labels: [await labelId(context, wanted)] });
  const unlabel: Change[] = [];
  if (old.length > 0) unlabel.push({ kind: 'unlabel', issue, labels: await labelIdsBesides(context, facts, old) });
  const outdated = outdatedNotices(context, facts);
  for (const { nodeId } of outdated) changes.push({ kind: 'fold', comment: nodeId });

  const unanswered: Post[] = [];
  const onPull: Comment[] = [];
  for (const step of postSteps(context, facts, options)) {
    if (step.kind === 'delete') {
      changes.push({ kind: 'delete', comment: step.comment.nodeId });
      comments = comments.filter((comment) => comment !== step.comment);
    } else if (step.kind === 'edit') {
      changes.push({ kind: 'edit', comment: step.comment.nodeId, body: step.body });
      comments = comments.map((comment) => (comment === step.comment ? { ...comment, body: step.body } : comment));
    } else if (granted.has(step.post.name)) {
      if (wanted) changes.push(...unlabel.splice(0));
      await flush();
      const sent = await send(context, facts, step.post);
      if (step.post.place.kind === 'comment' && step.post.place.on === facts.issue.number)
        comments = [...comments, ...sent];
      else onPull.push(...sent);
      await confirmPost(context, step.post, granted);
    } else unanswered.push(step.post);
  }
  // The reaction goes last: a command that has one is not answered again.
  const acknowledged = messagesToReactTo(facts).filter(
    (message) => !unanswered.some((post) => post.answers === message),
  );
  for (const { comment } of acknowledged) changes.push({ kind: 'acknowledge', comment: comment.nodeId });
  // In one request it would come off even if an earlier change were refused.
  if (!desiredLabel(facts) && unlabel.length > 0) await flush();
  changes.push(...unlabel);
  await flush();

  const status = desiredLabel(facts);
  const labels = [
    ...facts.issue.labels.filter((label) => !isStatusLabel(label)),
    ...(status ? [statusLabel(status)] : []),
  ];
  const messages = facts.messages.map((message) =>
    acknowledged.includes(message) ? { ...message, comment: { ...message.comment, acknowledged: true } } : message,
  );
  const folded = (comment: Comment): Comment => (outdated.includes(comment) ? { ...comment, hidden: true } : comment);
  const pull = facts.pull && { ...facts.pull, comments: [...facts.pull.comments.map(folded), ...onPull] };
  return { ...facts, issue: { ...facts.issue, labels, comments: comments.map(folded) }, pull, messages };
}

/** A post that was claimed before may have been made since these facts were read, by a router that has now ended. */
async function withLatePosts(context: RepoContext, facts: StoryFacts, granted: Granted): Promise<StoryFacts> {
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

/** Returns the new comment, unless it is a review or in a thread. */
async function send({ github }: RepoContext, { record }: StoryFacts, { place, body }: Post): Promise<Comment[]> {
  if (place.kind === 'comment') return [await postComment(github, place.on, body)];
  if (place.kind === 'thread') await replyInThread(github, place.pull, place.comment, body);
  if (place.kind === 'review' && record?.report) {
    const { commit, text } = record.report;
    const { rest, findings } = splitReport(text, await readPatches(github, place.pull));
    const comments = findings.map(({ path, line, text }) => ({ path, line, body: findingComment(text) }));
    const inline = { commit, body: reportComment({ ...record.report, text: rest }).body, comments };
    // The branch may have moved on, or been rewritten, since the commit that was reviewed.
    if (!(await postReview(github, place.pull, inline)))
      await postReview(github, place.pull, { commit: undefined, body, comments: [] });
  }
  return [];
}

/** Every status label but the one that is wanted, since the reading that showed only `old` may lag. */
async function labelIdsBesides(context: RepoContext, facts: StoryFacts, old: readonly StatusName[]): Promise<string[]> {
  const exists = (status: StatusName): boolean =>
    old.includes(status) || context.overview.labels.has(statusLabel(status));
  const unwanted = STATUS_NAMES.filter((status) => status !== desiredLabel(facts) && exists(status));
  return Promise.all(unwanted.map((status) => labelId(context, status)));
}

/** Labels are created on first use. A story can begin with a command, before anyone has made the one that starts the next. */
async function labelId({ github, overview: { labels } }: RepoContext, status: StatusName): Promise<string> {
  const idOf = async (look: typeof STORY_LABEL_LOOK): Promise<string> => {
    const id = labels.get(look.name) ?? (await ensureLabel(github, look));
    labels.set(look.name, id);
    return id;
  };
  await idOf(STORY_LABEL_LOOK);
  return idOf({ name: statusLabel(status), ...LABEL_LOOKS[status] });
}
