import { found, invalid, Refusal } from '../errors.ts';
import { editIssue, openIssue, record, setState } from '../issue-changes.ts';
import { baseOf, commitsOf, demandMergeable, merge, mergeable, mergeState } from '../merging.ts';
import { submitReview } from '../reviews.ts';
import * as shape from '../shapes.ts';

const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}';

const pullOf = ({ repo, params }) => found(repo.pulls.find((issue) => issue.number === Number(params.pull_number)));
const filesOf = (repo, issue) => repo.git.changedFiles(baseOf(repo, issue), issue.pull.sha);

const threadComments = (repo, issue, since = 0) =>
  issue.pull.threads.flatMap((thread) =>
    thread.comments
      .filter(({ updatedAt }) => updatedAt >= since)
      .map((comment) => shape.reviewComment(repo, issue, thread, comment)),
  );

function detailed(repo, issue) {
  const clean = mergeable(repo, issue);
  const counts = { commits: commitsOf(repo, issue).length, review_comments: threadComments(repo, issue).length };
  return {
    ...shape.pull(repo, issue),
    mergeable: clean,
    mergeable_state: mergeState(repo, issue, clean).toLowerCase(),
    ...counts,
  };
}

/** A `head` of another owner is a fork. Its commits are a branch here, which stands for the fork's. */
function create({ repo, grant, body, created }) {
  if (grant.kind === 'actions' && !repo.settings.actionsMayCreatePullRequests) {
    throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }
  const [head, owner = repo.owner.login] = body.head.split(':').reverse();
  const { base } = body;
  const fork = owner !== repo.owner.login;
  const sha = repo.head(head);
  if (!sha || !repo.head(base)) {
    const errors = [{ resource: 'PullRequest', field: sha ? 'base' : 'head', code: 'invalid' }];
    throw new Refusal(422, 'Validation Failed', { errors });
  }
  if (
    repo.pulls.some(
      ({ state, pull }) => state === 'open' && pull.head === head && pull.base === base && pull.fork === fork,
    )
  ) {
    throw invalid('PullRequest', `A pull request already exists for ${owner}:${head}.`);
  }
  if (repo.git.isAncestor(sha, repo.head(base))) throw invalid('PullRequest', `No commits between ${base} and ${head}`);
  const pull = {
    head,
    base,
    sha,
    fork,
    draft: body.draft === true,
    mergedAt: null,
    mergeCommit: null,
    reviews: [],
    threads: [],
    requestedReviewers: [],
    autoMerge: false,
    queued: false,
  };
  return created(detailed(repo, openIssue(repo, grant, { title: body.title, body: body.body, pull })));
}

/** Anyone may review a public repository's pull request. Jobs and apps need the permission. */
function reviewing(act) {
  return [
    'pull_requests:read',
    (call) => {
      if (call.grant.kind !== 'user') call.hub.access.demand(call.grant, call.repo, 'pull_requests:write');
      return act(call, pullOf(call));
    },
  ];
}

export const pullRoutes = {
  'GET /repos/{owner}/{repo}/pulls': [
    'pull_requests:read',
    ({ repo, query, page }) => {
      const { state = 'open', head, base, direction = 'desc' } = query;
      // A `head` without its owner is ignored.
      const fromHead = (pull) => !head?.includes(':') || (head === `${repo.owner.login}:${pull.head}` && !pull.fork);
      const pulls = repo.pulls.filter(
        (issue) =>
          ['all', issue.state].includes(state) && fromHead(issue.pull) && (base ?? issue.pull.base) === issue.pull.base,
      );
      return page(direction === 'asc' ? pulls : pulls.reverse()).map((issue) => shape.pull(repo, issue));
    },
  ],
  'POST /repos/{owner}/{repo}/pulls': ['pull_requests:write', create],
  'GET /repos/{owner}/{repo}/pulls/comments': [
    'pull_requests:read',
    ({ repo, query, page }) =>
      page(repo.pulls.flatMap((issue) => threadComments(repo, issue, Date.parse(query.since ?? 0)))),
  ],
  [`GET ${PULL}`]: ['pull_requests:read', (call) => detailed(call.repo, pullOf(call))],
  [`PATCH ${PULL}`]: [
    'pull_requests:write',
    (call) => {
      const { base } = call.body;
      if (base !== undefined && !call.repo.head(base))
        throw new Refusal(422, `Proposed base branch '${base}' was not found`);
      if (base !== undefined && base !== pullOf(call).pull.base) {
        pullOf(call).pull.base = base;
        record(call.repo, pullOf(call), call.grant, 'base_ref_changed');
      }
      editIssue(call.repo, pullOf(call), call.grant, call.body);
      setState(call.repo, pullOf(call), call.grant, call.body.state);
      return detailed(call.repo, pullOf(call));
    },
  ],
  [`GET ${PULL}/files`]: ['pull_requests:read', (call) => call.page(filesOf(call.repo, pullOf(call)))],
  [`GET ${PULL}/commits`]: [
    'pull_requests:read',
    (call) => call.page(commitsOf(call.repo, pullOf(call))).map((sha) => shape.listedCommit(call.repo, sha)),
  ],
  [`PUT ${PULL}/merge`]: [
    'contents:write',
    (call) => {
      const { repo, grant, body } = call;
      if (repo.settings.mergeQueue) throw new Refusal(405, 'Changes must be made through the merge queue');
      demandMergeable(repo, pullOf(call), body?.sha);
      return {
        sha: merge(repo, pullOf(call), grant, body?.merge_method),
        merged: true,
        message: 'Pull Request successfully merged',
      };
    },
  ],
  [`GET ${PULL}/requested_reviewers`]: [
    'pull_requests:read',
    (call) => ({ users: pullOf(call).pull.requestedReviewers.map((login) => shape.user(call.hub.user(login))) }),
  ],
  [`POST ${PULL}/requested_reviewers`]: [
    'pull_requests:write',
    (call) => {
      const issue = pullOf(call);
      const { reviewers } = call.body;
      if (reviewers.some((login) => login === issue.author.login || !call.repo.roles.has(login))) {
        throw new Refusal(422, 'Reviews may only be requested from collaborators, and not from the author.');
      }
      issue.pull.requestedReviewers = [...new Set([...issue.pull.requestedReviewers, ...reviewers])];
      return call.created(shape.pull(call.repo, issue));
    },
  ],
  [`GET ${PULL}/reviews`]: [
    'pull_requests:read',
    (call) => call.page(pullOf(call).pull.reviews).map((review) => shape.review(call.repo, pullOf(call), review)),
  ],
  [`POST ${PULL}/reviews`]: reviewing(({ repo, grant, body }, issue) =>
    shape.review(repo, issue, submitReview(repo, issue, grant, body)),
  ),
  [`GET ${PULL}/comments`]: ['pull_requests:read', (call) => call.page(threadComments(call.repo, pullOf(call)))],
  [`POST ${PULL}/comments`]: reviewing(({ repo, grant, body, created }, issue) => {
    submitReview(repo, issue, grant, { commit_id: body.commit_id, comments: [body] });
    return created(threadComments(repo, issue).at(-1));
  }),
  [`POST ${PULL}/comments/{comment_id}/replies`]: reviewing(({ repo, grant, params, body, created }, issue) => {
    // A reply to a reply is not supported.
    const thread = found(issue.pull.threads.find(({ comments }) => comments[0].id === Number(params.comment_id)));
    submitReview(repo, issue, grant, { comments: [{ thread, body: body.body }] });
    return created(shape.reviewComment(repo, issue, thread, thread.comments.at(-1)));
  }),
};
