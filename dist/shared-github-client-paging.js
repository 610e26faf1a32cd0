import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  MAX_BLOCKERS,
  ifSupported,
  isBot,
  referenceTo
} from "./shared-config-parse-read-file.js";
import {
  MARKER_START,
  mayHoldCommand
} from "./shared-loop-gates-base-check.js";
import {
  coerce_exports
} from "./shared-zod-v4-classic-coerce.js";
import {
  array,
  boolean,
  number,
  object,
  record,
  string
} from "./shared-text-invisible.js";

// src/github/client/paging.ts
var MAX_PAGES = 100;
var PAGE = "pageInfo { hasNextPage endCursor }";
function connection(node) {
  return object({
    nodes: array(node),
    pageInfo: object({ hasNextPage: boolean(), endCursor: string().nullable() })
  });
}
function nodes(node) {
  return object({ nodes: array(node) }).transform((list) => list.nodes);
}
var total = object({ totalCount: number() }).transform((list) => list.totalCount);
function inBatches(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
async function readPages(github, request, connections) {
  const pages = [];
  const cursors = {};
  while (pages.length < MAX_PAGES) {
    const page = await github.api.graphql(
      request.query,
      { ...request.variables, ...cursors, ...request.query.includes("$first:") && { first: pages.length === 0 } },
      request.shape,
      request.tolerated
    );
    pages.push(page);
    const lists = Object.entries(connections(page));
    if (!lists.some(([, list]) => list.pageInfo.hasNextPage)) return pages;
    for (const [name, { pageInfo }] of lists) if (pageInfo.endCursor !== null) cursors[name] = pageInfo.endCursor;
  }
  throw new Error(`A list on GitHub has more than ${MAX_PAGES * 100} items, which is past Ralph's limit.`);
}

// src/github/issues/comments.ts
var ACTIONS_BOT = "github-actions[bot]";
var WHO = "fragment Who on Actor { __typename login }";
var COMMENT = `id fullDatabaseId body createdAt lastEditedAt isMinimized viewerDidAuthor author { ...Who }
  reactionGroups { content viewerHasReacted }`;
var who = object({ __typename: string(), login: string() }).nullable().transform((actor) => actor?.__typename === "Bot" ? `${actor.login.replace(/\[bot\]$/, "")}[bot]` : actor?.login);
var time = string().transform(Date.parse);
var commentFields = object({
  id: string(),
  fullDatabaseId: coerce_exports.number(),
  body: string(),
  createdAt: time,
  lastEditedAt: time.nullable(),
  isMinimized: boolean(),
  viewerDidAuthor: boolean(),
  author: who,
  reactionGroups: array(object({ content: string(), viewerHasReacted: boolean() })).nullable()
});
function toComment(node, at = node.createdAt) {
  const own = (node.viewerDidAuthor || node.author === ACTIONS_BOT) && node.body.startsWith(MARKER_START);
  return {
    id: node.fullDatabaseId,
    nodeId: node.id,
    by: node.author,
    at,
    body: node.body,
    own,
    editedAt: node.lastEditedAt ?? void 0,
    hidden: node.isMinimized,
    original: node.lastEditedAt === null ? node.body : void 0,
    acknowledged: node.reactionGroups?.some((group) => group.content === "EYES" && group.viewerHasReacted) ?? false
  };
}
var ORIGINALS = `query Originals($ids: [ID!]!) {
  nodes(ids: $ids) { id ... on Comment { createdAt userContentEdits(last: 1) { nodes { editedAt diff } } } }
}`;
var revision = object({ editedAt: time, diff: string().nullable() });
var originalsSchema = object({
  nodes: array(
    object({ id: string(), createdAt: time, userContentEdits: object({ nodes: array(revision) }).nullable() }).nullable()
  )
});
async function recogniseOwn(github, comments) {
  const marked = comments.filter(({ own, body }) => !own && body.startsWith(MARKER_START));
  if (marked.length === 0) return;
  const { logins } = (await github.controlRef.read()).control;
  for (const comment of marked) comment.own = logins.includes(comment.by ?? "");
}
async function completeComments(github, comments) {
  await recogniseOwn(github, comments);
  await restoreOriginals(github, comments);
}
async function restoreOriginals(github, comments) {
  const edited = comments.filter(({ own, original, body }) => !own && original === void 0 && mayHoldCommand(body));
  for (const batch of inBatches(edited, 100)) {
    const { nodes: nodes2 } = await github.api.graphql(ORIGINALS, { ids: batch.map(({ nodeId }) => nodeId) }, originalsSchema);
    for (const comment of batch) {
      const node = nodes2.find((candidate) => candidate?.id === comment.nodeId);
      comment.original = node?.userContentEdits?.nodes.find(({ editedAt }) => editedAt === node.createdAt)?.diff ?? void 0;
    }
  }
}

// src/github/issues/links.ts
var LOOKED_UP_AT_ONCE = 500;
var LINKED = "number state stateReason repository { nameWithOwner }";
var LINKS = ifSupported(`parent { ${LINKED} }
  subIssues(first: 100) { nodes { ${LINKED} } }
  blockedBy(first: ${MAX_BLOCKERS}) { nodes { ${LINKED} } }`);
var STORY_LINKS = `${LINKS}${ifSupported(`attached: timelineItems(last: 1, itemTypes: [PARENT_ISSUE_ADDED_EVENT]) {
  nodes { ... on ParentIssueAddedEvent { createdAt actor { ...Who } } }
}`)}`;
var ended = object({ state: string(), stateReason: string().nullish() });
var linked = ended.extend({ number: number(), repository: object({ nameWithOwner: string() }) });
var linkedList = object({ nodes: array(linked.nullable()) }).optional();
var linkFields = object({
  parent: linked.nullish(),
  attached: object({ nodes: array(object({ createdAt: time, actor: who })) }).optional(),
  subIssues: linkedList,
  blockedBy: linkedList
});
function isHiddenLink(error) {
  return isForbidden(error) && ["parent", "subIssues", "blockedBy"].some((field) => error.path?.includes(field));
}
function isForbidden({ type }) {
  return type === "FORBIDDEN";
}
function toLinks({ owner, repo }, issue) {
  const toLink = (node) => node ? {
    to: referenceTo(node.number, node.repository.nameWithOwner, `${owner}/${repo}`),
    resolution: resolutionOf(node)
  } : { to: "an issue that is hidden from Ralph", resolution: "missing" };
  return {
    parent: issue.parent && toLink(issue.parent).to.startsWith("#") ? issue.parent.number : void 0,
    attached: issue.attached?.nodes.map(({ createdAt, actor }) => ({ at: createdAt, by: actor }))[0],
    children: issue.subIssues?.nodes.map(toLink) ?? [],
    blockers: issue.blockedBy?.nodes.map(toLink) ?? []
  };
}
function resolutionOf({ state, stateReason }) {
  if (state === "OPEN") return "open";
  return ["NOT_PLANNED", "DUPLICATE", "UNMERGED"].includes(stateReason ?? "") ? "dropped" : "completed";
}
var FOUND = `fragment Found on IssueOrPullRequest {
  ... on Issue { state stateReason closedAt ${ifSupported("subIssuesSummary { total completed }")} }
  ... on PullRequest { pullState: state closedAt }
}`;
var foundSchema = ended.partial().extend({
  pullState: string().optional(),
  closedAt: time.nullable(),
  subIssuesSummary: object({ total: number(), completed: number() }).optional()
}).transform(
  ({ state, stateReason, pullState = "", closedAt, subIssuesSummary: children }) => ({
    resolution: resolutionOf({
      state: state ?? pullState,
      stateReason: pullState === "CLOSED" ? "UNMERGED" : stateReason
    }),
    closedAt: closedAt ?? void 0,
    hasOpenChildren: children !== void 0 && children.completed < children.total
  })
);
var MISSING = { resolution: "missing", closedAt: void 0, hasOpenChildren: false };
async function lookUp(github, references) {
  const found = /* @__PURE__ */ new Map();
  const shape2 = record(string(), object({ it: foundSchema.nullable() }).nullable());
  for (const batch of inBatches(references, LOOKED_UP_AT_ONCE)) {
    const fields = batch.map((reference, i) => {
      const [name = "", number2] = reference.split("#");
      const [owner, repo] = (name ? name.split("/") : [github.owner, github.repo]).map((word) => JSON.stringify(word));
      return `r${i}: repository(owner: ${owner}, name: ${repo}) { it: issueOrPullRequest(number: ${Number(number2)}) { ...Found } }`;
    });
    const data = await github.api.graphql(`query LookUp { ${fields.join("\n")} }
${FOUND}`, {}, shape2, isForbidden);
    for (const [i, reference] of batch.entries()) found.set(reference, data[`r${i}`]?.it ?? MISSING);
  }
  return found;
}

// src/github/issues/read.ts
var LATEST = 100;
var FIELDS = `id title body closed locked createdAt lastEditedAt editor { ...Who } author { ...Who }
  userContentEdits(first: 100) { nodes { editedAt editor { ...Who } } }
  labels(first: 100) { nodes { name } }
  comments(first: 100, after: $comments) @skip(if: $latestOnly) { nodes { ${COMMENT} } ${PAGE} }
  latest: comments(last: ${LATEST}) @include(if: $latestOnly) { totalCount nodes { ${COMMENT} } }
  timelineItems(first: 100, after: $events, itemTypes: [LABELED_EVENT, UNLABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) {
    nodes {
      __typename
      ... on LabeledEvent { createdAt actor { ...Who } label { name } }
      ... on UnlabeledEvent { createdAt actor { ...Who } label { name } }
      ... on RenamedTitleEvent { createdAt actor { ...Who } }
      ... on ReopenedEvent { createdAt actor { ...Who } }
    }
    ${PAGE}
  }`;
var QUERY = `query Story($owner: String!, $repo: String!, $number: Int!, $latestOnly: Boolean!, $comments: String, $events: String) {
  repository(owner: $owner, name: $repo) {
    issue: issueOrPullRequest(number: $number) {
      ... on Issue { stateReason ${FIELDS} ${STORY_LINKS} }
      ... on PullRequest { headRefName isCrossRepository headRepository { pushedAt } ${FIELDS} }
    }
  }
}
${WHO}`;
var label = object({ name: string() });
var issueSchema = linkFields.extend({
  id: string(),
  title: string(),
  body: string(),
  closed: boolean(),
  stateReason: string().nullish(),
  locked: boolean(),
  headRefName: string().optional(),
  isCrossRepository: boolean().default(false),
  lastEditedAt: time.nullable(),
  editor: who,
  author: who,
  headRepository: object({ pushedAt: time.nullable() }).nullish(),
  createdAt: time,
  userContentEdits: object({ nodes: array(object({ editedAt: time, editor: who })) }).nullable(),
  labels: object({ nodes: array(label) }),
  comments: connection(commentFields).optional(),
  latest: object({ totalCount: number(), nodes: array(commentFields) }).optional(),
  timelineItems: connection(object({ __typename: string(), createdAt: time, actor: who, label: label.optional() }))
});
var shape = object({ repository: object({ issue: issueSchema.nullable() }) }).transform((data) => data.repository.issue);
async function readIssue(github, number2, earlier = []) {
  const pages = await readPages(
    github,
    { query: QUERY, variables: { number: number2, latestOnly: earlier.length > LATEST }, shape, tolerated: isHiddenLink },
    (page) => page ? { ...page.comments && { comments: page.comments }, events: page.timelineItems } : {}
  );
  const issue = pages.at(-1);
  if (!issue) return void 0;
  const timeline = pages.flatMap((page) => page?.timelineItems.nodes ?? []);
  const events = (type) => timeline.filter((event) => event.__typename === type).map(({ createdAt, actor, label: label2 }) => ({ at: createdAt, by: actor, label: label2?.name ?? "" }));
  const { latest } = issue;
  const fresh = (latest?.nodes ?? pages.flatMap((page) => page?.comments?.nodes ?? [])).map((node) => toComment(node));
  const kept = latest ? commentsBefore(fresh, earlier, latest.totalCount) : [];
  if (!kept) return readIssue(github, number2);
  await completeComments(github, fresh);
  return {
    number: number2,
    nodeId: issue.id,
    title: issue.title,
    body: issue.body,
    open: !issue.closed,
    locked: issue.locked,
    source: issue.headRefName === void 0 ? void 0 : {
      branch: issue.headRefName,
      fork: issue.isCrossRepository,
      pushedAt: issue.headRepository?.pushedAt ?? void 0
    },
    author: issue.author,
    labels: issue.labels.nodes.map(({ name }) => name),
    links: toLinks(github, issue),
    labelEvents: events("LabeledEvent"),
    unlabelEvents: events("UnlabeledEvent"),
    isReopened: issue.stateReason === "REOPENED",
    reopenedAt: events("ReopenedEvent").at(-1)?.at,
    edits: [
      ...issue.lastEditedAt === null ? [] : [{ at: issue.lastEditedAt, by: issue.editor }],
      ...events("RenamedTitleEvent"),
      // The oldest entry is the text as it was first posted.
      ...(issue.userContentEdits?.nodes ?? []).flatMap(
        ({ editedAt, editor }) => editedAt > issue.createdAt ? { at: editedAt, by: editor } : []
      )
    ],
    comments: [...kept, ...fresh]
  };
}
function commentsBefore(latest, earlier, total2) {
  const overlap = earlier.findIndex(({ id }) => id === latest[0]?.id);
  return overlap >= 0 && overlap + latest.length === total2 ? earlier.slice(0, overlap) : void 0;
}
async function canWrite(github, username) {
  if (isBot(username)) return false;
  const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
  const found = await github.api.find(route, { username }, object({ permission: string() }));
  return found?.permission === "admin" || found?.permission === "write";
}

export {
  PAGE,
  connection,
  nodes,
  total,
  inBatches,
  readPages,
  ACTIONS_BOT,
  WHO,
  COMMENT,
  who,
  time,
  commentFields,
  toComment,
  completeComments,
  LINKS,
  linkFields,
  isHiddenLink,
  toLinks,
  lookUp,
  readIssue,
  canWrite
};
