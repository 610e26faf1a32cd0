import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  describeRefusedHosts
} from "./shared-report-refused-hosts.js";
import {
  COMMENT,
  PAGE,
  WHO,
  commentFields,
  completeComments,
  connection,
  readPages,
  time,
  toComment,
  who
} from "./shared-github-client-paging.js";
import {
  ANSWER_PRESET,
  GraphqlRefusal,
  denialOf,
  ignoreStatus,
  iterationsDone,
  statusOf,
  withoutDocsLink
} from "./shared-config-parse-read-file.js";
import {
  PLAN_PRESET,
  sha256
} from "./shared-config-parse-source.js";
import {
  MAX_BODY_CHARACTERS,
  code,
  folded,
  inline,
  link,
  paragraphs,
  table
} from "./shared-text-markdown-escape.js";
import {
  cost,
  describeMove,
  duration,
  gateMarks,
  plural
} from "./shared-report-format.js";
import {
  MARKER_START
} from "./shared-loop-gates-base-check.js";
import {
  STORY_LABEL
} from "./shared-story-labels.js";
import {
  coerce_exports
} from "./shared-zod-v4-classic-coerce.js";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  string,
  trimMiddle,
  unknown
} from "./shared-text-invisible.js";

// src/github/pulls/read.ts
var PULL_STATE = `state isDraft headRefOid
  mergeable mergeStateStatus reviewDecision autoMergeRequest { enabledAt } isMergeQueueEnabled isInMergeQueue
  timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) { nodes { ... on RemovedFromMergeQueueEvent { createdAt } } }`;
