import { isUtf8 } from 'node:buffer';
import { found } from './errors.ts';
import { time } from './shapes.ts';

// The simulator's state as GraphQL objects. A function is a field that takes arguments, or is worked out on demand.

const TIMELINE_TYPES = {
  labeled: ['LABELED_EVENT', 'LabeledEvent'],
  renamed: ['RENAMED_TITLE_EVENT', 'RenamedTitleEvent'],
};

function connection(items, { first, last, after }, toNode) {
  if (!(first ?? last) || (first ?? last) > 100)
    throw new Error('A connection needs `first` or `last`, of at most 100.');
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
const label = ({ name }) => ({ name });

function gitObject(repo, revision) {
  const object = repo.git.object(revision);
  if (!object) return null;
  const { sha, type, bytes } = object;
  if (type === 'commit') return { __typename: 'Commit', oid: sha };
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

function issueNode(issue, grant) {
  return {
    number: issue.number,
    title: issue.title,
    body: issue.body ?? '',
    state: issue.state.toUpperCase(),
    lastEditedAt: time(issue.edit?.at),
    editor: actor(issue.edit?.by),
    labels: (args) => connection(issue.labels, args, label),
    comments: (args) =>
      connection(issue.comments, args, ({ id, body, author }) => ({
        fullDatabaseId: String(id),
        body,
        author: actor(author),
        viewerDidAuthor: author === grant.actor,
      })),
    timelineItems: (args) =>
      connection(
        issue.events.filter(({ event }) => args.itemTypes.includes(TIMELINE_TYPES[event]?.[0])),
        args,
        (event) => ({
          __typename: TIMELINE_TYPES[event.event][1],
          id: `E_${event.id}`,
          createdAt: time(event.at),
          actor: actor(event.actor),
          label: event.label,
        }),
      ),
  };
}

function repositoryNode(repo, grant) {
  const needing = (need, resolve) => (args) => {
    repo.hub.access.demand(grant, repo, need);
    return resolve(args);
  };
  const issues = () => repo.issues.filter((issue) => !issue.pull);
  const head = repo.head(repo.defaultBranch);
  return {
    defaultBranchRef: needing(
      'contents:read',
      () => head && { name: repo.defaultBranch, target: { __typename: 'Commit', oid: head } },
    ),
    object: needing('contents:read', ({ expression }) => gitObject(repo, expression)),
    labels: needing('issues:read', (args) =>
      connection(
        repo.labels.filter(({ name }) => name.toLowerCase().includes(args.query ?? '')),
        args,
        label,
      ),
    ),
    issue: needing('issues:read', ({ number }) =>
      issueNode(found(issues().find((issue) => issue.number === number)), grant),
    ),
    issues: needing('issues:read', (args) => {
      // Here, unlike in REST, any one of the labels is enough.
      const labelled = (issue) => !args.labels || args.labels.some((name) => issue.labels.includes(repo.label(name)));
      const listed = issues().filter(
        (issue) => labelled(issue) && (args.states?.includes(issue.state.toUpperCase()) ?? true),
      );
      return connection(args.orderBy?.direction === 'DESC' ? listed.reverse() : listed, args, (issue) =>
        issueNode(issue, grant),
      );
    }),
  };
}

export function rootFor(hub, grant) {
  const setDraft =
    (draft, action) =>
    ({ input }) => {
      const isIt = (issue) => `PR_${issue.id}` === input.pullRequestId;
      const repo = found([...hub.repositories.values()].find((candidate) => candidate.pulls.some(isIt)));
      hub.access.demand(grant, repo, 'pull_requests:write', 'contents:write');
      hub.access.countWrite(grant);
      const issue = repo.pulls.find(isIt);
      if (issue.pull.draft !== draft) {
        issue.pull.draft = draft;
        repo.announcePull(grant, issue, action);
      }
      return { clientMutationId: null };
    };
  return {
    viewer: { login: grant.actor.login, databaseId: grant.actor.id },
    repository: ({ owner, name }) => repositoryNode(found(hub.repositories.get(`${owner}/${name}`)), grant),
    markPullRequestReadyForReview: setDraft(false, 'ready_for_review'),
    convertPullRequestToDraft: setDraft(true, 'converted_to_draft'),
  };
}
