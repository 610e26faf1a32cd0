import { Refusal, withinBodyLimit } from './errors.ts';
import { announce } from './events.ts';
import * as shape from './shapes.ts';

// What can happen to an issue, with the timeline entries and events that follow.

/** GitHub's times are whole seconds, and people's acts are more than a second apart. */
function stamp(repo, issue, grant) {
  const second = Math.floor(repo.hub.now() / 1000) * 1000;
  repo.lastActAt = Math.max(second, Math.max(repo.lastActAt, issue.createdAt) + (grant.kind === 'user' ? 1000 : 0));
  issue.updatedAt = repo.lastActAt;
  return issue.updatedAt;
}

export function record(repo, issue, grant, event, more = {}) {
  issue.events.push({ id: repo.hub.nextId(), event, actor: grant.actor, at: stamp(repo, issue, grant), ...more });
}

function tell(repo, issue, grant, action, more = {}) {
  if (issue.pull) repo.announcePull(grant, issue, action, more);
  else announce(repo, grant, 'issues', { action, issue: shape.issue(repo, issue), ...more });
}

export function openIssue(repo, grant, { title, body = null, pull = undefined }) {
  withinBodyLimit('Issue', body);
  const at = Math.floor(repo.hub.now() / 1000) * 1000;
  const issue = {
    id: repo.hub.nextId(),
    number: repo.issues.length + 1,
    title: String(title),
    body: body || null,
    pull,
    author: grant.actor,
    state: 'open',
    stateReason: null,
    createdAt: at,
    updatedAt: at,
    closedAt: null,
    edits: [],
    labels: [],
    events: [],
    comments: [],
    parent: undefined,
    children: [],
    /** `{ repo, issue }`, since a blocker may be in another repository. */
    blockers: [],
  };
  repo.issues.push(issue);
  tell(repo, issue, grant, 'opened');
  return issue;
}

export function editIssue(repo, issue, grant, { title, body }) {
  withinBodyLimit('Issue', body);
  const changes = {};
  if (title !== undefined && title !== issue.title) {
    changes.title = { from: issue.title };
    record(repo, issue, grant, 'renamed', { rename: { from: issue.title, to: title } });
    issue.title = title;
  }
  if (body !== undefined && (body || null) !== issue.body) {
    changes.body = { from: issue.body ?? '' };
    issue.edits.unshift({ at: stamp(repo, issue, grant), by: grant.actor });
    issue.body = body || null;
  }
  if (Object.keys(changes).length > 0) tell(repo, issue, grant, 'edited', { changes });
}

export function setState(repo, issue, grant, state, reason = undefined) {
  if (state === undefined || state === issue.state) return;
  const action = state === 'closed' ? 'closed' : 'reopened';
  record(repo, issue, grant, action);
  const closing = { closedAt: issue.updatedAt, stateReason: reason ?? 'completed' };
  Object.assign(issue, { state }, state === 'closed' ? closing : { closedAt: null, stateReason: 'reopened' });
  tell(repo, issue, grant, action);
}

/** Makes `child` a sub-issue. No workflow can be started by that. */
export function link(repo, parent, child, grant) {
  child.parent = parent;
  parent.children.push(child);
  record(repo, child, grant, 'parent_issue_added');
}

/** A label that does not exist is created. */
export function applyLabel(repo, issue, grant, name) {
  const label = repo.label(name) ?? repo.addLabel({ name });
  if (issue.labels.includes(label)) return;
  issue.labels.push(label);
  record(repo, issue, grant, 'labeled', { label });
  tell(repo, issue, grant, 'labeled', { label: shape.label(label) });
}

export function dropLabel(repo, issue, grant, label) {
  issue.labels = issue.labels.filter((other) => other !== label);
  record(repo, issue, grant, 'unlabeled', { label });
  tell(repo, issue, grant, 'unlabeled', { label: shape.label(label) });
}

/** The fields that comments, reviews and comments in threads share. */
export function newComment(repo, issue, grant, body) {
  withinBodyLimit('IssueComment', body);
  const at = stamp(repo, issue, grant);
  return {
    id: repo.hub.nextId() + 2 ** 32,
    body,
    author: grant.actor,
    createdAt: at,
    updatedAt: at,
    versions: [body],
    reactions: [],
  };
}

export function addComment(repo, issue, grant, body) {
  const comment = newComment(repo, issue, grant, body);
  issue.comments.push(comment);
  tellOfComment(repo, issue, grant, comment, 'created');
  return comment;
}

export function editComment(repo, issue, grant, comment, body) {
  withinBodyLimit('IssueComment', body);
  const changes = { body: { from: comment.body } };
  Object.assign(comment, { body, updatedAt: stamp(repo, issue, grant), versions: [...comment.versions, body] });
  tellOfComment(repo, issue, grant, comment, 'edited', { changes });
}

export function deleteComment(repo, issue, grant, comment) {
  issue.comments = issue.comments.filter((other) => other !== comment);
  tellOfComment(repo, issue, grant, comment, 'deleted');
}

function tellOfComment(repo, issue, grant, comment, action, more = {}) {
  announce(repo, grant, 'issue_comment', {
    action,
    issue: shape.issue(repo, issue),
    comment: shape.comment(repo, issue, comment),
    ...more,
  });
}

export function deleteIssue(issue) {
  issue.removed = new Refusal(410, 'This issue was deleted');
}

/** Its old address then redirects to a new issue in `target`. */
export function transferIssue(issue, target, grant) {
  const { number } = openIssue(target, grant, { title: issue.title, body: issue.body });
  const moved = target.issue(number);
  Object.assign(moved, { labels: issue.labels, comments: issue.comments });
  const location = `${target.hub.apiUrl}/repos/${target.fullName}/issues/${number}`;
  issue.removed = new Refusal(301, 'Moved Permanently', { headers: { location } });
}