var PULL = `{
  number id createdAt closedAt mergeCommit { oid } baseRefName title body locked isCrossRepository headRef { target { oid } } ${PULL_STATE}
  labels(first: 100) { nodes { name } }
  readied: timelineItems(last: 1, itemTypes: [READY_FOR_REVIEW_EVENT]) { nodes { ... on ReadyForReviewEvent { createdAt } } }
  drafted: timelineItems(last: 1, itemTypes: [CONVERT_TO_DRAFT_EVENT]) { nodes { ... on ConvertToDraftEvent { createdAt actor { ...Who } } } }
  changes: timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, BASE_REF_CHANGED_EVENT]) {
    nodes {
      __typename
      ... on LabeledEvent { createdAt label { name } }
      ... on RenamedTitleEvent { createdAt }
      ... on BaseRefChangedEvent { createdAt }
    }
  }
  comments(first: 100, after: $comments) { nodes { ${COMMENT} } ${PAGE} }
  reviews(first: 100, after: $reviews) { nodes { ${COMMENT} state submittedAt } ${PAGE} }
  reviewThreads(first: 100, after: $threads) {
    nodes {
      path line originalLine startLine isResolved
      opening: comments(first: 1) { nodes { ...ThreadComment diffHunk } }
      latest: comments(last: 100) { nodes { ...ThreadComment } }
    }
    ${PAGE}
  }
}`;
var pullQuery = (variable, field) => `query Pull($owner: String!, $repo: String!, ${variable}, $comments: String, $reviews: String, $threads: String) {
  repository(owner: $owner, name: $repo) { ${field} }
}
fragment ThreadComment on PullRequestReviewComment { ${COMMENT} pullRequestReview { fullDatabaseId submittedAt } }
${WHO}`;
var BY_NUMBER = pullQuery("$number: Int!", `pullRequest(number: $number) ${PULL}`);
var BY_BRANCH = pullQuery(
  "$branch: String!",
  `pullRequests(headRefName: $branch, first: 1, orderBy: { field: CREATED_AT, direction: DESC }) { totalCount nodes ${PULL} }`
);
var submitted = { submittedAt: time.nullable() };
var threadComments = object({
  nodes: array(
    commentFields.extend({
      diffHunk: string().optional(),
      pullRequestReview: object({ ...submitted, fullDatabaseId: coerce_exports.number() }).nullable()
    })
  )
});
var threadSchema = object({
  path: string(),
  line: number().nullable(),
  originalLine: number().nullable(),
  startLine: number().nullable(),
  isResolved: boolean(),
  opening: threadComments,
  latest: threadComments
});
var verdict = string().toLowerCase().pipe(_enum(["approved", "changes_requested", "dismissed", "commented"]).catch("commented"));
var pullStateFields = object({
  state: string().toLowerCase().pipe(_enum(["open", "closed", "merged"])),
  isDraft: boolean(),
  headRefOid: string(),
  mergeable: string(),
  mergeStateStatus: string(),
  reviewDecision: string().nullable(),
  autoMergeRequest: object({}).nullable(),
  isMergeQueueEnabled: boolean(),
  isInMergeQueue: boolean(),
  timelineItems: object({ nodes: array(object({ createdAt: time })) })
});
var changeSchema = object({
  __typename: string(),
  createdAt: time,
  label: object({ name: string() }).optional()
});
var pullSchema = pullStateFields.extend({
  number: number(),
  id: string(),
  isCrossRepository: boolean(),
  headRef: object({ target: object({ oid: string() }) }).nullable(),
  createdAt: time,
  closedAt: time.nullable(),
  mergeCommit: object({ oid: string() }).nullable(),
  baseRefName: string(),
  title: string(),
  body: string(),
  labels: object({ nodes: array(object({ name: string() })) }).nullable(),
  readied: object({ nodes: array(object({ createdAt: time })) }),
  drafted: object({ nodes: array(object({ createdAt: time, actor: who })) }),
  changes: object({ nodes: array(changeSchema) }),
  locked: boolean(),
  comments: connection(commentFields),
  reviews: connection(commentFields.extend({ ...submitted, state: verdict })),
  reviewThreads: connection(threadSchema)
});
var shape = object({ repository: object({ pullRequest: pullSchema }) }).transform((data) => data.repository.pullRequest);
async function readPull(github, number2) {
  const pages = await readPages(github, { query: BY_NUMBER, variables: { number: number2 }, shape }, (page) => ({
    comments: page.comments,
    reviews: page.reviews,
    threads: page.reviewThreads
  }));
  return toPull(github, pages);
}
async function toPull(github, pages) {
  const pull = pages.reduce((_, page) => page);
  const comments = pages.flatMap((page) => page.comments.nodes).map((node) => toComment(node));
  const reviews = pages.flatMap((page) => page.reviews.nodes).flatMap(
    (node) => node.submittedAt === null ? [] : [{ ...toComment(node, node.submittedAt), verdict: node.state }]
  );
  const threads = pages.flatMap((page) => page.reviewThreads.nodes).flatMap(toThread);
  await completeComments(github, [...comments, ...reviews, ...threads.flatMap((thread) => thread.comments)]);
  const changes = pull.changes.nodes;
  const lastAt = (type) => changes.findLast(({ __typename }) => __typename === type)?.createdAt;
  return {
    ...toPullState(pull),
    number: pull.number,
    nodeId: pull.id,
    branchHead: pull.headRef?.target.oid ?? null,
    conflictsUnknown: pull.state === "open" && pull.mergeable === "UNKNOWN",
    createdAt: pull.createdAt,
    closedAt: pull.closedAt ?? void 0,
    mergeCommit: pull.mergeCommit?.oid,
    baseBranch: pull.baseRefName,
    title: pull.title,
    labels: pull.labels?.nodes.map(({ name }) => name) ?? [],
    labelEvents: changes.flatMap(({ createdAt, label }) => label ? { label: label.name, at: createdAt } : []),
    retitledAt: lastAt("RenamedTitleEvent"),
    retargetedAt: lastAt("BaseRefChangedEvent"),
    readyAt: pull.readied.nodes[0]?.createdAt,
    drafted: pull.drafted.nodes.map(({ createdAt, actor }) => ({ at: createdAt, by: actor }))[0],
    body: pull.body,
    locked: pull.locked,
    comments,
    reviews,
    threads
  };
}
function toPullState(pull) {
  return {
    state: pull.state,
    draft: pull.isDraft,
    head: pull.headRefOid,
    merging: {
      conflicted: pull.mergeable === "CONFLICTING",
      behind: pull.mergeStateStatus === "BEHIND",
      blocked: pull.mergeStateStatus === "BLOCKED",
      needsApproval: pull.reviewDecision !== null && pull.reviewDecision !== "APPROVED",
      automatic: pull.autoMergeRequest !== null,
      queue: pull.isMergeQueueEnabled ? { queued: pull.isInMergeQueue, removedAt: pull.timelineItems.nodes[0]?.createdAt } : void 0
    }
  };
}
function toThread({
  path,
  line,
  originalLine,
  startLine,
  isResolved,
  opening,
  latest
}) {
  const nodes = [...opening.nodes, ...latest.nodes.filter(({ id }) => id !== opening.nodes[0]?.id)];
  const [first, ...rest] = nodes.flatMap((node) => {
    const at = node.pullRequestReview ? node.pullRequestReview.submittedAt : node.createdAt;
    return at === null ? [] : { ...toComment(node, at), review: node.pullRequestReview?.fullDatabaseId };
  });
  return first ? [
    {
      path,
      line: line ?? originalLine ?? void 0,
      startLine: startLine ?? void 0,
      hunk: opening.nodes[0]?.diffHunk,
      resolved: isResolved,
      comments: [first, ...rest]
    }
  ] : [];
}
async function findPull(github, branch) {
  const newest = object({
    repository: object({ pullRequests: object({ totalCount: number(), nodes: array(pullSchema) }) })
  });
  const { totalCount, nodes } = (await github.api.graphql(BY_BRANCH, { branch }, newest)).repository.pullRequests;
  const [pull] = nodes;
  if (!pull) return void 0;
  if (!pull.isCrossRepository && (pull.state === "open" || totalCount === 1)) {
    const whole = [pull.comments, pull.reviews, pull.reviewThreads].every(({ pageInfo }) => !pageInfo.hasNextPage);
    return whole ? toPull(github, [pull]) : readPull(github, pull.number);
  }
  const filter = { head: `${github.owner}:${branch}`, state: "all", sort: "created", direction: "desc" };
  const listed = object({ number: number(), state: string() });
  const pulls = await github.api.list("GET /repos/{owner}/{repo}/pulls", filter, listed);
  const found = pulls.find((pull2) => pull2.state === "open") ?? pulls[0];
  return found && readPull(github, found.number);
}
async function readPatches(github, pull_number) {
  const listed = object({ filename: string(), patch: string().default("") });
  const files = await github.api.list("GET /repos/{owner}/{repo}/pulls/{pull_number}/files", { pull_number }, listed);
  return new Map(files.map(({ filename, patch }) => [filename, patch]));
}

