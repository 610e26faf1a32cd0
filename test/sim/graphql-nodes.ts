import { Refusal } from './errors.ts';
import { ACTIONS_APP_ID } from './events.ts';
import { mergeable, mergeState, reviewDecision } from './merging.ts';
import { time } from './shapes.ts';

// Issues, pull requests and what is written on them, as GraphQL objects. A function is a field that takes arguments,
// or is worked out on demand.

const TIMELINE_TYPES = {
  labeled: ['LABELED_EVENT', 'LabeledEvent'],
  unlabeled: ['UNLABELED_EVENT', 'UnlabeledEvent'],
  renamed: ['RENAMED_TITLE_EVENT', 'RenamedTitleEvent'],
  base_ref_changed: ['BASE_REF_CHANGED_EVENT', 'BaseRefChangedEvent'],
  reopened: ['REOPENED_EVENT', 'ReopenedEvent'],
  parent_issue_added: ['PARENT_ISSUE_ADDED_EVENT', 'ParentIssueAddedEvent'],
  ready_for_review: ['READY_FOR_REVIEW_EVENT', 'ReadyForReviewEvent'],
  convert_to_draft: ['CONVERT_TO_DRAFT_EVENT', 'ConvertToDraftEvent'],
  removed_from_merge_queue: ['REMOVED_FROM_MERGE_QUEUE_EVENT', 'RemovedFromMergeQueueEvent'],
};

export function connection(items, { first, last, after }, toNode) {
  const refuse = () => {
    throw new Error('A connection needs `first` or `last`, of at most 100.');
  };
  if ((first ?? last) > 100) refuse();
  // Its size alone can be had without either.
  if (!(first ?? last)) return { totalCount: items.length, nodes: refuse, pageInfo: refuse };
  const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
  const page = items.slice(start, start + (first ?? last));
  const end = start + page.length;
  return {
    totalCount: items.length,
    nodes: page.map(toNode),
    pageInfo: { hasNextPage: end < items.length, endCursor: page.length > 0 ? String(end) : null },
  };
}

/** Unlike in REST, a bot's login has no suffix here. */
const actor = (account) => account && { __typename: account.type, login: account.login.replace(/\[bot\]$/, '') };

export function commentNode(comment, grant, __typename) {
  const { id, body, author, createdAt, versions, reactions, review } = comment;
  const edited = versions.length > 1;
  // Newest first, and the first text is the last entry. A comment that was never edited has none.
  const edits = versions
    .map((diff, i) => ({ diff, editedAt: time(i === 0 ? createdAt : comment.updatedAt) }))
    .reverse();
  return {
    __typename,
    id: `C_${id}`,
    fullDatabaseId: String(id),
    body,
    author: actor(author),
    viewerDidAuthor: author === grant.actor,
    createdAt: time(createdAt),
    lastEditedAt: edited ? time(comment.updatedAt) : null,
    state: comment.state,
    submittedAt: time(createdAt),
    isMinimized: comment.hidden !== undefined,
    diffHunk: comment.hunk,
    pullRequestReview: review && { fullDatabaseId: String(review.id), submittedAt: time(review.createdAt) },
    userContentEdits: (args) => connection(edited ? edits : [], args, (edit) => edit),
    reactionGroups: [
      {
        content: 'EYES',
        viewerHasReacted: reactions.some((reaction) => reaction.by === grant.actor && reaction.content === 'EYES'),
      },
    ],
  };
}

export function issueNode(repo, issue, grant) {
  const eventNode = (event) => ({
    __typename: TIMELINE_TYPES[event.event][1],
    id: `E_${event.id}`,
    createdAt: time(event.at),
    actor: actor(event.actor),
    label: event.label,
  });
  return {
    __typename: 'Issue',
    id: `I_${issue.id}`,
    number: issue.number,
    title: issue.title,
    body: issue.body ?? '',
    state: issue.state.toUpperCase(),
    closed: issue.state === 'closed',
    locked: issue.locked ?? false,
    createdAt: time(issue.createdAt),
    closedAt: time(issue.closedAt),
    lastEditedAt: time(issue.edits[0]?.at),
    editor: actor(issue.edits[0]?.by),
    author: actor(issue.author),
    viewerDidAuthor: issue.author === grant.actor,
    stateReason: issue.stateReason?.toUpperCase() ?? null,
    repository: { nameWithOwner: repo.fullName },
    parent: () => issue.parent && issueNode(repo, issue.parent, grant),
    subIssues: (args) => connection(issue.children, args, (child) => issueNode(repo, child, grant)),
    subIssuesSummary: () => ({
      total: issue.children.length,
      completed: issue.children.filter(({ state }) => state === 'closed').length,
    }),
    blockedBy: (args) =>
      connection(issue.blockers, args, (blocker) =>
        blocker.issue.hidden
          ? new Refusal(403, 'Resource not accessible by integration')
          : issueNode(blocker.repo, blocker.issue, grant),
      ),
    userContentEdits(args) {
      const posted = issue.edits.length > 0 ? [{ at: issue.createdAt, by: issue.author }] : [];
      return connection([...issue.edits, ...posted], args, ({ at, by }) => ({ editedAt: time(at), editor: actor(by) }));
    },
    labels: (args) => connection(issue.labels, args, (label) => label),
    comments: (args) => connection(issue.comments, args, (comment) => commentNode(comment, grant, 'IssueComment')),
    timelineItems: (args) =>
      connection(
        issue.events.filter(({ event }) => args.itemTypes.includes(TIMELINE_TYPES[event]?.[0])),
        args,
        eventNode,
      ),
    ...(issue.pull && pullFields(repo, issue, grant)),
  };
}

