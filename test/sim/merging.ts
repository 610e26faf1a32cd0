import { Refusal } from './errors.ts';
import { setState } from './issue-changes.ts';
import * as shape from './shapes.ts';

const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi;

export const baseOf = (repo, { pull }) => pull.mergedInto ?? repo.head(pull.base);

export function commitsOf(repo, issue) {
  return repo.git
    .text(['rev-list', '--reverse', `${baseOf(repo, issue)}..${issue.pull.sha}`])
    .split('\n')
    .filter(Boolean);
}

/** Mergeability is worked out in the background, so the first look at a new head or base gets null. */
export function mergeable(repo, { pull }) {
  const base = pull.mergeabilityFrom?.base ?? repo.head(pull.base);
  const pair = `${base} ${pull.sha}`;
  if (pull.computed?.pair === pair) return pull.computed.clean;
  pull.computed = { pair, clean: repo.git.mergedTree(base, pull.sha) !== undefined };
  return null;
}

/** Null when the base requires no reviews. */
export function reviewDecision(repo, { pull }) {
  if (repo.settings.requiredApprovals === 0) return null;
  const counted = pull.reviews.filter(
    ({ state, author }) => state !== 'COMMENTED' && repo.roleOf(author.login) === 'write',
  );
  const verdicts = [...new Map(counted.map(({ author, state }) => [author, state])).values()];
  if (verdicts.includes('CHANGES_REQUESTED')) return 'CHANGES_REQUESTED';
  return verdicts.length >= repo.settings.requiredApprovals ? 'APPROVED' : 'REVIEW_REQUIRED';
}

export function mergeState(repo, issue, clean) {
  const { pull } = issue;
  if (clean !== true) return clean === null ? 'UNKNOWN' : 'DIRTY';
  if (pull.mergeabilityFrom?.draft ?? pull.draft) return 'DRAFT';
  if (repo.settings.requiresUpToDate && !repo.git.isAncestor(repo.head(pull.base), pull.sha)) return 'BEHIND';
  return (reviewDecision(repo, issue) ?? 'APPROVED') === 'APPROVED' ? 'CLEAN' : 'BLOCKED';
}

export function demandMergeable(repo, issue, expectedHead) {
  const { pull } = issue;
  if (expectedHead && expectedHead !== pull.sha)
    throw new Refusal(409, 'Head branch was modified. Review and try the merge again.');
  const state = mergeState(repo, issue, repo.git.mergedTree(repo.head(pull.base), pull.sha) !== undefined);
  if (issue.state !== 'open' || state !== 'CLEAN') throw new Refusal(405, `Pull Request is not mergeable: ${state}`);
}

export function merge(repo, issue, grant, method = 'merge') {
  const { pull } = issue;
  const base = repo.head(pull.base);
  const messages = commitsOf(repo, issue).map((sha) => shape.commit(repo, sha).message);
  const parents = method === 'merge' ? [base, pull.sha] : [base];
  const sha = repo.git.writeCommit(
    repo.git.mergedTree(base, pull.sha),
    parents,
    `${issue.title} (#${issue.number})\n`,
    grant.actor.login,
  );
  repo.moveRef(grant, `refs/heads/${pull.base}`, sha, base);
  Object.assign(pull, { mergedAt: repo.hub.now(), mergeCommit: sha, mergedInto: base, queued: false });
  setState(repo, issue, grant, 'closed');
  // A bot's merge may leave the issues open, so here it always does.
  const closes = grant.kind === 'user' && pull.base === repo.defaultBranch;
  for (const [, number] of closes ? [issue.body, ...messages].join('\n').matchAll(CLOSING) : []) {
    if (repo.issue(number)) setState(repo, repo.issue(number), grant, 'closed');
  }
  return sha;
}