// src/report/timeline.ts
function timelineTable(entries, record, url) {
  const priced = entries.some(({ spend }) => spend.costUsd + spend.inputTokens + spend.outputTokens > 0);
  const rows = entries.map((entry) => [
    String(entry.number),
    hatName(record, entry.hat),
    entry.topic === null ? "none" : inline(code(entry.topic.slice(0, 60))),
    inline(`${describeMove(entry)} ${entry.summary}`.trim()),
    entry.commit === null ? "" : `[${code(entry.commit.slice(0, 7))}](${url}/commit/${entry.commit})`,
    inline(gateMarks(entry.gates).slice(0, 200)),
    ...priced ? [cost(entry.spend)] : []
  ]);
  return table(["Iteration", "Hat", "Event", "Summary", "Commit", "Gates", ...priced ? ["Cost"] : []], rows);
}
function hatName(record, key) {
  return inline((record.hatNames[key] ?? key).slice(0, 60));
}
function totals(record, url) {
  const { progress } = record;
  const iterations = iterationsDone(progress);
  const parts = [
    { [PLAN_PRESET]: "Planning", [ANSWER_PRESET]: "A question" }[record.preset] ?? `${code(record.preset)} preset`,
    ...iterations > 0 ? [plural(iterations, "iteration"), duration(progress.spend.seconds), cost(progress.spend)] : [],
    ...record.run === null ? [] : [link("run", `${url}/actions/runs/${record.run}`)]
  ];
  return parts.join(" \xB7 ");
}

