import { isUtf8 } from 'node:buffer';
import { found, Refusal } from './errors.ts';
import { commentNode, commitNode, connection, issueNode } from './graphql-nodes.ts';
import { applyLabel, deleteComment, dropLabel, editComment, editIssue, record } from './issue-changes.ts';
import { demandMergeable } from './merging.ts';
import { demandRole } from './rest/issues.ts';

// The roots of the GraphQL model: repositories, nodes by id, and mutations.

function gitObject(repo, revision) {
  const object = repo.git.object(revision);
  if (!object) return null;
  const { sha, type, bytes } = object;
  if (type === 'commit') return commitNode(repo, sha);
  if (type === 'tree') {
    return {
      __typename: 'Tree',
      oid: sha,
      entries: () =>
        repo.git.entries(sha).map((entry) => ({ name: entry.name, object: () => gitObject(repo, entry.sha) })),
    };
  }
  const isBinary = bytes.includes(0) || !isUtf8(bytes);
  return {
    __typename: 'Blob',
    oid: sha,
    byteSize: bytes.length,
    isBinary,
    isTruncated: false,
    text: isBinary ? null : bytes.toString(),
  };
}

function repositoryNode(repo, grant) {
  const needing = (need, resolve) => (args) => {
    repo.hub.access.demand(grant, repo, need);
    return resolve(args);
  };
  const node = (issue) => issueNode(repo, found(issue), grant);
  const listing = (all) => (args) => {
    // Here, unlike in REST, any one of the labels is enough.
    const labelled = (issue) => !args.labels || args.labels.some((name) => issue.labels.includes(repo.label(name)));
    const stateOf = ({ state, pull }) => (pull?.mergedAt ? 'MERGED' : state.toUpperCase());
    let listed = all().filter((issue) => labelled(issue) && (args.states?.includes(stateOf(issue)) ?? true));
    if (args.baseRefName) listed = listed.filter(({ pull }) => pull.base === args.baseRefName);
    if (args.headRefName) listed = listed.filter(({ pull }) => pull.head === args.headRefName);
    if (args.orderBy?.field === 'UPDATED_AT') listed.sort((a, b) => a.updatedAt - b.updatedAt);
    return connection(args.orderBy?.direction === 'DESC' ? listed.reverse() : listed, args, node);
  };
  const head = repo.head(repo.defaultBranch);
  return {
    id: `R_${repo.id}`,
    squashMergeAllowed: repo.features.allow_squash_merge,
    mergeCommitAllowed: repo.features.allow_merge_commit,
    defaultBranchRef: needing(
      'contents:read',
      () => head && { name: repo.defaultBranch, target: { __typename: 'Commit', oid: head } },
    ),
    // It sees only branches and tags.
    ref: needing('contents:read', ({ qualifiedName }) => {
      const name = qualifiedName.replace(/^refs\/heads\//, '');
      return repo.head(name) ? { name } : null;
    }),
    object: needing('contents:read', ({ expression }) => gitObject(repo, expression)),
    labels: needing('issues:read', (args) =>
      connection(
        repo.labels.filter(({ name }) => name.toLowerCase().includes(args.query ?? '')),
        args,
        (label) => ({ ...label, id: `LA_${label.id}` }),
      ),
    ),
    branchProtectionRules(args) {
      if (grant.kind !== 'user' || !repo.hub.access.hasRole(grant, repo, 'admin'))
        throw new Refusal(403, 'Resource not accessible');
      return connection(repo.settings.protectionRules, args, (rule) => rule);
    },
    issueOrPullRequest: needing('issues:read', ({ number }) => node(repo.issue(number))),
    issue: needing('issues:read', ({ number }) => node(repo.issue(number)?.pull ? undefined : repo.issue(number))),
    pullRequest: needing('pull_requests:read', ({ number }) =>
      node(repo.pulls.find((issue) => issue.number === number)),
    ),
    issues: needing(
      'issues:read',
      listing(() => repo.listedIssues.filter((issue) => !issue.pull)),
    ),
    pullRequests: needing(
      'pull_requests:read',
      listing(() => repo.pulls),
    ),
  };
}

function findIssue(hub, nodeId) {
  const isIt = (issue) => `${issue.pull ? 'PR' : 'I'}_${issue.id}` === nodeId;
  const repo = found([...hub.repositories.values()].find((candidate) => candidate.issues.some(isIt)));
  return { repo, issue: repo.issues.find(isIt) };
}

function findComment(hub, nodeId) {
  for (const repo of hub.repositories.values()) {
    for (const issue of repo.issues) {
      const { comments, pull } = issue;
      const kinds = {
        IssueComment: comments,
        PullRequestReview: pull?.reviews,
        PullRequestReviewComment: pull?.threads.flatMap((thread) => thread.comments),
      };
      for (const [type, all = []] of Object.entries(kinds)) {
        const comment = all.find(({ id }) => `C_${id}` === nodeId);
        if (comment) return { repo, issue, comment, type };
      }
    }
  }
  return found(undefined);
}

export function rootFor(hub, grant) {
  const mutate = (repo, needs, act) => {
    hub.access.demand(grant, repo, ...needs);
    hub.access.countWrite(grant);
    act();
    return { clientMutationId: null };
  };
  const onPull =
    (act) =>
    ({ input }) => {
      const isIt = (issue) => `PR_${issue.id}` === input.pullRequestId;
      const repo = found([...hub.repositories.values()].find((candidate) => candidate.pulls.some(isIt)));
      return mutate(repo, ['pull_requests:write', 'contents:write'], () => act(repo, repo.pulls.find(isIt), input));
    };
  const setDraft = (draft, action) =>
    onPull((repo, issue) => {
      if (issue.pull.draft === draft) return;
      issue.pull.draft = draft;
      record(repo, issue, grant, draft ? 'convert_to_draft' : 'ready_for_review');
      repo.announcePull(grant, issue, action);
    });
  const scopeOf = (issue) => [issue.pull ? 'pull_requests:write' : 'issues:write'];
  const onLabels =
    (act) =>
    ({ input }) => {
      const { repo, issue } = findIssue(hub, input.labelableId);
      const labels = input.labelIds.map((id) => found(repo.labels.find((label) => `LA_${label.id}` === id)));
      demandRole({ hub, grant, repo }, 'triage');
      return mutate(repo, scopeOf(issue), () => {
        for (const label of labels) act(repo, issue, label);
      });
    };
  const onComment =
    (act) =>
    ({ input }) => {
      const { repo, issue, comment, type } = findComment(hub, input.id);
      found(type === 'IssueComment' ? comment : undefined);
      demandRole({ hub, grant, repo }, 'write', comment.author);
      return mutate(repo, scopeOf(issue), () => act(repo, issue, grant, comment, input.body));
    };
  return {
    addLabelsToLabelable: onLabels((repo, issue, label) => applyLabel(repo, issue, grant, label.name)),
    removeLabelsFromLabelable: onLabels(
      (repo, issue, label) => issue.labels.includes(label) && dropLabel(repo, issue, grant, label),
    ),
    updateIssue({ input }) {
      const { repo, issue } = findIssue(hub, input.id);
      demandRole({ hub, grant, repo }, 'write', issue.author);
      return mutate(repo, scopeOf(issue), () => editIssue(repo, issue, grant, input));
    },
    updateRefs({ input }) {
      const repo = found([...hub.repositories.values()].find(({ id }) => `R_${id}` === input.repositoryId));
      return mutate(repo, ['contents:write'], () => {
        for (const { name, beforeOid, afterOid, force } of input.refUpdates) {
          const held = repo.git.refs(name).get(name);
          const isStale = beforeOid !== undefined && beforeOid !== (held ?? '0'.repeat(40));
          const forward = force || !held || repo.git.isAncestor(held, afterOid);
          // A lost race looks like any internal error.
          if (isStale || !forward || !repo.moveRef(grant, name, afterOid, held ?? ''))
            throw new Refusal(500, 'Something went wrong while executing your query.');
        }
      });
    },
    minimizeComment({ input }) {
      const { repo, issue, comment } = findComment(hub, input.subjectId);
      demandRole({ hub, grant, repo }, 'write');
      return mutate(repo, scopeOf(issue), () => Object.assign(comment, { hidden: input.classifier }));
    },
    updateIssueComment: onComment(editComment),
    deleteIssueComment: onComment(deleteComment),
    viewer: { login: grant.actor.login, databaseId: grant.actor.id },
    repository: ({ owner, name }) => repositoryNode(found(hub.repositories.get(`${owner}/${name}`)), grant),
    nodes: ({ ids }) =>
      ids.map((id) => findComment(hub, id)).map(({ comment, type }) => commentNode(comment, grant, type)),
    markPullRequestReadyForReview: setDraft(false, 'ready_for_review'),
    convertPullRequestToDraft: setDraft(true, 'converted_to_draft'),
    enqueuePullRequest: onPull((repo, issue, input) => {
      if (!repo.settings.mergeQueue) throw new Refusal(422, 'The base branch has no merge queue');
      demandMergeable(repo, issue, input.expectedHeadOid);
      issue.pull.queued = true;
    }),
    addReaction({ input }) {
      const { repo, issue, comment } = findComment(hub, input.subjectId);
      if (issue.locked) throw new Refusal(403, 'The conversation is locked.');
      return mutate(repo, scopeOf(issue), () => {
        const isSame = ({ by, content }) => by === grant.actor && content === input.content;
        if (!comment.reactions.some(isSame)) comment.reactions.push({ by: grant.actor, content: input.content });
      });
    },
  };
}
