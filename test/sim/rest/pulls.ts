import { found, invalid, Refusal } from '../errors.ts';
import { editIssue, openIssue, setState } from '../issue-changes.ts';
import * as shape from '../shapes.ts';

const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}';
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi;

const pullOf = ({ repo, params }) => found(repo.pulls.find((issue) => issue.number === Number(params.pull_number)));
const baseOf = (repo, { pull }) => pull.mergedInto ?? repo.head(pull.base);
const commitsOf = (repo, issue) =>
  repo.git
    .text(['rev-list', '--reverse', `${baseOf(repo, issue)}..${issue.pull.sha}`])
    .split('\n')
    .filter(Boolean);
const filesOf = (repo, issue) => repo.git.changedFiles(baseOf(repo, issue), issue.pull.sha);

/** Mergeability is worked out in the background, so the first look at a new head or base gets null. */
function detailed(repo, issue) {
  const { pull } = issue;
  const pair = `${repo.head(pull.base)} ${pull.sha}`;
  const mergeable =
    pull.computedFor === pair ? repo.git.mergedTree(repo.head(pull.base), pull.sha) !== undefined : null;
  pull.computedFor = pair;
  const mergeable_state = mergeable === null ? 'unknown' : !mergeable ? 'dirty' : pull.draft ? 'draft' : 'clean';
  const counts = { commits: commitsOf(repo, issue).length, changed_files: filesOf(repo, issue).length };
  return { ...shape.pull(repo, issue), mergeable, mergeable_state, ...counts };
}

function create({ repo, grant, body, created }) {
  if (grant.kind === 'actions' && !repo.settings.actionsMayCreatePullRequests) {
    throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }
  const [head, base] = [body.head.replace(`${repo.owner.login}:`, ''), body.base];
  const sha = repo.head(head);
  if (!sha || !repo.head(base)) throw invalid('PullRequest', undefined, 'invalid');
  if (repo.pulls.some(({ state, pull }) => state === 'open' && pull.head === head && pull.base === base)) {
    throw invalid('PullRequest', `A pull request already exists for ${repo.owner.login}:${head}.`);
  }
  if (repo.git.isAncestor(sha, repo.head(base))) throw invalid('PullRequest', `No commits between ${base} and ${head}`);
  const pull = { head, base, sha, draft: body.draft === true, mergedAt: null, mergeCommit: null };
  return created(detailed(repo, openIssue(repo, grant, { title: body.title, body: body.body, pull })));
}

function merge(call) {
  const { repo, grant, body = {} } = call;
  const issue = pullOf(call);
  const { pull } = issue;
  const base = repo.head(pull.base);
  const tree = repo.git.mergedTree(base, pull.sha);
  if (body.sha && body.sha !== pull.sha)
    throw new Refusal(409, 'Head branch was modified. Review and try the merge again.');
  if (pull.draft) throw new Refusal(405, 'Pull Request is still a draft');
  if (issue.state !== 'open' || !tree) throw new Refusal(405, 'Pull Request is not mergeable');
  const messages = commitsOf(repo, issue).map((sha) => shape.commit(repo, sha).message);
  const parents = (body.merge_method ?? 'merge') === 'merge' ? [base, pull.sha] : [base];
  const sha = repo.git.writeCommit(tree, parents, `${issue.title} (#${issue.number})\n`, grant.actor.login);
  repo.moveRef(grant, `refs/heads/${pull.base}`, sha, base);
  Object.assign(pull, { mergedAt: repo.hub.now(), mergeCommit: sha, mergedInto: base });
  setState(repo, issue, grant, 'closed');
  // A bot's merge may leave the issues open, so here it always does.
  const closes = grant.kind === 'user' && pull.base === repo.defaultBranch;
  for (const [, number] of closes ? [issue.body, ...messages].join('\n').matchAll(CLOSING) : []) {
    if (repo.issue(number)) setState(repo, repo.issue(number), grant, 'closed');
  }
  return { sha, merged: true, message: 'Pull Request successfully merged' };
}

export const pullRoutes = {
  'GET /repos/{owner}/{repo}/pulls': [
    'pull_requests:read',
    ({ repo, query, page }) => {
      const { state = 'open', head, base, direction = 'desc' } = query;
      // A `head` without its owner is ignored.
      const fromHead = (pull) => !head?.includes(':') || head === `${repo.owner.login}:${pull.head}`;
      const pulls = repo.pulls.filter(
        (issue) =>
          ['all', issue.state].includes(state) && fromHead(issue.pull) && (base ?? issue.pull.base) === issue.pull.base,
      );
      return page(direction === 'asc' ? pulls : pulls.reverse()).map((issue) => shape.pull(repo, issue));
    },
  ],
  'POST /repos/{owner}/{repo}/pulls': ['pull_requests:write', create],
  [`GET ${PULL}`]: ['pull_requests:read', (call) => detailed(call.repo, pullOf(call))],
  [`PATCH ${PULL}`]: [
    'pull_requests:write',
    (call) => {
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
  [`PUT ${PULL}/merge`]: ['contents:write', merge],
};