// src/report/issue/comments.ts
var STATUS_MARKER = markerOf("status");
var UNENFORCED = "<sub>The model is unpriced or the agent reported no usage, so the dollar budgets cannot be enforced. `cli.prices` gives a model a price.</sub>";
var STORY_LABEL_LOOK = { name: STORY_LABEL, color: "fbca04", description: "Ralph will work on this" };
var LABEL_LOOKS = {
  queued: { color: "c5def5", description: "Ralph will start on this soon" },
  working: { color: "1d76db", description: "Ralph is working on this" },
  "in-review": { color: "0e8a16", description: "Ralph\u2019s work awaits CI or review" },
  paused: { color: "cfd3d7", description: "Ralph has paused this" },
  "needs-human": { color: "d93f0b", description: "Ralph needs a person" }
};
function statusComment(statusMessage, record, url) {
  const all = record?.progress.timeline ?? [];
  const refusedHosts = record?.progress.observed?.refusedHosts ?? [];
  for (let shown = all.length; ; shown = Math.floor(shown / 2)) {
    const entries = all.slice(all.length - shown);
    const title = entries[0]?.number === 1 ? "Timeline" : `Timeline (the last ${shown} iterations; the run has them all)`;
    const body = paragraphs(
      `${STATUS_MARKER}
### Ralph: ${statusMessage.state}`,
      statusMessage.next,
      statusMessage.advice,
      record?.remarks.map(inline).join(" "),
      refusedHosts.length > 0 && describeRefusedHosts(refusedHosts),
      record && totals(record, url),
      record && record.progress.spend.unpriced > 0 && UNENFORCED,
      record && shown > 0 && folded(title, timelineTable(entries, record, url))
    );
    if (body.length <= MAX_BODY_CHARACTERS || shown === 0) return { marker: STATUS_MARKER, body };
  }
}
function noticeComment({
  state,
  next,
  advice,
  detail,
  notificationKey
}) {
  if (notificationKey === void 0) return void 0;
  const digest = sha256(notificationKey, 12);
  return marked(`notice ${digest}`, paragraphs(`**Ralph: ${state}.** ${next}`, advice, detail));
}
function isNotice(body) {
  return body.startsWith(`${MARKER_START}notice `);
}
function replyComment({ source, comment }, text) {
  return marked(`reply ${source} ${comment.id}`, text);
}
function marked(name, text) {
  const marker = markerOf(name);
  return { marker, body: trimMiddle(`${marker}
${text}`, MAX_BODY_CHARACTERS) };
}
function markerOf(name) {
  return `${MARKER_START}${name} -->`;
}

// src/story/refusal-cause.ts
var CAUSES = [
  ["workflow_timeout", /unable to determine if workflow can be created or updated/i],
  ["workflows", /without `?workflows?`? (permission|scope)/],
  ["rule", /GH0(06|13)|rule violation|protected branch/i],
  ["pull_requests_off", /not permitted to create/],
  ["no_head", /"field":"head"/],
  ["no_base", /"field":"base"/],
  ["permission", /not accessible by|error: 403|permission to .* denied|write access .* not granted/i]
];
function causeOfRefusal(message) {
  return CAUSES.find(([, pattern]) => pattern.test(message))?.[0] ?? "other";
}

// src/github/client/lag.ts
import { setTimeout as sleep } from "node:timers/promises";
var WAITS_MS = [100, 200, 400, 800, 1e3, 1500, 2e3, 2e3];
async function repeatWhile(ask, lags) {
  let value = await ask();
  for (const wait of WAITS_MS) {
    if (!lags(value)) break;
    await sleep(wait);
    value = await ask();
  }
  return value;
}

