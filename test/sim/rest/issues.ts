import { found, invalid, Refusal } from '../errors.ts';
import * as change from '../issue-changes.ts';
import * as shape from '../shapes.ts';
import { linkedIssue } from './links.ts';

const ISSUE = '/repos/{owner}/{repo}/issues/{issue_number}';
const COMMENT = '/repos/{owner}/{repo}/issues/comments/{comment_id}';

function issueOf({ repo, params }) {
  const removed = repo.issues[params.issue_number - 1]?.removed;
  if (removed) throw removed;
  return found(repo.issue(params.issue_number));
}
const labelNames = (labels) => (labels?.labels ?? labels ?? []).map((label) => label.name ?? label);
const may = ({ hub, grant, repo }, role) => hub.access.hasRole(grant, repo, role);

export function demandRole(call, role, author = undefined) {
  if (author !== call.grant.actor && !may(call, role)) throw new Refusal(403, 'Must have admin rights to Repository.');
}

function commentOf({ repo, params }) {
  const issue = found(repo.issues.find(({ comments }) => comments.some(({ id }) => id === Number(params.comment_id))));
  return { issue, comment: issue.comments.find(({ id }) => id === Number(params.comment_id)) };
}

/** Only images are rendered. An upload's address becomes a signed link, and is itself of no use to a token. */
function rendered(hub, body) {
  const source = (url) => (hub.uploads.has(url) ? hub.download(hub.uploads.get(url)) : url);
  return (body ?? '').replace(/!\[[^\]]*\]\(([^)]+)\)/g, (_, url) => `<img src="${source(url)}">`);
}

function addLabels(call, issue, names) {
  for (const name of names) change.applyLabel(call.repo, issue, call.grant, name);
  return issue.labels.map(shape.label);
}

function setLabels(call, issue, names) {
  const kept = names.map((name) => call.repo.label(name));
  for (const label of issue.labels.filter((other) => !kept.includes(other)))
    change.dropLabel(call.repo, issue, call.grant, label);
  return addLabels(call, issue, names);
}

function asTriager(act) {
  return (call) => {
    demandRole(call, 'triage');
    return act(call, issueOf(call));
  };
}

export const issueRoutes = {
  'GET /repos/{owner}/{repo}/issues': [
    'issues:read',
    ({ repo, query, page }) => {
      const { state = 'open', labels = '', creator, direction = 'desc' } = query;
      const wanted = labels
        .split(',')
        .filter(Boolean)
        .map((name) => repo.label(name));
      const issues = repo.listedIssues
        .filter(({ author }) => (creator ?? author.login) === author.login)
        .filter(
          (issue) => ['all', issue.state].includes(state) && wanted.every((label) => issue.labels.includes(label)),
        );
      return page(direction === 'asc' ? issues : issues.reverse()).map((issue) => linkedIssue(repo, issue));
    },
  ],
  'POST /repos/{owner}/{repo}/issues': [
    'issues:write',
    (call) => {
      const issue = change.openIssue(call.repo, call.grant, { title: call.body.title, body: call.body.body });
      // Labels from someone who may not apply them are silently dropped.
      if (may(call, 'triage')) addLabels(call, issue, labelNames(call.body.labels));
      return call.created(shape.issue(call.repo, issue));
    },
  ],
  [`GET ${ISSUE}`]: [
    'issues:read',
    (call) => ({
      ...shape.issue(call.repo, issueOf(call)),
      body_html: call.accepts('full') ? rendered(call.hub, issueOf(call).body) : undefined,
    }),
  ],
  [`PATCH ${ISSUE}`]: [
    'issues:write',
    (call) => {
      const { repo, grant, body } = call;
      const issue = issueOf(call);
      demandRole(call, 'title' in body || 'body' in body ? 'write' : 'triage', issue.author);
      change.editIssue(repo, issue, grant, body);
      if (body.labels && may(call, 'triage')) setLabels(call, issue, labelNames(body.labels));
      change.setState(repo, issue, grant, body.state, body.state_reason);
      return shape.issue(repo, issue);
    },
  ],
  [`GET ${ISSUE}/labels`]: ['issues:read', (call) => call.page(issueOf(call).labels).map(shape.label)],
  [`POST ${ISSUE}/labels`]: ['issues:write', asTriager((call, issue) => addLabels(call, issue, labelNames(call.body)))],
  [`PUT ${ISSUE}/labels`]: ['issues:write', asTriager((call, issue) => setLabels(call, issue, labelNames(call.body)))],
  [`DELETE ${ISSUE}/labels/{name}`]: [
    'issues:write',
    asTriager(({ repo, grant, params }, issue) => {
      change.dropLabel(repo, issue, grant, found(issue.labels.find((label) => label === repo.label(params.name))));
      return issue.labels.map(shape.label);
    }),
  ],
  [`GET ${ISSUE}/comments`]: [
    'issues:read',
    (call) => {
      const issue = issueOf(call);
      const comments = issue.comments.filter(
        (comment) => !call.query.since || comment.updatedAt >= Date.parse(call.query.since),
      );
      return call.page(comments).map((comment) => shape.comment(call.repo, issue, comment));
    },
  ],
  [`POST ${ISSUE}/comments`]: [
    'issues:write',
    (call) => {
      const issue = issueOf(call);
      if (issue.pull && call.grant.kind !== 'user')
        call.hub.access.demand(call.grant, call.repo, 'pull_requests:write');
      return call.created(
        shape.comment(call.repo, issue, change.addComment(call.repo, issue, call.grant, call.body.body)),
      );
    },
  ],
  'GET /repos/{owner}/{repo}/issues/comments': [
    'issues:read',
    ({ repo, query, page }) => {
      const all = repo.listedIssues.flatMap((issue) => issue.comments.map((comment) => ({ issue, comment })));
      const recent = all.filter(({ comment }) => !query.since || comment.updatedAt >= Date.parse(query.since));
      return page(recent.sort((a, b) => a.comment.id - b.comment.id)).map(({ issue, comment }) =>
        shape.comment(repo, issue, comment),
      );
    },
  ],
  [`GET ${COMMENT}/reactions`]: [
    'issues:read',
    (call) =>
      call
        .page(commentOf(call).comment.reactions)
        .map(({ by, content }) => ({ user: shape.user(by), content: content.toLowerCase() })),
  ],
  [`GET ${COMMENT}`]: [
    'issues:read',
    (call) => shape.comment(call.repo, commentOf(call).issue, commentOf(call).comment),
  ],
  [`PATCH ${COMMENT}`]: [
    'issues:write',
    (call) => {
      const { issue, comment } = commentOf(call);
      demandRole(call, 'write', comment.author);
      change.editComment(call.repo, issue, call.grant, comment, call.body.body);
      return shape.comment(call.repo, issue, comment);
    },
  ],
  [`DELETE ${COMMENT}`]: [
    'issues:write',
    (call) => {
      const { issue, comment } = commentOf(call);
      demandRole(call, 'write', comment.author);
      change.deleteComment(call.repo, issue, call.grant, comment);
    },
  ],
  'GET /repos/{owner}/{repo}/labels': ['issues:read', ({ repo, page }) => page(repo.labels).map(shape.label)],
  'GET /repos/{owner}/{repo}/labels/{name}': [
    'issues:read',
    ({ repo, params }) => shape.label(found(repo.label(params.name))),
  ],
  'POST /repos/{owner}/{repo}/labels': [
    'issues:write',
    (call) => {
      demandRole(call, 'write');
      if (call.repo.label(call.body.name)) throw invalid('Label', undefined, 'already_exists');
      return call.created(shape.label(call.repo.addLabel(call.body)));
    },
  ],
};
