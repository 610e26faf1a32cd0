import { invalid } from './errors.ts';
import { announce } from './events.ts';
import { newComment } from './issue-changes.ts';
import { baseOf } from './merging.ts';
import * as shape from './shapes.ts';

const STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' };

/** Returns the hunk, down to that line. */
function demandInDiff(repo, issue, commit, { path, line }) {
  const patch =
    repo.git.changedFiles(baseOf(repo, issue), commit).find(({ filename }) => filename === path)?.patch ?? '';
  const hunks = [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].map(([, start, count = 1]) => [
    Number(start),
    Number(count),
  ]);
  if (!hunks.some(([start, count]) => line >= start && line < start + count))
    throw invalid('PullRequestReviewComment', 'Line could not be resolved');
  const at = hunks.findIndex(([start, count]) => line >= start && line < start + count);
  const [header, ...rows] = patch.split(/^(?=@@ )/m)[at].split('\n');
  let number = hunks[at][0];
  return [header, ...rows.filter((row) => (row.startsWith('-') ? number : number++) <= line)].join('\n');
}

/** Every comment in a thread belongs to a review, so a lone reply makes one too. `comments` with `thread` are replies. */
export function submitReview(
  repo,
  issue,
  grant,
  { event = 'COMMENT', body = '', commit_id = issue.pull.sha, comments = [] },
) {
  const { pull } = issue;
  if (event !== 'COMMENT' && issue.author === grant.actor)
    throw invalid('PullRequestReview', 'Can not review your own pull request');
  if (!repo.git.isAncestor(commit_id, pull.sha))
    throw invalid('PullRequestReview', 'The commitOID is not part of the pull request');
  const hunks = comments.map(
    (comment) => comment.thread?.comments[0].hunk ?? demandInDiff(repo, issue, commit_id, comment),
  );

  // A review's comments are drafted, and so numbered, before it is submitted.
  const drafts = comments.map((comment) => newComment(repo, issue, grant, comment.body));
  const review = { ...newComment(repo, issue, grant, body), state: STATES[event], commit: commit_id };
  pull.reviews.push(review);
  pull.requestedReviewers = pull.requestedReviewers.filter((login) => login !== grant.actor.login);
  const tell = (name, fields) =>
    announce(
      repo,
      grant,
      name,
      { ...fields, pull_request: shape.pull(repo, issue) },
      { branch: pull.head, sha: pull.sha, pull: issue },
    );
  tell('pull_request_review', {
    action: 'submitted',
    review: { ...shape.review(repo, issue, review), state: review.state.toLowerCase() },
  });
  comments.forEach(
    ({ path, line, start_line, thread = { path, line, startLine: start_line, resolved: false, comments: [] } }, i) => {
      if (!pull.threads.includes(thread)) pull.threads.push(thread);
      thread.comments.push(Object.assign(drafts[i], { review, hunk: hunks[i] }));
      tell('pull_request_review_comment', {
        action: 'created',
        comment: shape.reviewComment(repo, issue, thread, drafts[i]),
      });
    },
  );
  return review;
}