// src/github/pulls/write.ts
var PULL2 = "/repos/{owner}/{repo}/pulls/{pull_number}";
var ignored = unknown();
var STALE_MS = 3e3;
async function openPull(github, pull, readAt = github.api.now()) {
  const { draft = true } = pull;
  let meanwhile;
  const beforeRetry = async () => {
    const found = await findPull(github, pull.head);
    meanwhile = found && (found.closedAt ?? Number.POSITIVE_INFINITY) > readAt - STALE_MS ? found : void 0;
    if (meanwhile) throw new Error("Someone else has opened it.");
  };
  try {
    if (github.api.now() - readAt > STALE_MS) await beforeRetry();
    const shape2 = object({ number: number() });
    const options = { repeatable: true, beforeRetry };
    const { number: number2 } = await github.api.call("POST /repos/{owner}/{repo}/pulls", { ...pull, draft }, shape2, options);
    return await readPull(github, number2);
  } catch (error) {
    if (meanwhile) return meanwhile;
    const refusal = denialOf(error);
    if (refusal !== void 0) return { refusal };
    if (statusOf(error) !== 422 || !(error instanceof Error)) throw error;
    if (draft && /draft pull requests are not supported/i.test(error.message))
      return openPull(github, { ...pull, draft: false }, readAt);
    const existing = await findPull(github, pull.head);
    return existing?.state === "open" ? existing : { refusal: error.message };
  }
}
async function editPull(github, pull_number, change) {
  await github.api.write(`PATCH ${PULL2}`, { pull_number, ...change });
}
async function setDraft(github, pull, draft) {
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const query = `mutation Draft($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await github.api.graphql(query, { id: pull.nodeId }, ignored).catch((error) => {
    if (!draft || !(error instanceof GraphqlRefusal) || !/not supported/i.test(error.message)) throw error;
  });
}
async function requestReview(github, pull_number, reviewers) {
  await github.api.write(`POST ${PULL2}/requested_reviewers`, { pull_number, reviewers }).catch(ignoreStatus(422));
}
async function mergePull(github, pull, merge_method) {
  const request = { pull_number: pull.number, sha: pull.head, merge_method };
  const merge = () => github.api.write(`PUT ${PULL2}/merge`, request).then(() => void 0, reasonOf);
  return repeatWhile(merge, (refusal) => /base branch was modified/i.test(refusal ?? ""));
}
async function enqueuePull(github, pull) {
  const query = `mutation Enqueue($id: ID!, $head: GitObjectID!) {
    enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { clientMutationId }
  }`;
  return github.api.graphql(query, { id: pull.nodeId, head: pull.head }, ignored).then(() => void 0, reasonOf);
}
function reasonOf(error) {
  const refused = error instanceof GraphqlRefusal || [405, 409, 422].includes(statusOf(error) ?? 0) || denialOf(error) !== void 0;
  if (refused && error instanceof Error) return withoutDocsLink(error.message);
  throw error;
}
async function replyInThread(github, pull_number, comment_id, body) {
  await github.api.call(`POST ${PULL2}/comments/{comment_id}/replies`, { pull_number, comment_id, body }, ignored);
}
async function postReview(github, pull_number, review) {
  const comments = review.comments.map((comment) => ({ ...comment, side: "RIGHT" }));
  const request = { pull_number, commit_id: review.commit, event: "COMMENT", body: review.body, comments };
  return github.api.call(`POST ${PULL2}/reviews`, request, ignored).then(
    () => true,
    (error) => statusOf(error) === 422 && review.commit !== void 0 ? false : Promise.reject(error)
  );
}

export {
  PULL_STATE,
  verdict,
  pullStateFields,
  readPull,
  toPullState,
  findPull,
  readPatches,
  timelineTable,
  hatName,
  totals,
  STORY_LABEL_LOOK,
  LABEL_LOOKS,
  statusComment,
  noticeComment,
  isNotice,
  replyComment,
  marked,
  causeOfRefusal,
  repeatWhile,
  openPull,
  editPull,
  setDraft,
  requestReview,
  mergePull,
  enqueuePull,
  replyInThread,
  postReview
};