export function commitNode(repo, oid) {
  const contexts = [...new Set(repo.statuses.filter(({ sha }) => sha === oid).map(({ context }) => context))];
  const checks = repo.checkRuns.filter(({ sha }) => sha === oid);
  const suiteNode = (suite) => {
    const own = checks.filter((check) => check.suite === suite);
    return {
      app: { slug: own[0].app === ACTIONS_APP_ID ? 'github-actions' : `app-${own[0].app}` },
      checkRuns: (args) => connection(own, args, ({ name }) => ({ name })),
    };
  };
  return {
    __typename: 'Commit',
    oid,
    message: () => repo.git.text(['log', '-1', '--format=%B', oid]),
    status: contexts.length > 0 ? { id: `S_${oid}`, contexts: contexts.map((context) => ({ context })) } : null,
    checkSuites: (args) => connection([...new Set(checks.map(({ suite }) => suite))], args, suiteNode),
    history: (args) =>
      connection(repo.git.text(['rev-list', '--max-count=100', oid]).split('\n'), args, (sha) => commitNode(repo, sha)),
  };
}

/** Null while nothing has reported, as when the runs are held for approval. */
function rollup(repo, sha) {
  const statuses = new Map(repo.statuses.filter((status) => status.sha === sha).map((one) => [one.context, one]));
  const contexts = [
    ...repo.checkRuns
      .filter((check) => check.sha === sha)
      .map(({ name, conclusion }) => ({ __typename: 'CheckRun', name, conclusion: conclusion?.toUpperCase() ?? null })),
    ...[...statuses].map(([context, { state }]) => ({
      __typename: 'StatusContext',
      context,
      state: state.toUpperCase(),
    })),
  ];
  return contexts.length > 0 ? { contexts: (args) => connection(contexts, args, (node) => node) } : null;
}

function pullFields(repo, issue, grant) {
  const { pull } = issue;
  let clean = null;
  const threadNode = ({ path, line, startLine = null, resolved, comments }) => ({
    path,
    line,
    startLine,
    originalLine: line,
    isResolved: resolved,
    comments: (args) =>
      connection(comments, args, (comment) => commentNode(comment, grant, 'PullRequestReviewComment')),
  });
  return {
    __typename: 'PullRequest',
    id: `PR_${issue.id}`,
    state: pull.mergedAt === null ? issue.state.toUpperCase() : 'MERGED',
    isDraft: pull.draft,
    headRefName: pull.head,
    headRefOid: pull.sha,
    headRef: repo.head(pull.head) ? { target: { __typename: 'Commit', oid: repo.head(pull.head) } } : null,
    baseRefName: pull.base,
    mergeCommit: pull.mergeCommit && { oid: pull.mergeCommit },
    isCrossRepository: pull.fork,
    headRepository: { pushedAt: time(pull.pushedAt ?? issue.createdAt) },
    isMergeQueueEnabled: repo.settings.mergeQueue,
    isInMergeQueue: pull.queued,
    autoMergeRequest: pull.autoMerge ? { enabledAt: time(issue.updatedAt) } : null,
    mergeable() {
      clean = mergeable(repo, issue);
      return clean === null ? 'UNKNOWN' : clean ? 'MERGEABLE' : 'CONFLICTING';
    },
    mergeStateStatus: () => mergeState(repo, issue, clean),
    reviewDecision: () => reviewDecision(repo, issue),
    commits: (args) => connection([pull.sha], args, (oid) => ({ commit: commitNode(repo, oid) })),
    statusCheckRollup: () => rollup(repo, pull.sha),
    reviews: (args) => connection(pull.reviews, args, (review) => commentNode(review, grant, 'PullRequestReview')),
    reviewThreads: (args) => connection(pull.threads, args, threadNode),
  };
}
