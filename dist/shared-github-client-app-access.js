import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  ANSWER_PRESET,
  Api,
  GraphqlRefusal,
  MAX_INSTRUCTION_CHARACTERS,
  evidenceSchema,
  hasTrait,
  ignoreStatus,
  isAgreement,
  isBot,
  isEmpty,
  isTooComplex,
  iterationsDone,
  loopStateSchema,
  outcomeSchema,
  parseCommand,
  progressSchema,
  readStored,
  referenceTo,
  statusOf,
  textHash,
  visibleText
} from "./shared-config-parse-read-file.js";
import {
  HELD_BY_DEFAULT,
  MAX_FILE_BYTES,
  PLAN_PRESET,
  applyMove,
  isFiling,
  isFinal,
  moveSchema,
  newPlan,
  planSchema,
  readChoice,
  sha256
} from "./shared-config-parse-source.js";
import {
  CONTROL_REF,
  MARKER_START,
  commentsOn,
  commitMessage,
  mayHoldCommand
} from "./shared-loop-gates-base-check.js";
import {
  isStatusLabel,
  isStoryLabel
} from "./shared-story-labels.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  errorMessage,
  firstLine,
  literal,
  number,
  object,
  record,
  string,
  unknown
} from "./shared-text-invisible.js";
import {
  __export
} from "./shared-runtime.js";

// src/story/commands/messages.ts
function possibleCommanders(issue, pull) {
  const likely = commentsOn({ issue, pull }).filter(({ own, body }) => !own && mayHoldCommand(body));
  return new Set(likely.flatMap(({ by }) => by === void 0 || isBot(by) ? [] : by));
}
function messagesOn(issue, pull, { presets, commanders, expiredBefore = issue.reopenedAt ?? 0, reviewBots = [] }) {
  const plain = { thread: void 0, requestsChanges: false };
  const written = [
    ...issue.comments.map((comment) => ({ ...plain, source: "issue", comment })),
    ...(issue.source ? [] : pull?.comments ?? []).map((comment) => ({ ...plain, source: "pull", comment })),
    ...(pull?.reviews ?? []).map((comment) => ({
      ...plain,
      source: "review",
      comment,
      // On someone else's pull request, a review is addressed to them.
      requestsChanges: !issue.source && asksForChanges(comment, pull?.threads ?? [], commanders)
    })),
    ...(pull?.threads ?? []).flatMap(
      (thread) => thread.comments.map((comment) => ({ ...plain, source: "review", comment, thread }))
    )
  ];
  const messages = written.flatMap((message2) => {
    const { by, own, at, original, body } = message2.comment;
    if (own || by === void 0) return [];
    if (isBot(by)) {
      const counts = message2.requestsChanges && reviewBots.includes(by.toLowerCase());
      return counts ? { ...message2, by, locked: pull?.locked ?? false, command: void 0 } : [];
    }
    if (mayHoldCommand(body) && !commanders.has(by)) return [];
    const command = original !== void 0 && parseCommand(body, presets) ? parseCommand(original, presets) : void 0;
    const expired = at < expiredBefore && !hasTrait(command, "outlasts_reopening");
    const { locked } = message2.source !== "issue" && pull || issue;
    return { ...message2, by, locked, command: expired ? void 0 : command };
  });
  return messages.sort((a, b) => a.comment.at - b.comment.at);
}
function asksForChanges({ verdict, id, by = "" }, threads, commanders) {
  if (verdict !== "commented") return verdict === "changes_requested";
  const asks = ({ review, body }, before) => review === id && (before?.own ?? true) && !isAgreement(body) && !(commanders.has(by) && parseCommand(body, []));
  return threads.some(
    ({ resolved, comments }) => !resolved && comments.some((comment, i) => asks(comment, comments[i - 1]))
  );
}
function wordsOf({ body }) {
  return visibleText(body).trim().slice(0, MAX_INSTRUCTION_CHARACTERS);
}
function asksForWork({ command }) {
  if (command?.kind === "move") return command.move.kind !== "approve";
  return hasTrait(command, "approves");
}

// src/story/commands/inbox.ts
var originSchema = object({
  source: _enum(["issue", "pull", "review"]),
  id: number(),
  thread: number().nullable()
});
var requestSchema = object({
  /**
   * `label`: the label was applied. `threads`: a review requested changes. `repair`, `update` and `again` are Ralph's
   * own: CI failed, the base has to be merged in, or the loop failed. The others are the commands of those names, and an
   * edit of a parked story's text is a `retry` too.
   */
  kind: _enum(["label", "run", "steer", "resume", "retry", "fix", "threads", "repair", "update", "again", "plan"]),
  /** What a `plan` request does to the plan. */
  move: moveSchema.optional(),
  preset: string().nullable(),
  text: string(),
  at: number(),
  from: originSchema.optional(),
  /** It is the review of one of `trust.review_bots`. */
  byBot: boolean().optional()
});
var cursorSchema = object({ at: number(), ids: array(number()) });
var inboxSchema = object({
  cursors: object({ issue: cursorSchema, pull: cursorSchema, review: cursorSchema }),
  /** The time of the last label event that was read. */
  labelAt: number(),
  hold: _enum(["paused", "stopped"]).nullable(),
  todo: array(requestSchema),
  /** When a person last asked for work. A pull request closed before then no longer counts. */
  askedAt: number(),
  /** When a writer last answered a hat's question on the issue. */
  answeredAt: number().optional()
});
var START = { at: 0, ids: [] };
var EMPTY_INBOX = {
  cursors: { issue: START, pull: START, review: START },
  labelAt: 0,
  hold: null,
  todo: [],
  askedAt: 0
};
function isUnread({ cursors }, { source, comment }) {
  const { at, ids } = cursors[source];
  return comment.at > at || comment.at === at && !ids.includes(comment.id);
}
function applyMessages(start, messages, label, awaiting) {
  const steps = messages.filter((message2) => isUnread(start, message2)).map((message2) => ({
    at: message2.comment.at,
    take: (inbox) => applyCommand(pastCursor(inbox, message2), message2, awaiting)
  }));
  if (label && label.at > start.labelAt) {
    const request = { kind: "label", preset: label.preset ?? null, text: "", at: label.at };
    steps.unshift({ at: label.at, take: (inbox) => ask({ ...inbox, labelAt: label.at, hold: null }, request) });
  }
  const todo = start.todo.filter(({ kind, at }) => kind !== "label" || at === label?.at);
  return steps.sort((a, b) => a.at - b.at).reduce((inbox, step) => step.take(inbox), { ...start, todo });
}
function pastCursor(inbox, { source, comment }) {
  const { at, ids } = inbox.cursors[source];
  if (comment.at < at) return inbox;
  const cursor = { at: comment.at, ids: [...comment.at === at ? ids : [], comment.id] };
  return { ...inbox, cursors: { ...inbox.cursors, [source]: cursor } };
}
function applyCommand(before, message2, awaiting) {
  const { command, comment, thread, source } = message2;
  const from = { source, id: comment.id, thread: thread?.comments[0].id ?? null };
  const request = (kind, text, preset) => {
    const place = thread && text !== "" ? `About ${thread.path}${thread.line ? `:${thread.line}` : ""}: ` : "";
    return { kind, preset: preset ?? null, text: `${place}${text}`, at: comment.at, from };
  };
  if (message2.requestsChanges && isBot(message2.by)) return ask(before, { ...request("threads", ""), byBot: true });
  const inbox = message2.requestsChanges ? ask(before, request("threads", command ? "" : wordsOf(comment))) : before;
  const released = { ...inbox, hold: null };
  switch (command?.kind) {
    case "run":
      return ask(command.preset === ANSWER_PRESET ? inbox : released, request("run", command.text, command.preset));
    case "fix":
    case "retry":
      return ask(released, request(command.kind, command.text));
    case "move":
      return ask(released, { ...request("plan", command.text), move: command.move });
    case "declined":
      return command.move ? ask(inbox, { ...request("plan", ""), move: command.move }) : inbox;
    case "steer":
      return ask(inbox, request("steer", command.text));
    case "resume":
      return awaiting === "nothing" && command.text === "" ? released : ask(released, request("resume", command.text));
    case "pause":
      return { ...inbox, hold: inbox.hold ?? "paused" };
    case "stop":
      return { ...inbox, hold: "stopped" };
    case void 0: {
      const answers = awaiting === "answer" && !message2.requestsChanges && wordsOf(comment) !== "";
      const answered = source === "issue" ? { ...inbox, answeredAt: comment.at } : inbox;
      return answers ? ask(answered, request("resume", wordsOf(comment))) : inbox;
    }
    default:
      return inbox;
  }
}
function ask(inbox, request) {
  const isForWork = request.kind !== "threads" && request.preset !== ANSWER_PRESET;
  return { ...inbox, todo: [...inbox.todo, request], askedAt: isForWork ? request.at : inbox.askedAt };
}
function withTodo(inbox, kind, at) {
  return { ...inbox, todo: [...inbox.todo, { kind, preset: null, text: "", at }] };
}
function takeFor(inbox, loop) {
  const taken = inbox.todo.filter(({ kind, preset }) => {
    if (loop.preset === ANSWER_PRESET) return false;
    if (kind === "run" || kind === "label") return preset === null ? !loop.reports : preset === loop.preset;
    return kind === "steer" || !loop.reports && (kind === "resume" || kind === "retry");
  });
  return { inbox: { ...inbox, todo: inbox.todo.filter((request) => !taken.includes(request)) }, taken };
}
function asksToPlan({ todo }) {
  return todo.some(({ kind }) => kind === "plan");
}
function textsOf(requests) {
  return requests.map((request) => request.text).filter((text) => text !== "");
}

// src/story/stack.ts
var layerSchema = object({
  story: number(),
  pull: number(),
  branch: string(),
  start: string(),
  head: string(),
  /** How many unmerged stories deep it stands itself. */
  depth: number(),
  /** Its issue has a story label, so that taking that off withdraws it. */
  labelled: boolean(),
  /** Set for a blocker of the story that stands on it: `named` by its own issue, or `inherited` from its epic. */
  link: _enum(["named", "inherited"]).optional()
});
function stackStateOf(layers, states, blockers) {
  const all = layers.map((layer, i) => ({ layer, state: states[i] ?? { kind: "withdrawn" } }));
  const isDropped = (layer) => layer.link === "named" && !blockers.some(({ to }) => to === referenceTo(layer.story));
  const hasMoved = ({ layer, state }) => isDropped(layer) || state.kind === "merged" || state.kind === "open" && state.head !== layer.head;
  const gone = all.flatMap(
    ({ layer, state: { kind } }) => (kind === "closed" || kind === "withdrawn") && !isDropped(layer) ? { layer, why: kind } : []
  );
  const isRebuilt = all.some((one) => one.layer.link && hasMoved(one));
  const broken = gone.find(({ layer }) => layer.link || !isRebuilt);
  if (broken) return { kind: "broken", ...broken };
  return { kind: all.some(hasMoved) ? "outdated" : "current" };
}
function isStillWanted({ labelled }, labels) {
  return labels.some(labelled ? isStoryLabel : isStatusLabel);
}
function depthOf(layers = []) {
  return Math.max(0, ...layers.map(({ depth }) => depth + 1));
}
function inStackOrder(layers) {
  return [...new Map(layers.map((layer) => [layer.story, layer])).values()].sort(
    (a, b) => a.depth - b.depth || a.story - b.story
  );
}

// src/story/record/record.ts
var RECORD_VERSION = 1;
var holderSchema = object({
  /** Null outside Actions. */
  job: object({ run: number(), attempt: number(), name: string(), runner: string() }).nullable(),
  /** The same for two processes only if each can see the other's process id. */
  machine: string(),
  pid: number()
});
var parkReasonSchema = object({
  /**
   * `setup`: the runner lacks something. `base`: a gate fails before any change. `push`: GitHub refused the branch.
   * `workflows`: it refused a merge that brings in workflow files. `push_rule`: it refused the files themselves.
   * `quota`: the agent's quota is used up. `stack`: what the story builds on cannot be merged together.
   */
  kind: _enum(["setup", "base", "push", "push_rule", "workflows", "quota", "stack"]),
  reason: string(),
  /** Output that shows the cause. */
  detail: string(),
  /** The commits that it was met with. Once they have changed, it may be gone. */
  seenWith: string(),
  /** When it passes by itself. */
  until: number().nullable()
});
var roundSchema = object({
  kind: _enum(["build", "repair", "update", "threads", "fix", "report", "plan"]),
  preset: string(),
  /** The number of its first iteration, counted over the whole story. */
  first: number().int(),
  /** The commit it started from. */
  from: string(),
  /** What it was started for, such as the checks that failed. */
  about: string(),
  outcome: outcomeSchema.nullable(),
  summary: string()
});
var threadSchema = object({
  /** The thread's first comment. */
  comment: number(),
  path: string(),
  /** Null until the round has completed. */
  answer: object({ commit: string().nullable(), text: string() }).nullable()
});
var currentShape = {
  preset: string(),
  /** The preset produces a report. */
  reports: boolean(),
  /** What this round adds to the task: failing checks, review threads. */
  brief: string(),
  /** When the loop ended. */
  endedAt: number(),
  /** What was found out about the finished work, for the pull request. */
  evidence: evidenceSchema.nullable()
};
var putAsideSchema = object({ ...currentShape, loop: loopStateSchema, gates: progressSchema.shape.gates });
var recordSchema = object({
  version: literal(RECORD_VERSION),
  story: number().int(),
  /** The story is someone else's pull request, and the branch is theirs. */
  adopted: boolean(),
  /** That pull request is from a fork. Its commits are only read. */
  fork: boolean().optional(),
  /** The approval that the current loop works under. */
  approval: object({ by: string(), hash: string() }),
  inbox: inboxSchema,
  /** What writers have asked for beyond the issue's text. */
  instructions: array(string()),
  /** Those that a completed loop has carried out. */
  fulfilled: array(string()).optional(),
  ...currentShape,
  hatNames: record(string(), string()),
  branch: string(),
  baseBranch: string(),
  /** The unmerged work that `progress.base` holds, each story after those that it stands on. Absent when there is none. */
  stack: array(layerSchema).optional(),
  /** Stories that it no longer builds on. Their commits are in its history, with their changes undone. */
  dropped: array(layerSchema.pick({ pull: true, head: true })).optional(),
  /** The commit on the base branch that a build from a plan began at, while `progress.base` is the plan's. */
  planStart: string().optional(),
  /** When a loop last completed with changes of the story's own. */
  changedAt: number().optional(),
  /** A person has pushed to its branch. */
  touched: boolean().optional(),
  /** The agent that last worked on it. */
  backend: string().optional(),
  /** The commit Ralph last pushed to the branch, or found there. */
  published: string().nullable(),
  /** The commit on which a loop last completed. */
  proven: string().nullable(),
  /** Attempts begun at what was last asked for. One ends when its loop fails or its runner is lost. */
  attempts: number().int(),
  /** The loop failed with attempts left, so Ralph starts another by itself. */
  triesAgain: boolean().default(false),
  /** Repair rounds since a person last asked for anything. */
  repairs: number().int(),
  /** A writer has said to go ahead although a gate fails on the base. */
  baseWaived: boolean(),
  lease: object({ holder: holderSchema, expiresAt: number() }).nullable(),
  /** The workflow run that worked on it last. */
  run: number().nullable(),
  /** What keeps the loop from going on, other than its own ending. */
  obstacle: parkReasonSchema.nullable(),
  /** What people should know about the last worker's start, such as images that it could not read. */
  remarks: array(string()).default([]),
  /** The issue's title without its secrets, if it has any. Only a worker knows them all. */
  maskedTitle: string().nullable().default(null),
  /** The latest loops, the current one last. */
  rounds: array(roundSchema),
  /** The review threads that the latest round was given. */
  threads: array(threadSchema),
  /** The latest report, with the commit it is about. */
  report: object({ text: string(), finished: boolean(), commit: string(), at: number() }).nullable(),
  /** The loop that built the work, put aside while a report on it is written. */
  suspended: putAsideSchema.nullable(),
  /** The loop that finished the work, kept while a later request has changed nothing, so that it can stand again. */
  previous: putAsideSchema.extend({ instructions: array(string()) }).optional(),
  /** The last request was turned down by the agent, and the work is as it was before. */
  unmetRequest: boolean().optional(),
  /** What the hat that built the work last said of it, for the stories that wait for this one. */
  handOff: string().optional(),
  /** Where the current round was asked for. */
  origin: originSchema.optional(),
  /** What agents said in answer to the latest questions, and to requests that changed nothing. */
  answers: array(
    object({ to: originSchema, kind: _enum(["answer", "unchanged", "failed"]), text: string(), at: number() })
  ).optional(),
  /** The pull request's title, those that Ralph gave it before, and the runs (0 for a check with none) that failed those. */
  title: object({ text: string(), earlier: array(string()), failedRuns: array(number()) }).optional(),
  /** Lines that a review suggests for one of the project's instruction files. */
  proposal: object({ file: string(), rules: array(string()), at: number() }).optional(),
  /** Set by `/plan`. It is the only authority of the issues that were filed from it. */
  plan: planSchema.nullable().default(null),
  /** Its spend on the last day, in UTC, on which it had any. */
  today: object({ day: string(), costUsd: number() }),
  progress: progressSchema
});
function endingOf({ obstacle, progress }) {
  if (!obstacle) return progress.loop.ending ?? void 0;
  const outcomes = {
    setup: "failed",
    push: "failed",
    push_rule: "failed",
    base: "blocked",
    workflows: "blocked",
    stack: "blocked",
    quota: "stopped"
  };
  return { outcome: outcomes[obstacle.kind], reason: obstacle.reason };
}
function isAsFinished({ previous, progress, proven }) {
  return previous !== void 0 && progress.work === proven;
}
function isPlainUpdate({ rounds, progress }) {
  const round = rounds.at(-1);
  return round?.kind === "update" && iterationsDone(progress) < round.first && !progress.merging?.conflicts.length;
}
function planOf(record2) {
  return (record2?.suspended ?? record2)?.preset === PLAN_PRESET ? record2?.plan ?? void 0 : void 0;
}
function startsOnBaseBranch(record2) {
  return !record2.stack && (!record2.plan || record2.plan.outcome === "cancelled" || planOf(record2) !== void 0);
}
function startOf({ planStart, progress }) {
  return planStart ?? progress.base;
}
function shownDocument(record2) {
  const idle = record2 && !record2.lease && endingOf(record2)?.outcome === "completed";
  return idle ? planOf(record2)?.draft ?? void 0 : void 0;
}
function readRecord(text) {
  return readStored(text, recordSchema, RECORD_VERSION);
}

// src/story/plan/commands.ts
var DIRECTION = /^(cancel|back)(?![\w-])[\s.,:]*/i;
function planAfter(start, requests) {
  return requests.filter(({ kind }) => kind !== "label").reduce((plan, { move: move2 }) => after(plan, move2), start);
}
function after(plan, move2) {
  if (!plan) return move2?.kind === "start" ? newPlan("", move2.text) : void 0;
  return move2 || plan.outcome === null ? applyMove(plan, move2 ?? { kind: "revise" }) : plan;
}
function interpretForPlan(messages, facts) {
  const { record: record2 } = facts;
  const inbox = record2?.inbox ?? EMPTY_INBOX;
  const stored = planOf(record2);
  let plan = planAfter(stored && { ...stored, draft: shownDocument(record2) ?? null }, inbox.todo);
  return messages.map((message2) => {
    if (!isUnread(inbox, message2)) return { ...message2, command: interpretAlreadyRead(message2, record2) };
    if (!facts.writers.has(message2.by)) return message2;
    const command = meaningOf(message2, plan, facts);
    const revises = hasTrait(command, "revises_plan") || command?.kind === "resume" && command.text !== "";
    if (command?.kind === "move") plan = after(plan, command.move);
    else if (command?.kind === "declined" && command.move) plan = after(plan, command.move);
    else if (revises) plan = after(plan, void 0);
    const isRepair = !plan || plan.outcome !== null && plan.outcome !== "cancelled";
    return { ...message2, command, requestsChanges: message2.requestsChanges && isRepair };
  });
}
function interpretAlreadyRead({ command, by, comment }, record2) {
  const moves = record2?.inbox.todo.flatMap(({ move: move2 }) => move2 ?? []) ?? [];
  if (command?.kind === "plan") return record2?.plan || moves.length > 0 ? command : declined("building");
  if (command?.kind !== "approve") return command;
  const given = [...record2?.plan?.approvals ?? [], ...moves.filter((move2) => move2.kind === "approve")];
  const counted = given.some((approval) => approval.by === by && approval.at >= comment.at);
  return counted ? command : declined(record2?.plan ? "early" : "no_plan");
}
function meaningOf(message2, plan, facts) {
  const { command, comment } = message2;
  if (command?.kind === "plan" || command?.kind === "approve") {
    const meant = command.kind === "plan" ? planning(command.text, plan, facts) : approving(message2, command.text, plan, facts);
    return meant.kind === "move" && facts.answered(message2) ? declined("early") : meant;
  }
  if (plan?.outcome === "cancelled") return hasTrait(command, "revises_plan") ? declined("cancelled") : command;
  if (plan?.outcome !== null && plan?.outcome !== "issues") return command;
  if (command?.kind === "run") {
    if (command.preset === void 0 || command.preset === ANSWER_PRESET && plan.outcome === null)
      return { kind: "steer", text: command.text };
    if (plan.outcome === null) return declined("planning");
    return facts.isReport(command.preset) ? command : declined("filed");
  }
  const agrees = "verdict" in comment && comment.verdict === "approved";
  if (!command && plan.outcome === null && plan.draft && (agrees || isAgreement(wordsOf(comment))))
    return declined("not_an_approval");
  const replies = !command && plan.outcome === null && !agrees && wordsOf(comment) !== "";
  return replies ? { kind: "steer", text: wordsOf(comment) } : command;
}
function planning(text, plan, { record: record2, onPull }) {
  if (onPull) return declined("pull_request");
  const [said = "", direction] = DIRECTION.exec(text) ?? [];
  if (!plan && !isUntouched(record2)) return declined("building");
  if (!plan) return direction ? declined("not_begun") : move({ kind: "start", text }, "");
  if (isFinal(plan)) return declined(plan.outcome === "issues" ? "filed" : "building");
  if (direction?.toLowerCase() === "cancel") return move({ kind: "cancel" }, "");
  return move({ kind: direction ? "back" : "revise" }, text.slice(said.length));
}
function isUntouched(record2) {
  if (!record2) return true;
  const { lease, published, progress } = record2;
  return !lease && endingOf(record2) !== void 0 && published === null && progress.work === progress.base;
}
function approving({ by, comment, source }, text, plan, facts) {
  if (!plan || plan.outcome === "cancelled") return declined("no_plan");
  if (isFinal(plan)) return declined(plan.outcome === "issues" ? "filed" : "building");
  if (!plan.draft) return declined("early");
  const { shown, tip } = facts;
  const later = ({ at, id }) => comment.at > at || comment.at === at && source !== "review" && comment.id > id;
  if (shown && !later(shown)) return declined("early");
  const { choice, rest, all } = readChoice(text);
  if (plan.phase === "plan" && (choice === void 0 || choice === plan.outcome)) return declined("no_choice");
  if (!shown) return showAgain("unseen");
  if (tip !== void 0 && tip !== plan.draft.commit) return showAgain("pushed");
  return move(
    { kind: "approve", version: plan.version, choice: choice ?? "keep", by, at: comment.at, ...all && { all } },
    rest
  );
}
function move(made, text) {
  return { kind: "move", move: made, text };
}
function showAgain(why) {
  return { kind: "declined", why, move: { kind: "show", why } };
}
function declined(why) {
  return { kind: "declined", why };
}

// src/story/pull-request/holds.ts
var NOT_YET_LABEL = /\b(do ?n[o']?t merge|donotmerge|no ?merge|dnm|wip|work in progress|hold|blocked|not ready|draft|needs (more )?(discussion|decision|design|work|changes|rebase)|changes requested)\b/;
var NOT_YET_TITLE = /^\W*(wip|draft|dnm|hold)\b *[\]):-]|^\W*WIP\b|[[(](wip|dnm)[\])]|\bdo(n[’']?t|[ -]not)[ -]merge\b *($|[\]):!-])/i;
var THIS_ONE = String.raw`(?= *($|[.,;:!—–-]|#\d|(this|it|yet|until|till|before|unless|without|now|for|please|as is|the (PR|pull request|change))\b))`;
var NOT_YET_WORDS = [
  String.raw`^\W*/hold\b(?! +cancel)`,
  String.raw`(^\W*|\bbut )(please )?(wait|hold( on| this| it)?|not (quite )?(ready|yet)( yet)?|dnm|nack)( *($|[.,;:!—–-])| (until|till|for|please)\b)`,
  String.raw`\b(do ?n[o’']?t|(let[’']?s|should|must) ?n[o’']t|can ?n?[o’']t|not (yet )?(ready|safe|ok) (to|for))( be)? (\w+ )?(merged?|land(ed)?|ship(ped)?)${THIS_ONE}`,
  String.raw`\bno merg(e|ing)${THIS_ONE}|\bhold(ing)? off\b|\bon hold\b|\b(wait|hold)\b.{0,80}\b(before|with) merging\b|\bbefore (we|you) merge\b`
].map((pattern) => new RegExp(pattern, "im"));
var UNHOLD = /^\W*\/(unhold|hold cancel|remove-hold)\b/im;
var GO_AHEAD = /(^|[.!,] )\W*(lgtm|go ahead|ship it|((this|it)( is|[’']s) )?(now )?(ok(ay)?|good|fine|ready|feel free|safe) to merge)( now)? *($|[.!,])/im;
var CONDITION = /\?|\b(but|once|after|when|if|until|unless|not|pending)\b|n[’']t\b/i;
function holdsOn(facts) {
  const all = [...warnings(facts), ...signals(facts), ...changesSinceJudged(facts), ...droppedWork(facts)];
  return all.filter((hold) => !facts.approval?.released.includes(holdKey(hold, facts)));
}
function droppedWork({ record: record2, method }) {
  return method === "squash" ? [] : (record2.dropped ?? []).map(({ pull }) => ({ kind: "dropped", pull }));
}
function releasableHolds(facts) {
  return holdsOn({ ...facts, approval: void 0 }).flatMap(
    (hold) => hold.kind === "blockers" || hold.kind === "dropped" ? [] : holdKey(hold, facts)
  );
}
function holdKey(hold, { issue, pull, record: record2, config }) {
  if (hold.kind === "label") {
    const { labelEvents } = hold.on === "issue" ? issue : pull;
    return JSON.stringify([...Object.values(hold), labelEvents?.findLast(({ label }) => label === hold.label)?.at]);
  }
  const latest = (comments) => comments.findLast(({ by }) => "by" in hold && by === hold.by)?.id;
  const causes = {
    text: () => textHash(issue),
    config: () => config,
    base: () => pull.baseBranch,
    draft: () => pull.drafted?.at,
    title: () => pull.retitledAt,
    request: () => record2.answers?.findLast(({ kind }) => kind === "unchanged")?.at,
    comment: () => latest(
      [...issue.comments, ...pull.comments, ...pull.reviews].filter(({ body }) => saysNotYet(body)).sort((a, b) => a.at - b.at)
    ),
    thread: () => latest(pull.threads.flatMap(({ comments }) => comments).sort((a, b) => a.at - b.at))
  };
  return JSON.stringify([...Object.values(hold), causes[hold.kind]?.()]);
}
function warnings({ record: record2, holdOn }) {
  if (planOf(record2)) return [];
  const found = record2.evidence?.diff?.warnings.map(({ kind }) => kind) ?? ["unread"];
  return found.filter((kind) => holdOn.includes(kind)).map((warning) => ({ kind: "warning", warning }));
}
function signals(facts) {
  const { issue, pull, writers, login } = facts;
  const labels = (on, names = []) => names.filter(isNotYetLabel).map((label) => ({ kind: "label", label, on }));
  const approvedAfter = ({ by, at }) => pull.reviews.some((review) => review.verdict === "approved" && review.by === by && review.at >= at);
  const byWriters = (comments) => comments.flatMap(({ by, ...rest }) => by !== void 0 && !rest.own && writers.has(by) ? { by, ...rest } : []);
  const said = byWriters([...issue.comments, ...pull.comments, ...pull.reviews]).sort((a, b) => a.at - b.at);
  const lastGo = said.findLastIndex(({ body }) => saysGoAhead(body));
  const objections = said.slice(lastGo + 1).filter((comment) => saysNotYet(comment.body));
  const lastWords = byWriters(pull.threads.flatMap(({ resolved, comments }) => resolved ? [] : comments.slice(-1)));
  const eachPerson = (kind, comments) => [...new Set(comments.filter((one) => !approvedAfter(one)).map(({ by }) => by))].map((by) => ({ kind, by }));
  const drafter = draftedByPerson(pull, login);
  return [
    ...drafter === void 0 ? [] : [{ kind: "draft", by: drafter }],
    ...facts.record.unmetRequest ? [{ kind: "request" }] : [],
    ...labels("pull", pull.labels),
    ...labels("issue", issue.labels),
    ...NOT_YET_TITLE.test(pull.title ?? "") ? [{ kind: "title" }] : [],
    ...eachPerson("comment", objections),
    ...eachPerson("thread", lastWords)
  ];
}
function changesSinceJudged({ issue, pull, record: record2, blockers, config }) {
  const judged = record2.evidence?.judged ?? { text: record2.approval.hash, base: record2.baseBranch, config };
  const isBeneath = (to) => record2.stack?.some(({ story }) => referenceTo(story) === to) ?? false;
  const open = blockers.filter(({ to, resolution }) => resolution !== "completed" && !isBeneath(to)).map(({ to }) => to);
  const holds = [
    !planOf(record2) && judged.text !== textHash(issue) && { kind: "text" },
    open.length > 0 && { kind: "blockers", open },
    judged.base !== pull.baseBranch && { kind: "base", was: judged.base },
    config !== void 0 && judged.config !== config && { kind: "config" }
  ];
  return holds.filter((hold) => hold !== false);
}
function draftedByPerson({ draft, drafted }, login) {
  const by = draft ? drafted?.by : void 0;
  return by === void 0 || isBot(by) || by === login ? void 0 : by;
}
function bearsOnMerging(body) {
  return saysNotYet(body) || saysGoAhead(body);
}
function saysNotYet(body) {
  return NOT_YET_WORDS.some((pattern) => pattern.test(ownWords(body)));
}
function saysGoAhead(body) {
  const words = ownWords(body);
  return UNHOLD.test(words) || GO_AHEAD.test(words) && !CONDITION.test(words) && !saysNotYet(body);
}
function isNotYetLabel(label) {
  return !/^ralph:/i.test(label) && NOT_YET_LABEL.test(
    label.toLowerCase().replace(/’/g, "'").replace(/[-_/:]+/g, " ")
  );
}
function ownWords(body) {
  return body.slice(0, 2e3).replace(/```[\s\S]*?(```|$)|`[^`\n]*`|<!--[\s\S]*?-->/g, "").replace(/^ *>.*|\*+|\r/gm, "").replace(/\n\s+/g, "\n");
}

// src/story/pull-request/title.ts
var EARLIER_KEPT = 5;
var TITLE_CHECK = /\b(pr|pull.?request).?title|\btitle.?(check|lint|format)|(check|lint|validate).?(the )?title|^title$|semantic.?(pr|pull)|\bpr.?lint|\blint.?pr\b|conventional.?(pr|pull|title)/i;
function pullTitle(text) {
  return commitMessage(firstLine(text, 200));
}
function planTitle(issueTitle) {
  return pullTitle(`Plan: ${issueTitle}`);
}
function titleOf(record2, issue) {
  return record2.title?.text ?? (planOf(record2) ? planTitle : pullTitle)(record2.maskedTitle ?? issue.title);
}
function hasOwnTitle(record2, issue, { title }) {
  return title === titleOf(record2, issue) || (record2.title?.earlier.includes(title ?? "") ?? false);
}
function retitled(record2, issue, text, failures = []) {
  const [before, wanted] = [titleOf(record2, issue), pullTitle(text)];
  if (record2.title && wanted === before) return record2.title;
  const failedRuns = failures.filter(checksTitle).map(({ run }) => run?.id ?? 0);
  return { text: wanted, earlier: [...record2.title?.earlier ?? [], before].slice(-EARLIER_KEPT), failedRuns };
}
function checksTitle({ name, run }) {
  return [name, run?.name ?? ""].some((text) => TITLE_CHECK.test(text.replace(/[-_]/g, " ")));
}
function usualTypeOf({ labels }, { preset }) {
  return preset === "debug" || labels.some((label) => /\b(bug|regression|defect)\b/i.test(label)) ? "fix" : "feat";
}

// src/story/pull-request/readiness.ts
var INFRASTRUCTURE_RESULTS = ["cancelled", "stale", "startup_failure"];
var INFRASTRUCTURE_NOTES = /runner has received a shutdown signal|lost communication with the server|job was not acquired by runner|job was not started because/i;
function readingOf(verdict) {
  return { verdict, annotations: {}, redOnBase: [], redOnStart: [] };
}
function decideReadiness(facts, rules) {
  const { record: record2, pull, now } = facts;
  const { verdict } = facts.ci;
  if (pull.branchHead && pull.branchHead !== pull.head) return { kind: "lagging", pushed: pull.branchHead };
  if (facts.ci.baseRewritten || facts.isStackOutdated) return { kind: "update" };
  if (pull.merging.conflicted && !triedOnHead(facts, "update")) return { kind: "update" };
  const overdue = now >= ciOverdueAt(record2, pull, rules);
  switch (verdict.kind) {
    case "green":
      return green(facts, rules);
    case "none":
      if (rules.trustLocalGates && pull.head === record2.proven) return green(facts, rules);
      return { kind: "waiting", checks: [], overdue };
    case "missing":
    case "waiting":
      return { kind: "waiting", checks: verdict.checks, overdue: overdue && verdict.kind === "missing" };
    case "skipped":
      if (record2.stack) return { kind: "stacked", on: record2.stack, isGreen: false };
      return { kind: "skipped", checks: verdict.checks, next: afterSkip(facts, rules, verdict.startsWhenReady) };
    case "held":
      return { kind: "held", checks: verdict.checks };
    case "red":
      return red(facts, rules, verdict.checks);
  }
}
function ciOverdueAt(record2, pull, { ciWaitMinutes }) {
  return Math.max(record2.endedAt, pull.createdAt, pull.readyAt ?? 0) + ciWaitMinutes * 6e4;
}
function afterSkip({ record: record2, pull, now }, rules, startsWhenReady) {
  if (!startsWhenReady) return "push";
  if (!pull.draft) return now >= ciOverdueAt(record2, pull, rules) ? "overdue" : "run";
  const { by, at = 0 } = pull.drafted ?? {};
  const isWished = at >= record2.endedAt && !(by === rules.login && isBot(by));
  return rules.defaultToken || isWished || draftedByPerson(pull, rules.login) ? "person" : "ralph";
}
function red(facts, rules, all) {
  const { annotations, redOnBase, redOnStart, rerunAlready = [] } = facts.ci;
  const failures = all.filter(({ check, result }) => check !== void 0 || result !== "failure");
  if (failures.length === 0) return { kind: "red", why: "no_jobs", checks: all };
  const isInfrastructure = ({ result, check }) => INFRASTRUCTURE_RESULTS.includes(result) || (annotations[check?.id ?? 0] ?? []).some((note) => INFRASTRUCTURE_NOTES.test(note));
  const own = failures.filter(({ name }) => !redOnBase.includes(name));
  const real = own.filter((failure) => !isInfrastructure(failure));
  if (own.length === 0 || real.length === 0 && failures.some((failure) => !isInfrastructure(failure))) {
    return { kind: "red", why: "base", checks: failures.filter((failure) => !own.includes(failure)) };
  }
  if (real.length === 0) {
    const runs = [...new Set(own.flatMap(({ run }) => run ?? []))];
    const again = runs.filter((run) => !rerunAlready.includes(run.id) && run.result !== void 0).map((run) => run.id);
    const mayYetPass = again.length > 0 || runs.some((run) => run.result === void 0);
    return mayYetPass ? { kind: "rerun", checks: own, runs: again } : { kind: "red", why: "infrastructure", checks: own };
  }
  const forTitle = real.every(checksTitle) ? redTitle(facts, rules, real) : void 0;
  if (forTitle) return forTitle;
  const fixedOnBase = real.every(({ name }) => redOnStart.includes(name));
  if (fixedOnBase && !triedOnHead(facts, "update")) return { kind: "update" };
  if (facts.record.repairs >= rules.maxRepairs) return { kind: "red", why: "exhausted", checks: real };
  if (triedOnHead(facts, "repair") || triedOnHead(facts, "fix")) return { kind: "red", why: "unchanged", checks: real };
  return { kind: "repair", checks: real };
}
function redTitle({ record: record2, pull, ci, isRetitled, now }, rules, checks) {
  const forPerson = { kind: "red", why: "title", checks };
  if (isRetitled) return forPerson;
  const failedRuns = record2.title?.failedRuns ?? [];
  if (failedRuns.length === 0) return void 0;
  if (!checks.every(({ run }) => failedRuns.includes(run?.id ?? 0)))
    return record2.repairs < rules.maxRepairs ? { kind: "repair", checks } : forPerson;
  const runs = checks.flatMap(({ run }) => run && !ci.rerunAlready?.includes(run.id) ? run.id : []);
  if (runs.length > 0) return { kind: "rerun", checks, runs };
  const isAwaited = checks.some(({ run }) => !run) && now < ciOverdueAt(record2, pull, rules);
  return isAwaited ? { kind: "retitled", checks } : forPerson;
}
function green(facts, rules) {
  const { record: record2, pull, now } = facts;
  const { merging } = pull;
  const local = facts.ci.verdict.kind === "none";
  const then = (merge) => ({ kind: "green", local, merge });
  if (record2.stack) return { kind: "stacked", on: record2.stack, isGreen: true };
  const bots = planOf(record2) ? [] : (rules.reviewBots ?? []).filter((bot) => !pull.reviews.some(({ by }) => by?.toLowerCase() === bot));
  if (bots.length > 0 && now < ciOverdueAt(record2, pull, rules) && !draftedByPerson(pull, rules.login))
    return { kind: "bots", bots };
  if (rules.merge === void 0) return then(void 0);
  const isUnderWay = merging.queue?.queued || merging.automatic;
  if (facts.holds.length > 0 && !isUnderWay) return then({ kind: "hold", holds: facts.holds });
  if (facts.objected || merging.needsApproval) return then({ kind: "wait", on: "review" });
  if (merging.queue?.queued) return then({ kind: "wait", on: "queue" });
  if (merging.automatic) return then({ kind: "wait", on: "auto_merge" });
  const behind = merging.behind || facts.ci.baseMoved;
  if (behind && !triedOnHead(facts, "update")) return { kind: "update" };
  if (merging.blocked || behind || merging.conflicted) return then({ kind: "wait", on: "rules" });
  if (!merging.queue) return then({ kind: "merge", method: rules.merge });
  if ((merging.queue.removedAt ?? 0) >= facts.record.endedAt) return then({ kind: "wait", on: "dropped" });
  return then(rules.defaultToken ? { kind: "wait", on: "enqueuer" } : { kind: "enqueue" });
}
function triedOnHead({ record: record2, pull }, kind) {
  return record2.rounds.some((round) => round.kind === kind && round.from === pull.head);
}

// src/story/queue/triage.ts
var TRIAGE_BATCH = 20;
var TRIAGE_AT = 3;
var CONCERNS = ["done", "duplicate", "unclear", "too_large", "protected", "depends"];
var triagedSchema = object({
  /** The hash of the text that was looked at. */
  text: string(),
  /** The files that it is expected to touch. */
  files: array(string()),
  /** Triage came to nothing for it. It is tried again only when someone asks. */
  failed: boolean().optional(),
  /** What the agent remarked on a story that it let go ahead. */
  remark: string().optional(),
  /** What was asked. The time of the approval and the last comment until then tell what is an answer. */
  asks: object({
    concern: _enum(CONCERNS),
    question: string(),
    other: number().nullable(),
    approvedAt: number(),
    lastComment: number()
  }).optional()
});
function isAnsweredSince(asks, approval, messages, writers) {
  const answers = ({ by, command, comment }) => writers.has(by) && comment.id > asks.lastComment && (command ? letsGoAhead(command) : asks.concern === "unclear");
  return (approval.label?.at ?? 0) > asks.approvedAt || messages.some(answers);
}
function letsGoAhead(command) {
  return command.kind === "run" ? command.preset !== ANSWER_PRESET : ["retry", "resume", "steer", "move"].includes(command.kind);
}
function overlaps(one, other) {
  const holds = (folder, path) => `${path}/`.startsWith(`${folder.replace(/\/$/, "")}/`);
  return one?.files.some((a) => other?.files.some((b) => holds(a, b) || holds(b, a))) ?? false;
}

// src/story/status.ts
var UNREAD_CI = readingOf({ kind: "waiting", checks: [] });
function computeStatus(facts, { retrySetup = false } = {}) {
  const approved = approvalToWork(facts);
  if (approved.kind !== "approved") return approved;
  const { issue, record: record2 } = facts;
  const { children } = issue.links;
  const inbox = withinRepairCap(inboxOf(facts), facts);
  if (record2 && facts.leased) return { kind: "working", record: record2 };
  if (inbox.hold) return { kind: "held", hold: inbox.hold, record: record2 };
  if (!record2 && children.length > 0 && !asksToPlan(inbox)) return { kind: "epic", children };
  const stack = stackState(facts);
  if (stack.kind === "broken") return refused(stack);
  const asks = record2 ? void 0 : facts.triaged?.asks;
  if (asks && !isAnsweredSince(asks, approved.approval, facts.messages, facts.writers))
    return refused({ kind: "triage", ...asks });
  const queue = (kind) => {
    const refusal = refusalToStart(facts, inbox);
    if (refusal) return refused(refusal);
    return { kind: "queued", approval: approved.approval, inbox: kind ? withTodo(inbox, kind, facts.now) : inbox };
  };
  const ending = record2 && endingOf(record2);
  if (!record2 || record2.lease || !ending) return queue();
  const { obstacle } = record2;
  const asked = obstacle ? inbox.todo.filter((request) => !record2.inbox.todo.includes(request) && request.kind !== "threads") : inbox.todo;
  if (asked.length > 0) return queue();
  if (obstacle?.until)
    return obstacle.until <= facts.now ? queue() : { kind: "out_of_quota", record: record2, until: obstacle.until };
  if (obstacle && obstacle.seenWith !== retryWhenChanged(obstacle.kind, facts)) return queue();
  if (obstacle?.kind === "setup" && retrySetup) return queue();
  if (ending.outcome === "completed") return statusOfCompleted(facts, record2, queue);
  if (children.length > 0 && !planOf(record2)) return { kind: "epic", children };
  if (record2.approval.hash !== approved.approval.hash && !record2.adopted)
    return queue(record2.progress.loop.ending ? "retry" : void 0);
  const triesAgain = !obstacle && record2.triesAgain && record2.attempts < facts.rules.maxAttempts;
  return triesAgain ? queue("again") : { kind: "parked", record: record2, ending };
}
function stackState({ record: record2, layers, blockers = [] }) {
  return record2?.stack && layers ? stackStateOf(record2.stack, layers, blockers) : { kind: "current" };
}
function withinRepairCap(inbox, { record: record2, rules }) {
  const isOpenToBots = record2 && record2.repairs < rules.maxRepairs && awaitedInput(record2) === "nothing";
  return isOpenToBots ? inbox : { ...inbox, todo: inbox.todo.filter(({ byBot }) => !byBot) };
}
function heardIn({ writers, pull, rules }) {
  const bots = pull?.reviews.flatMap(({ by }) => by && rules.reviewBots?.includes(by.toLowerCase()) ? by : []) ?? [];
  return /* @__PURE__ */ new Set([...writers, ...bots]);
}
function approvalToWork(facts) {
  const { issue, authority, damage } = facts;
  if (issue.source?.fork && authority.kind === "unasked") return { kind: "fork" };
  const pull = planOf(facts.record) ? void 0 : currentPull(facts);
  if (pull?.state === "merged") return { kind: "merged", pull };
  const { children } = issue.links;
  const resolutions = children.map(({ resolution }) => resolution);
  if (!issue.open && resolutions.includes("completed") && !resolutions.includes("open"))
    return { kind: "epic", children };
  if (!issue.open || authority.kind === "unasked") return { kind: "withdrawn" };
  if (authority.kind !== "approved") return refused(authority);
  if (damage !== void 0) return refused({ kind: "damaged", detail: damage });
  return pull?.state === "closed" ? { kind: "declined", pull } : authority;
}
function statusOfCompleted(facts, record2, queue) {
  const { children } = facts.issue.links;
  const pull = currentPull(facts);
  const plan = planOf(record2);
  if (plan) {
    if (isFiling(plan)) return queue();
    if (plan.outcome === null) return { kind: "planning", record: record2, plan };
    const inReview = plan.outcome !== "cancelled" && (!pull || pull.state === "open");
    const hasOpenSteps = children.some(({ resolution }) => resolution === "open");
    if (children.length > 0 && !(inReview && hasOpenSteps)) return { kind: "epic", children };
    if (!inReview) return { kind: "planned", record: record2, plan };
  }
  if (record2.reports) return { kind: "reported", record: record2 };
  if (record2.adopted) return { kind: "delivered", record: record2 };
  if (!pull) return { kind: "no_pull", record: record2 };
  const readiness = readinessOf(facts, record2, pull);
  if (readiness.kind === "repair" || readiness.kind === "update") return queue(readiness.kind);
  return { kind: "in_review", record: record2, pull, readiness };
}
function mustStop(facts) {
  return approvalToWork(facts).kind !== "approved" || inboxOf(facts).hold === "stopped";
}
function readinessOf(facts, record2, pull) {
  const { mergeApproval: approval, rules, now } = facts;
  const isTakenBack = (by) => by === approval?.by && !pull.reviews.some(
    (review) => review.by === by && review.verdict === "changes_requested" && review.at > approval.at
  );
  const known = {
    record: record2,
    pull,
    now,
    ci: facts.ci ?? UNREAD_CI,
    objected: !objectors(facts).every(isTakenBack),
    holds: holdsOf(facts, record2, pull),
    isRetitled: !hasOwnTitle(record2, facts.issue, pull),
    isStackOutdated: stackState(facts).kind === "outdated"
  };
  return decideReadiness(known, { ...rules, merge: rules.merge ?? (approval && rules.usualMethod) });
}
function holdsOf(facts, record2, pull) {
  const known = holdFactsOf(facts, record2, pull);
  return facts.rules.merge === void 0 && !known.approval ? changesSinceJudged(known) : holdsOn(known);
}
function holdFactsOf(facts, record2, pull) {
  const { issue, writers, blockers = issue.links.blockers, configDigest: config, mergeApproval: approval } = facts;
  const { login, holdOn = HELD_BY_DEFAULT, merge, usualMethod } = facts.rules;
  return { issue, pull, record: record2, writers, blockers, config, login, holdOn, approval, method: merge ?? usualMethod };
}
function objectors({ pull, writers }) {
  const verdicts = new Map(
    pull?.reviews.filter(({ verdict }) => verdict !== "commented").map(({ by, verdict }) => [by, verdict])
  );
  return [...verdicts].flatMap(([by, verdict]) => verdict === "changes_requested" && by && writers.has(by) ? by : []);
}
function refusalToStart(facts, inbox) {
  const { issue, record: record2, configProblem, accessProblem } = facts;
  const budgetUsd = facts.rules.storyBudgetUsd;
  if (configProblem !== void 0) return { kind: "config", detail: configProblem };
  if (accessProblem !== void 0) return { kind: "access", detail: accessProblem };
  const askedAt = inbox.todo.findLast(({ kind }) => kind === "run")?.at;
  if (issue.source?.fork && askedAt !== void 0 && (issue.source.pushedAt ?? 0) > askedAt)
    return { kind: "fork_moved", at: askedAt };
  const plan = planOf(record2);
  const settles = plan && (isFiling(plan) || asksToPlan(inbox) && planAfter(plan, inbox.todo)?.outcome !== null);
  if (!record2?.lease && !settles && (record2?.progress.spend.costUsd ?? 0) >= budgetUsd)
    return { kind: "budget", budgetUsd, at: inbox.askedAt };
  if (!record2?.lease && !issue.source && isTooComplex(issue.body)) return { kind: "too_complex" };
  const told = textsOf(inbox.todo).length > 0 || asksToPlan(inbox);
  return !record2 && !issue.source && isEmpty(issue) && !told ? { kind: "empty" } : void 0;
}
function inboxOf({ record: record2, messages, authority }) {
  const label = authority.kind === "approved" ? authority.approval.label : void 0;
  const inbox = applyMessages(record2?.inbox ?? EMPTY_INBOX, messages, label, awaitedInput(record2));
  const outcome = planAfter(planOf(record2), inbox.todo)?.outcome;
  const ignores = outcome === null || outcome === "issues";
  return ignores ? { ...inbox, todo: inbox.todo.filter(({ kind }) => kind !== "label") } : inbox;
}
function awaitedInput(record2) {
  const outcome = record2 && endingOf(record2)?.outcome;
  if (outcome === void 0 || outcome === "completed") return "nothing";
  return outcome === "needs_input" ? "answer" : "resume";
}
function retryWhenChanged(kind, facts) {
  if (kind === "workflows") return facts.pull?.head ?? "";
  if (facts.layers && (kind === "stack" || kind === "base"))
    return `${facts.policyCommits} ${JSON.stringify(facts.layers)}`;
  return kind === "setup" || kind === "base" || kind === "stack" ? facts.policyCommits : "";
}
function currentPull(facts) {
  const { pull, issue, record: record2 } = facts;
  if (pull?.closedAt === void 0 || issue.source) return pull;
  if (record2 && planOf(record2)) return pull.closedAt + 1e3 <= record2.endedAt ? void 0 : pull;
  if (pull.head === record2?.plan?.draft?.commit) return void 0;
  if (!issue.open) return pull;
  return pull.closedAt < inboxOf(facts).askedAt ? void 0 : pull;
}
function refused(refusal) {
  return { kind: "refused", refusal };
}

// src/story/queue/scores.ts
var SCORE_DAYS = 30;
var SCORES_KEPT = 1e3;
var DAY_MS = 24 * 36e5;
var scoreSchema = object({
  /** When it ended, or else when its last loop did. */
  at: number(),
  backend: string(),
  preset: string(),
  /** `untouched`: merged with no commit of a person's. */
  end: _enum(["open", "closed", "merged", "untouched"]),
  /** Null when the cost is not known in full. */
  usd: number().nullable(),
  /** From the label until its CI was first seen green. */
  readySeconds: number().optional(),
  /** Of a merged story: its pull request, and the start of the commit that merged it. */
  pull: number().optional(),
  commit: string().optional(),
  reverted: boolean().optional()
});
function recentScores(scores, now) {
  const recent = Object.entries(scores).filter(([, { at }]) => now - at < SCORE_DAYS * DAY_MS);
  return Object.fromEntries(recent.sort(([, a], [, b]) => a.at - b.at).slice(-SCORES_KEPT));
}
function withReverts(scores, messages) {
  const isReverted = ({ pull, commit }) => {
    const signs = new RegExp(
      `^Revert "(?!Revert ).*\\(#${pull}\\)"|^Reverts [\\w.-]*/?[\\w.-]*#${pull}\\b|/revert-${pull}-|This reverts commit ${commit}`,
      "m"
    );
    return pull !== void 0 && messages.some((message2) => signs.test(message2));
  };
  return Object.fromEntries(
    Object.entries(scores).map(([story, score]) => [story, isReverted(score) ? { ...score, reverted: true } : score])
  );
}
function scorecardOf(scores, now) {
  const all = Object.values(recentScores(scores, now));
  const groups = (by) => [...new Set(all.map((score) => score[by]))].sort().map((name) => ({ by, name, ...totalsOf(all.filter((score) => score[by] === name)) }));
  return all.length > 0 ? [{ by: "all", name: "", ...totalsOf(all) }, ...groups("backend"), ...groups("preset")] : [];
}
function totalsOf(scores) {
  const count = (...ends) => scores.filter(({ end }) => ends.includes(end)).length;
  const [merged, ended] = [count("merged", "untouched"), scores.length - count("open")];
  const isPriced = scores.every(({ usd }) => usd !== null);
  const times = scores.flatMap(({ readySeconds }) => readySeconds ?? []).sort((a, b) => a - b);
  const [low, high] = [times[Math.floor((times.length - 1) / 2)], times[Math.floor(times.length / 2)]];
  return {
    stories: scores.length,
    merged,
    mergeRate: ended > 0 ? merged / ended : null,
    mergedUntouched: count("untouched"),
    reverted: scores.filter(({ reverted }) => reverted).length,
    usdPerMerged: merged > 0 && isPriced ? scores.reduce((sum, { usd }) => sum + (usd ?? 0), 0) / merged : null,
    medianSecondsToReady: low === void 0 || high === void 0 ? null : (low + high) / 2
  };
}

// src/github/repo/control.ts
import { randomUUID } from "node:crypto";

// src/story/commands/button-clicks.ts
var CLICKS_KEPT = 200;
var CLICK_COMMENT_START = `${MARKER_START}press `;
var BUTTONS = ["stop", "retry"];
var clickSchema = object({
  story: number(),
  kind: _enum(BUTTONS),
  by: string(),
  /** When its webhook arrived. */
  at: number(),
  /** The webhook's delivery id, which a redelivery keeps. */
  id: string(),
  /** A sweep has seen its click comment, or that it needs none. */
  settled: boolean().default(false)
});
var clicksSchema = array(clickSchema);
function withClick(clicks, click) {
  if (clicks.some(({ id, story, at }) => id === click.id || story === click.story && at > click.at))
    return [...clicks];
  const all = [...clicks, click];
  if (all.length <= CLICKS_KEPT) return all;
  const overruled = all.findIndex((earlier) => !isLatest(all, earlier));
  return all.toSpliced(Math.max(0, overruled), 1);
}
function isLatest(clicks, { story, id }) {
  return clicks.findLast((click) => click.story === story)?.id === id;
}
function clickMarker({ id }) {
  return `${CLICK_COMMENT_START}${id} -->`;
}
function clickCommentsOn(issue, pull) {
  const comments = issue.source ? issue.comments : pull?.comments ?? [];
  return comments.filter(({ by, body }) => isBot(by) && body.startsWith(CLICK_COMMENT_START));
}
function clickMessages(issue, pull, clicks) {
  const clickComments = clickCommentsOn(issue, pull);
  const { locked } = pull ?? issue;
  return clicks.flatMap((click) => {
    const posted = clickComments.find(({ body }) => body.startsWith(clickMarker(click)));
    if (!posted || click.story !== issue.number) return [];
    if (click.kind === "retry" && posted.at < (issue.reopenedAt ?? 0)) return [];
    return {
      source: issue.source ? "issue" : "pull",
      comment: { ...posted, by: click.by },
      by: click.by,
      thread: void 0,
      command: { kind: click.kind, text: "" },
      requestsChanges: false,
      locked
    };
  });
}

// src/story/pull-request/merge-approval.ts
var mergeApprovalSchema = object({
  by: string(),
  at: number(),
  /** The comment that gave it. */
  comment: number(),
  pull: number(),
  head: string(),
  /** A digest of the story's own diff at that head. */
  diff: string(),
  /** The holds that it lifts. */
  released: array(string()),
  /** Its place in the merge plan, if it was given on the dashboard. */
  rank: number().optional()
});

// src/story/queue/base-health.ts
var baseViewSchema = discriminatedUnion("kind", [
  /** `failing`: it is parked on that commit. */
  object({ kind: _enum(["failing", "passing"]), commit: string() }),
  /** `doubted`: they failed when it last ran them. `untried`: it is about to. `exempt`: it starts whatever they do. */
  object({ kind: _enum(["doubted", "untried", "exempt"]) })
]);
function baseViewOf(facts, status) {
  const { record: record2 } = facts;
  const isRetried = status.kind === "queued" && status.inbox.todo.some(({ kind }) => kind === "retry");
  if (facts.worksOnRedBase || facts.issue.source || isRetried || record2?.baseWaived) return { kind: "exempt" };
  if (!record2 || record2.stack || planOf(record2)) return void 0;
  const { base: commit, baseCheck } = record2.progress;
  const isParkedOnBase = record2.obstacle?.kind === "base";
  if (status.kind === "parked" && isParkedOnBase) return { kind: "failing", commit };
  if (isParkedOnBase || baseCheck?.failures.length)
    return status.kind === "withdrawn" ? void 0 : { kind: "doubted" };
  if (baseCheck) return baseCheck.passedOn ? { kind: "passing", commit: baseCheck.passedOn } : void 0;
  return status.kind === "working" && iterationsDone(record2.progress) === 0 ? { kind: "untried" } : void 0;
}
function baseHealthOf(entries, commit, isCiRed) {
  const views = [...entries].flatMap(([story, { base }]) => base ? { story, ...base } : []);
  if (views.some((view) => view.kind === "passing" && view.commit === commit)) return { kind: "passing" };
  const parked = views.find((view) => view.kind === "failing" && view.commit === commit);
  if (parked) return { kind: "failing", story: parked.story };
  return {
    kind: isCiRed || views.some(({ kind }) => kind === "failing" || kind === "doubted") ? "doubted" : "unknown"
  };
}

// src/story/queue/stage.ts
var STAGES = ["pull", "follow", "land", "plan", "begun", "new"];
function waitsForBlockers(stage) {
  return stage === "new" || stage === "begun" || stage === "follow";
}
function stageOf(facts) {
  const status = computeStatus(facts);
  if (status.kind !== "queued") return null;
  const { record: record2 } = facts;
  const handedOver = status.inbox.todo.some(({ kind }) => kind === "run" || kind === "label");
  if (asksToPlan(status.inbox)) return "plan";
  if (planOf(record2)) return handedOver && planOf(record2)?.outcome !== null ? "new" : "plan";
  const pull = currentPull(facts);
  if (record2 && pull?.state === "open") {
    const onlyUpdates = status.inbox.todo[0]?.kind === "update" && status.inbox.todo.length === 1;
    if (onlyUpdates && record2.stack) return "follow";
    const isForMerging = facts.ci?.verdict.kind !== "red" && !facts.ci?.baseRewritten && !pull.merging.conflicted;
    return onlyUpdates && isForMerging ? "land" : "pull";
  }
  return record2 && (record2.lease || iterationsDone(record2.progress) > 0) ? "begun" : "new";
}

// src/story/queue/cache.ts
var OUTCOMES_KEPT = 15;
var cacheEntrySchema = object({
  /** The status label that it was given. */
  status: string().nullable(),
  /** Set while it wants a worker. */
  stage: _enum(STAGES).nullable(),
  /** Its status in a few words, and what a person should do if one is needed. */
  state: string(),
  asks: string().nullable(),
  /** Its pull request, unless that was merged. */
  pull: number().nullable(),
  /** Its work is before its reviewers. */
  inReview: boolean(),
  /** The unmerged work that it stands on. */
  stack: array(layerSchema).optional(),
  /** Its finished work, while others may build on that, and what the merge plan says of it. */
  work: layerSchema.extend({
    size: string(),
    evidence: string(),
    warnings: array(string()),
    isGreen: boolean(),
    isApproved: boolean()
  }).optional(),
  /** Ralph is to merge it, and it waits only for a worker or CI. `updated`: it has taken in the base for that. */
  landing: _enum(["due", "updated"]).optional(),
  base: baseViewSchema.optional(),
  /** False while its first comment has been put off. */
  shown: boolean(),
  /** What its status comment says that it waits for. */
  hold: string(),
  /** Null when a summary cannot tell whether it has changed. */
  seen: object({
    digest: string(),
    comments: number(),
    /** When a person last wrote on it or its pull request. */
    writtenAt: number().default(0),
    labelAt: number(),
    /** When time alone changes its status. */
    until: number().nullable(),
    /** The commits whose change may remove its obstacle. */
    commits: string().nullable()
  }).nullable()
});
var outcomeSchema2 = object({
  story: number(),
  title: string(),
  state: string(),
  pull: number().nullable(),
  /** Null when the agent reported none. */
  costUsd: number().nullable(),
  at: number()
});
var indexShape = {
  /** By story number. A queued story that nobody has looked at has none. */
  index: record(string(), cacheEntrySchema).default({}),
  /** Newest first. */
  outcomes: array(outcomeSchema2).default([]),
  /** The dashboard, and how many comments it had when they were last all answered. */
  dashboard: object({ number: number(), comments: number() }).nullable().default(null)
};

// src/story/queue/merge-plan.ts
var MAX_CLASHES = 3;
var candidateSchema = layerSchema.pick({ story: true, pull: true, start: true, head: true, depth: true }).extend({ on: array(number()) });
var clashSchema = object({
  how: _enum(["conflict", "failure"]),
  /** One that is at odds with the base, or two that are with each other. */
  stories: array(number()),
  /** The two are fine by themselves, and clash only beside others. */
  needsOthers: boolean(),
  /** The files that conflict, or the gate that failed. */
  detail: string()
});
var mergePlanSchema = object({
  /** Stands for the base and the heads that were tried. */
  key: string(),
  at: number(),
  /** In order. They pass together. */
  passing: array(number()),
  clashes: array(clashSchema),
  hasGates: boolean(),
  /** Why the trial was not made or not finished. */
  problem: string().nullable()
});
function planKey(base, candidates) {
  const heads = candidates.map(({ story, head }) => [story, head]);
  return sha256(JSON.stringify([base, heads]), 16);
}
async function tryTogether(all, trials) {
  const clashes = [];
  let rest = [...all];
  const failedCount = () => clashes.filter(({ how }) => how === "failure").length;
  while (rest.length > 0) {
    const how = await trials.conflict(rest) === void 0 ? "failure" : "conflict";
    if (await trials[how](rest) === void 0) break;
    if (how === "failure" && await trials.failure([]) !== void 0)
      return { passing: [], clashes, problem: "The gates fail on the base branch itself." };
    if (failedCount() >= MAX_CLASHES)
      return { passing: [], clashes, problem: "The others fail together too, and were not sorted out." };
    const clash = { how, ...await findClash(rest, trials[how]) };
    clashes.push(clash);
    rest = rest.filter(({ story, on }) => ![story, ...on].some((one) => clash.stories.includes(one)));
  }
  return { passing: rest.map(({ story }) => story), clashes, problem: null };
}
async function findClash(stories, trial) {
  const standingOn = (...tops) => stories.filter(({ story }) => tops.some((top) => top.story === story || top.on.includes(story)));
  const shortest = async (among, others) => {
    let [good, bad] = [0, among.length];
    while (bad - good > 1) {
      const middle = Math.floor((good + bad) / 2);
      if (await trial(standingOn(...among.slice(0, middle), ...others)) === void 0) good = middle;
      else bad = middle;
    }
    return among.slice(0, bad);
  };
  const front = await shortest(stories, []);
  const later = front.slice(-1);
  const alone = await trial(standingOn(...later));
  const earlier = alone === void 0 ? (await shortest(front.slice(0, -1), later)).slice(-1) : [];
  const detail = await trial(standingOn(...earlier, ...later));
  return {
    stories: [...earlier, ...later].map(({ story }) => story),
    needsOthers: detail === void 0,
    detail: detail ?? await trial(front) ?? ""
  };
}

// src/story/queue/control.ts
var CONTROL_VERSION = 1;
var CLAIM_KEPT_MS = 30 * 24 * 36e5;
var CLAIMS_KEPT = 500;
var RERUNS_KEPT = 100;
var START_FAILURE_WAIT_MS = 30 * 6e4;
var claimSchema = object({
  key: string(),
  by: holderSchema,
  at: number(),
  tries: number().int(),
  /** The comment is known to have been posted. */
  made: boolean().optional()
});
var slotSchema = object({
  /** The workflow run whose matrix was given the story. */
  run: number().nullable(),
  /** The router, when it was no workflow run. */
  by: holderSchema.nullable().default(null),
  at: number(),
  /** The story's state commit at the time. Once it has moved, the lease says whether the slot is in use. */
  state: string().nullable(),
  /** The story's share of the daily budget: what its spend for the day may grow to. */
  upToUsd: number(),
  /** The base is in doubt, so this story runs the gates on it before any other starts. */
  triesBase: boolean().optional()
});
var backlogJobSchema = object({
  /** Stands for what it is to look at. */
  key: string(),
  /** How often it has been handed to a worker. */
  tries: number().int(),
  /** The stories to triage, with the hash of each one's text. */
  triage: array(object({ story: number(), text: string() })),
  /** Or else, the stories to try together, on this commit of the base. */
  together: array(candidateSchema),
  base: string()
});
var controlSchema = object({
  version: literal(CONTROL_VERSION),
  /** By story, and the comment's place in it. */
  claims: record(string(), claimSchema),
  /** By story number. */
  slots: record(string(), slotSchema),
  /** The day's spend in dollars, by story number. */
  ledger: object({ day: string(), stories: record(string(), number()) }),
  /** No story starts before this time, because the agent's quota is used up. */
  quotaUntil: number(),
  /** When a story's worker last failed before it could record anything, by story number. */
  stumbles: record(string(), number()).default({}),
  /** The latest gate passes of any story, by tree and gate, so that a new story need not check its base again. */
  passes: array(string()).default([]),
  /** The latest workflow runs that Ralph ran again, each with the attempt that had failed. */
  reruns: array(object({ run: number(), attempt: number() })).default([]),
  presses: clicksSchema.default([]),
  /** A writer has paused the whole repository. The dashboard's comments say the same. */
  paused: boolean().default(false),
  /** Whom Ralph has acted as here: an App, the workflow's token, people at their own machines. */
  logins: array(string()).default([]),
  backlogJob: backlogJobSchema.nullable().default(null),
  /** By story number, like the next two. */
  triaged: record(string(), triagedSchema).default({}),
  merges: record(string(), mergeApprovalSchema).default({}),
  scores: record(string(), scoreSchema).default({}),
  /** Why the last triage gave no findings, if it gave none. */
  triageProblem: string().nullable().default(null),
  mergePlan: mergePlanSchema.nullable().default(null),
  ...indexShape
});
var EMPTY_CONTROL = controlSchema.parse({
  version: CONTROL_VERSION,
  claims: {},
  slots: {},
  ledger: { day: "", stories: {} },
  quotaUntil: 0
});
function readControl(text) {
  return readStored(text, controlSchema, CONTROL_VERSION);
}
function withoutOldEntries(control, now) {
  const recent = Object.entries(control.claims).filter(([, claim]) => now - claim.at < CLAIM_KEPT_MS);
  const stumbles = Object.fromEntries(
    Object.entries(control.stumbles).filter(([, at]) => now - at < START_FAILURE_WAIT_MS)
  );
  return {
    ...control,
    stumbles,
    reruns: control.reruns.slice(-RERUNS_KEPT),
    claims: Object.fromEntries(recent.sort(([, a], [, b]) => a.at - b.at).slice(-CLAIMS_KEPT))
  };
}
function withJobEnded(control, job, { problem, at }) {
  if (job.triage.length === 0)
    return {
      ...control,
      backlogJob: null,
      mergePlan: { key: job.key, at, passing: [], clashes: [], hasGates: true, problem }
    };
  const unasked = Object.fromEntries(job.triage.map(({ story, text }) => [story, { text, files: [], failed: true }]));
  return { ...control, backlogJob: null, triaged: { ...control.triaged, ...unasked }, triageProblem: problem };
}

// src/github/repo/files.ts
var CONTENTS = "GET /repos/{owner}/{repo}/contents/{+path}";
var QUERY = `query File($owner: String!, $repo: String!, $commit: String!, $file: String!) {
  repository(owner: $owner, name: $repo) {
    commit: object(expression: $commit) { oid }
    file: object(expression: $file) { ... on Blob { text isTruncated } }
  }
}`;
var foundSchema = object({
  repository: object({
    commit: object({}).nullable(),
    file: object({ text: string(), isTruncated: literal(false) }).nullable().catch(null)
  })
});
async function readFileAt(github, commit, path) {
  const variables = { commit, file: `${commit}:${path}` };
  const { repository } = await github.api.graphql(QUERY, variables, foundSchema);
  const text = repository.file?.text ?? await readContents(github, commit, path);
  if (text === void 0 && !repository.commit)
    throw new Error(`GitHub does not show the commit ${commit} yet. The next sweep will try again.`);
  return text ?? "";
}
async function readContents(github, commit, path) {
  const shape = object({ sha: string(), encoding: string(), content: string() });
  const file = await github.api.find(CONTENTS, { path, ref: commit }, shape);
  if (!file) return void 0;
  return String(file.encoding === "base64" ? Buffer.from(file.content, "base64") : await readBlob(github, file.sha));
}
async function readBlob(github, file_sha) {
  const route = "GET /repos/{owner}/{repo}/git/blobs/{file_sha}";
  const { content } = await github.api.call(route, { file_sha }, object({ content: string() }));
  return Buffer.from(content, "base64");
}
async function readSharedFile(api, file) {
  const shape = object({ type: literal("file"), size: number(), content: string() });
  const found = await api.find(CONTENTS, { ...file }, unknown());
  const { size, content } = shape.safeParse(found).data ?? { size: 0 };
  if (size > MAX_FILE_BYTES) return new Uint8Array(MAX_FILE_BYTES + 1);
  return content === void 0 ? void 0 : Buffer.from(content, "base64");
}

// src/github/repo/refs.ts
import { setTimeout as sleep } from "node:timers/promises";
var NO_COMMIT = "0".repeat(40);
var SWAP_TRIES = 3;
var UPDATE_REF = `mutation Swap($repository: ID!, $update: RefUpdate!) {
  updateRefs(input: { repositoryId: $repository, refUpdates: [$update] }) { clientMutationId }
}`;
var shaOnly = object({ sha: string() });
var refSchema = object({ ref: string(), object: shaOnly });
async function readRef(github, ref) {
  return (await readRefIfMoved(github, ref, void 0))?.commit;
}
async function readRefIfMoved(github, ref, etag) {
  try {
    const fresh = await github.api.ifChanged("GET /repos/{owner}/{repo}/git/ref/{+ref}", named(ref), etag);
    return fresh && { commit: refSchema.parse(fresh.data).object.sha, etag: fresh.etag };
  } catch (error) {
    if (statusOf(error) === 404) return { commit: void 0, etag: void 0 };
    throw error;
  }
}
async function listRefs(github, prefix) {
  const route = "GET /repos/{owner}/{repo}/git/matching-refs/{+ref}";
  const refs = await github.api.call(route, named(prefix), array(refSchema));
  return new Map(refs.map(({ ref, object: object2 }) => [ref, object2.sha]));
}
async function deleteRef(github, ref) {
  await github.api.write("DELETE /repos/{owner}/{repo}/git/refs/{+ref}", named(ref)).catch(ignoreStatus(404, 422));
}
function named(ref) {
  return { ref: ref.replace(/^refs\//, "") };
}
async function hasAncestor(github, commit, ancestor) {
  const route = "GET /repos/{owner}/{repo}/compare/{basehead}";
  const shape = object({ behind_by: number() });
  const found = await github.api.find(route, { basehead: `${ancestor}...${commit}`, per_page: 1, page: 2 }, shape);
  return found?.behind_by === 0;
}
async function advanceRef(github, change) {
  const { parent, path, content, message: message2 } = change;
  const post = (route, body) => github.api.call(route, body, shaOnly, { repeatable: true });
  const tree = await post("POST /repos/{owner}/{repo}/git/trees", {
    tree: [{ path, mode: "100644", type: "blob", content }]
  });
  const { sha } = await post("POST /repos/{owner}/{repo}/git/commits", {
    message: message2,
    tree: tree.sha,
    parents: parent ? [parent] : []
  });
  return await compareAndSwap(github, change, sha) ? sha : void 0;
}
async function compareAndSwap(github, { repository, ref, parent }, commit) {
  const update = { name: ref, beforeOid: parent ?? NO_COMMIT, afterOid: commit, force: false };
  const shape = object({ updateRefs: object({}) });
  for (let tried = 1; ; tried++) {
    try {
      await github.api.graphql(UPDATE_REF, { repository, update }, shape);
      return true;
    } catch (error) {
      const held = await readRef(github, ref);
      if (held !== parent) return held === commit;
      if (!(error instanceof GraphqlRefusal) || tried === SWAP_TRIES) throw error;
      await sleep(250 * tried);
    }
  }
}

// src/github/repo/control.ts
var CONTROL_FILE = "control.json";
var ControlRef = class {
  constructor(github) {
    this.github = github;
  }
  github;
  #last = { commit: void 0, control: EMPTY_CONTROL };
  #etag;
  /** The version that was seen last, with no request. */
  get last() {
    return this.#last;
  }
  /** The ref as it is now. Asking costs no quota while it has not moved. */
  async read() {
    const last = this.#last;
    const moved = await readRefIfMoved(this.github, CONTROL_REF, this.#etag);
    return moved ? this.#remember(await this.readAt(moved.commit), moved.etag) : last;
  }
  /** A damaged one reads as empty, and is rebuilt by the next write. */
  async readAt(commit) {
    if (commit === this.#last.commit) return this.#last;
    const stored = commit === void 0 ? void 0 : readControl(await readFileAt(this.github, commit, CONTROL_FILE));
    if (stored?.kind === "unreadable" && stored.newer)
      throw new Error(`${CONTROL_REF} was left untouched, because ${stored.why}. Use a newer Ralph.`);
    return this.#remember({ commit, control: stored?.kind === "readable" ? stored.value : EMPTY_CONTROL });
  }
  /** False when the ref no longer holds `parent`. `repository` is a node id. */
  async store(repository, parent, control) {
    const file = { path: CONTROL_FILE, content: JSON.stringify(control), message: `Claim ${randomUUID()}` };
    const commit = await advanceRef(this.github, { repository, ref: CONTROL_REF, parent, ...file });
    if (commit !== void 0) this.#remember({ commit, control });
    return commit !== void 0;
  }
  #remember(version, etag) {
    this.#last = version;
    this.#etag = etag;
    return version;
  }
};

// src/github/client/app-access.ts
import { createPrivateKey } from "node:crypto";

// node_modules/jose/dist/webapi/lib/buffer_utils.js
var encoder = new TextEncoder();
var decoder = new TextDecoder();
var strictDecoder = new TextDecoder("utf-8", { fatal: true });
var UINT32_RANGE = 2 ** 32;
function concat(...buffers) {
  const size = buffers.reduce((acc, { length }) => acc + length, 0), buf = new Uint8Array(size);
  let i = 0;
  for (const buffer of buffers)
    buf.set(buffer, i), i += buffer.length;
  return buf;
}
var NON_ASCII = /[^\x00-\x7f]/;
function encode(string2) {
  if (typeof string2 == "string" && string2.length >= 128) {
    if (NON_ASCII.test(string2))
      throw new TypeError("non-ASCII string encountered in encode()");
    return encoder.encode(string2);
  }
  const bytes = new Uint8Array(string2.length);
  for (let i = 0; i < string2.length; i++) {
    const code = string2.charCodeAt(i);
    if (code > 127)
      throw new TypeError("non-ASCII string encountered in encode()");
    bytes[i] = code;
  }
  return bytes;
}
function encodeBase64(input, url = false) {
  if (Uint8Array.prototype.toBase64)
    return input.toBase64({ alphabet: url ? "base64url" : "base64", omitPadding: url });
  const CHUNK_SIZE = 32768, arr = [];
  for (let i = 0; i < input.length; i += CHUNK_SIZE)
    arr.push(String.fromCharCode.apply(null, input.subarray(i, i + CHUNK_SIZE)));
  const encoded = btoa(arr.join(""));
  return url ? encoded.replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_") : encoded;
}
function decodeBase64(encoded, url = false) {
  if (Uint8Array.fromBase64)
    return Uint8Array.fromBase64(encoded, { alphabet: url ? "base64url" : "base64" });
  if (url) {
    if (encoded.includes("+") || encoded.includes("/"))
      throw new TypeError("Invalid base64url");
    encoded = encoded.replace(/-/g, "+").replace(/_/g, "/");
  }
  const binary = atob(encoded), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++)
    bytes[i] = binary.charCodeAt(i);
  return bytes;
}

// node_modules/jose/dist/webapi/util/base64url.js
var invalid = "The input to be decoded is not correctly encoded.";
function decode(input) {
  try {
    return decodeBase64(typeof input == "string" ? input : decoder.decode(input), true);
  } catch (cause) {
    throw new TypeError(invalid, { cause });
  }
}
function encode2(input) {
  return encodeBase64(typeof input == "string" ? encoder.encode(input) : input, true);
}

// node_modules/jose/dist/webapi/util/errors.js
var errors_exports = {};
__export(errors_exports, {
  JOSEAlgNotAllowed: () => JOSEAlgNotAllowed,
  JOSEError: () => JOSEError,
  JOSENotSupported: () => JOSENotSupported,
  JWEDecryptionFailed: () => JWEDecryptionFailed,
  JWEInvalid: () => JWEInvalid,
  JWKInvalid: () => JWKInvalid,
  JWKSInvalid: () => JWKSInvalid,
  JWKSMultipleMatchingKeys: () => JWKSMultipleMatchingKeys,
  JWKSNoMatchingKey: () => JWKSNoMatchingKey,
  JWKSTimeout: () => JWKSTimeout,
  JWSInvalid: () => JWSInvalid,
  JWSSignatureVerificationFailed: () => JWSSignatureVerificationFailed,
  JWTClaimValidationFailed: () => JWTClaimValidationFailed,
  JWTExpired: () => JWTExpired,
  JWTInvalid: () => JWTInvalid
});
var JOSEError = class extends Error {
  static code = "ERR_JOSE_GENERIC";
  code = "ERR_JOSE_GENERIC";
  constructor(message2, options) {
    super(message2, options), this.name = this.constructor.name, Error.captureStackTrace?.(this, this.constructor);
  }
};
var JWTClaimValidationFailed = class extends JOSEError {
  static code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JWTExpired = class extends JOSEError {
  static code = "ERR_JWT_EXPIRED";
  code = "ERR_JWT_EXPIRED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JOSEAlgNotAllowed = class extends JOSEError {
  static code = "ERR_JOSE_ALG_NOT_ALLOWED";
  code = "ERR_JOSE_ALG_NOT_ALLOWED";
};
var JOSENotSupported = class extends JOSEError {
  static code = "ERR_JOSE_NOT_SUPPORTED";
  code = "ERR_JOSE_NOT_SUPPORTED";
};
var JWEDecryptionFailed = class extends JOSEError {
  static code = "ERR_JWE_DECRYPTION_FAILED";
  code = "ERR_JWE_DECRYPTION_FAILED";
  constructor(message2 = "decryption operation failed", options) {
    super(message2, options);
  }
};
var JWEInvalid = class extends JOSEError {
  static code = "ERR_JWE_INVALID";
  code = "ERR_JWE_INVALID";
};
var JWSInvalid = class extends JOSEError {
  static code = "ERR_JWS_INVALID";
  code = "ERR_JWS_INVALID";
};
var JWTInvalid = class extends JOSEError {
  static code = "ERR_JWT_INVALID";
  code = "ERR_JWT_INVALID";
};
var JWKInvalid = class extends JOSEError {
  static code = "ERR_JWK_INVALID";
  code = "ERR_JWK_INVALID";
};
var JWKSInvalid = class extends JOSEError {
  static code = "ERR_JWKS_INVALID";
  code = "ERR_JWKS_INVALID";
};
var JWKSNoMatchingKey = class extends JOSEError {
  static code = "ERR_JWKS_NO_MATCHING_KEY";
  code = "ERR_JWKS_NO_MATCHING_KEY";
  constructor(message2 = "no applicable key found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSMultipleMatchingKeys = class extends JOSEError {
  [Symbol.asyncIterator] = async function* () {
  };
  static code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  constructor(message2 = "multiple matching keys found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSTimeout = class extends JOSEError {
  static code = "ERR_JWKS_TIMEOUT";
  code = "ERR_JWKS_TIMEOUT";
  constructor(message2 = "request timed out", options) {
    super(message2, options);
  }
};
var JWSSignatureVerificationFailed = class extends JOSEError {
  static code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  constructor(message2 = "signature verification failed", options) {
    super(message2, options);
  }
};

// node_modules/jose/dist/webapi/lib/key_descriptor.js
function table(entries) {
  const out = { __proto__: null };
  for (const alg in entries)
    out[alg] = { ...entries[alg], alg };
  return out;
}

// node_modules/jose/dist/webapi/lib/jws_algorithms.js
var sig = [["verify"], ["sign"]];
function hmac(bits) {
  const subtle = { name: "HMAC", hash: `SHA-${bits}` };
  return { kty: ["oct"], secret: true, subtle, signing: subtle, usages: sig };
}
function rsa(bits, saltLength) {
  const subtle = { name: saltLength ? "RSA-PSS" : "RSASSA-PKCS1-v1_5", hash: `SHA-${bits}` };
  return {
    kty: ["RSA"],
    subtle,
    signing: saltLength ? { ...subtle, saltLength } : subtle,
    usages: sig,
    minRsaBits: 2048
  };
}
function ecdsa(crv, bits) {
  return {
    kty: ["EC"],
    crv,
    rawKeyFormats: ["raw"],
    subtle: { name: "ECDSA", namedCurve: crv },
    signing: { name: "ECDSA", hash: `SHA-${bits}` },
    usages: sig
  };
}
function eddsa() {
  const subtle = { name: "Ed25519" };
  return {
    kty: ["OKP"],
    crv: "Ed25519",
    rawKeyFormats: ["raw"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
function mldsa(parameterSet) {
  const subtle = { name: `ML-DSA-${parameterSet}` };
  return {
    kty: ["AKP"],
    rawKeyFormats: ["raw-public", "raw-seed"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
var JWS = table({
  HS256: hmac(256),
  HS384: hmac(384),
  HS512: hmac(512),
  RS256: rsa(256),
  RS384: rsa(384),
  RS512: rsa(512),
  PS256: rsa(256, 32),
  PS384: rsa(384, 48),
  PS512: rsa(512, 64),
  ES256: ecdsa("P-256", 256),
  ES384: ecdsa("P-384", 384),
  ES512: ecdsa("P-521", 512),
  EdDSA: eddsa(),
  Ed25519: eddsa(),
  "ML-DSA-44": mldsa(44),
  "ML-DSA-65": mldsa(65),
  "ML-DSA-87": mldsa(87)
});
function jwsAlgorithm(alg) {
  const entry = typeof alg == "string" ? JWS[alg] : void 0;
  if (!entry)
    throw new JOSENotSupported(`alg ${alg} is not supported either by JOSE or your javascript runtime`);
  return entry;
}

// node_modules/jose/dist/webapi/lib/validate.js
function isObject(input) {
  if (typeof input != "object" || input === null || Object.prototype.toString.call(input) !== "[object Object]")
    return false;
  const prototype = Object.getPrototypeOf(input);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
function isJwkSet(input) {
  return isObject(input) && Array.isArray(input.keys) && Array.from(input.keys).every(isObject);
}
function isDisjoint(...headers) {
  const parameters = /* @__PURE__ */ new Set();
  for (const header of headers)
    if (header)
      for (const parameter of Object.keys(header)) {
        if (parameters.has(parameter))
          return false;
        parameters.add(parameter);
      }
  return true;
}
function assertNotSet(value, name) {
  if (value !== void 0)
    throw new TypeError(`${name} can only be called once`);
}
function decodeBase64url(value, label, ErrorClass) {
  try {
    return decode(value);
  } catch (cause) {
    throw new ErrorClass(`Failed to base64url decode the ${label}`, { cause });
  }
}
function encodeAsciiMember(value, label, ErrorClass) {
  try {
    return encode(value);
  } catch (cause) {
    throw new ErrorClass(`The ${label} is not a valid base64url string`, { cause });
  }
}
function parseJoseHeader(encodedProtectedHeader, ErrorClass, message2) {
  let parsed;
  try {
    parsed = JSON.parse(strictDecoder.decode(decode(encodedProtectedHeader)));
  } catch (cause) {
    throw new ErrorClass(message2, { cause });
  }
  if (!isObject(parsed))
    throw new ErrorClass(message2);
  return parsed;
}
var JWS_RECOGNIZED = { __proto__: null, b64: true };
function validateAlgorithms(option, algorithms) {
  if (algorithms !== void 0 && (!Array.isArray(algorithms) || algorithms.some((s) => typeof s != "string")))
    throw new TypeError(`"${option}" option must be an array of strings`);
  return algorithms === void 0 ? void 0 : new Set(algorithms);
}
function validateCritDuplicates(Err, protectedHeader) {
  const { crit } = protectedHeader ?? {};
  if (Array.isArray(crit) && new Set(crit).size !== crit.length)
    throw new Err('"crit" (Critical) Header Parameter MUST NOT contain duplicate values');
}
function validateCrit(Err, recognizedDefault, recognizedOption, protectedHeader, joseHeader) {
  if (joseHeader.crit !== void 0 && protectedHeader?.crit === void 0)
    throw new Err('"crit" (Critical) Header Parameter MUST be integrity protected');
  if (!protectedHeader || protectedHeader.crit === void 0)
    return [];
  if (!Array.isArray(protectedHeader.crit) || protectedHeader.crit.length === 0 || protectedHeader.crit.some((input) => typeof input != "string" || input.length === 0))
    throw new Err('"crit" (Critical) Header Parameter MUST be an array of non-empty strings when present');
  const recognized = recognizedOption === void 0 ? recognizedDefault : { __proto__: null, ...recognizedOption, ...recognizedDefault };
  for (const parameter of protectedHeader.crit) {
    if (!(parameter in recognized))
      throw new JOSENotSupported(`Extension Header Parameter "${parameter}" is not recognized`);
    if (!Object.hasOwn(joseHeader, parameter) || joseHeader[parameter] === void 0)
      throw new Err(`Extension Header Parameter "${parameter}" is missing`);
    if (recognized[parameter] && (!Object.hasOwn(protectedHeader, parameter) || protectedHeader[parameter] === void 0))
      throw new Err(`Extension Header Parameter "${parameter}" MUST be integrity protected`);
  }
  return protectedHeader.crit;
}
function validateB64(protectedHeader, extensions) {
  if (extensions.includes("b64")) {
    const b64 = protectedHeader.b64;
    if (typeof b64 != "boolean")
      throw new JWSInvalid('The "b64" (base64url-encode payload) Header Parameter must be a boolean');
    return b64;
  }
  return true;
}
function serializeJoseHeader(Err, header) {
  let serialized, parsed;
  try {
    serialized = JSON.stringify(header), parsed = JSON.parse(serialized);
  } catch (cause) {
    throw new Err("JOSE Header is not valid JSON", { cause });
  }
  if (!isObject(parsed))
    throw new Err("JOSE Header is not a JSON object");
  return [parsed, serialized];
}

// node_modules/jose/dist/webapi/lib/key.js
var tag = (key) => key[Symbol.toStringTag];
var jwkMatchesOp = (entry, key, usage) => {
  const { alg } = entry;
  if (key.use !== void 0) {
    const expected = usage === "sign" || usage === "verify" ? "sig" : "enc";
    if (key.use !== expected)
      throw new TypeError(`Invalid key for this operation, its "use" must be "${expected}" when present`);
  }
  if (key.kty === "AKP" && key.alg === void 0)
    throw new TypeError('missing "alg" (Algorithm) Parameter value');
  if (key.alg !== void 0 && key.alg !== alg)
    throw new TypeError(`Invalid key for this operation, its "alg" must be "${alg}" when present`);
  if (Array.isArray(key.key_ops)) {
    const expectedKeyOp = usage === "encrypt" || usage === "decrypt" ? entry.ops?.[usage === "encrypt" ? 0 : 1] : usage;
    if (expectedKeyOp && !key.key_ops.includes(expectedKeyOp))
      throw new TypeError(`Invalid key for this operation, its "key_ops" must include "${expectedKeyOp}" when present`);
  }
};
async function prepareKey(entry, key, usage) {
  const { alg, secret } = entry, requiresPrivateKey = usage === "decrypt" || usage === "sign";
  if (secret && key instanceof Uint8Array)
    return key;
  let normalized, keyObject;
  if (isObject(key)) {
    if (normalized = normalizeJwk(key), typeof normalized.kty != "string")
      throw invalidKeyType(alg, key, secret);
    if (!(secret ? normalized.kty === "oct" && typeof normalized.k == "string" : normalized.kty !== "oct" && (requiresPrivateKey ? normalized.kty === "AKP" && typeof normalized.priv == "string" || typeof normalized.d == "string" : normalized.d === void 0 && normalized.priv === void 0)))
      throw new TypeError(secret ? 'JSON Web Key for symmetric algorithms must have JWK "kty" (Key Type) equal to "oct" and the JWK "k" (Key Value) present' : `JSON Web Key for this operation must be a ${requiresPrivateKey ? "private" : "public"} JWK`);
    if (jwkMatchesOp(entry, normalized, usage), normalized.kty === "oct")
      return decode(normalized.k);
    if (!Object.isFrozen(key)) {
      const { key_ops } = key;
      Array.isArray(key_ops) && Object.freeze(key_ops), Object.freeze(key);
    }
  } else {
    if (!isKeyLike(key))
      throw invalidKeyType(alg, key, secret);
    const expectedType = secret ? "secret" : requiresPrivateKey ? "private" : "public";
    if (key.type !== expectedType && (secret || ["secret", "public", "private"].includes(key.type)))
      throw new TypeError(`${tag(key)} instances must be of type "${expectedType}" for the ${alg} algorithm`);
    if (isCryptoKey(key))
      return key;
    if (keyObject = key, keyObject.type === "secret")
      return keyObject.export();
  }
  cache ||= /* @__PURE__ */ new WeakMap();
  const cacheKey = key;
  let cached = cache.get(cacheKey);
  if (cached?.[alg])
    return cached[alg];
  if (cached || cache.set(cacheKey, cached = {}), keyObject && typeof keyObject.toCryptoKey == "function") {
    const isPublic = keyObject.type === "public", crv = nist[keyObject.asymmetricKeyDetails?.namedCurve], params = entry.resolve?.({ crv, asymmetricKeyType: keyObject.asymmetricKeyType }) ?? entry.subtle;
    return cached[alg] = keyObject.toCryptoKey(params, isPublic, entry.usages[isPublic ? 0 : 1]);
  }
  return normalized ??= keyObject.export({ format: "jwk" }), normalized.alg = alg, cached[alg] = await jwkToKey(entry, normalized);
}
var cache;
var nist = {
  __proto__: null,
  prime256v1: "P-256",
  secp384r1: "P-384",
  secp521r1: "P-521"
};
var isCryptoKey = (key) => {
  if (key?.[Symbol.toStringTag] === "CryptoKey")
    return true;
  try {
    return key instanceof CryptoKey;
  } catch {
    return false;
  }
};
var isKeyObject = (key) => key?.[Symbol.toStringTag] === "KeyObject";
var isKeyLike = (key) => isCryptoKey(key) || isKeyObject(key);
function message(msg, actual, ...types) {
  if (types.length > 2) {
    const last = types.pop();
    msg += `one of type ${types.join(", ")}, or ${last}.`;
  } else types.length === 2 ? msg += `one of type ${types[0]} or ${types[1]}.` : msg += `of type ${types[0]}.`;
  return actual == null ? msg += ` Received ${actual}` : typeof actual == "function" && actual.name ? msg += ` Received function ${actual.name}` : typeof actual == "object" && actual != null && actual.constructor?.name && (msg += ` Received an instance of ${actual.constructor.name}`), msg;
}
function invalidKeyType(alg, actual, secret) {
  const types = ["CryptoKey", "KeyObject", "JSON Web Key"];
  return secret && types.push("Uint8Array"), new TypeError(message(`Key for the ${alg} algorithm must be `, actual, ...types));
}
var unusable = (name, prop = "algorithm.name") => new TypeError(`CryptoKey does not support this operation, its ${prop} must be ${name}`);
function checkUsage(key, usage) {
  if (usage && !key.usages.includes(usage))
    throw new TypeError(`CryptoKey does not support this operation, its usages must include ${usage}.`);
}
function checkModulusLength(alg, key) {
  const { modulusLength } = key.algorithm;
  if (typeof modulusLength != "number" || modulusLength < 2048)
    throw new TypeError(`${alg} requires key modulusLength to be 2048 bits or larger`);
}
function checkCryptoKey(key, expected, usage) {
  const algorithm = key.algorithm;
  if (algorithm.name !== expected.name)
    throw unusable(expected.name);
  if (expected.hash && algorithm.hash?.name !== expected.hash)
    throw unusable(expected.hash, "algorithm.hash");
  if (expected.namedCurve && algorithm.namedCurve !== expected.namedCurve)
    throw unusable(expected.namedCurve, "algorithm.namedCurve");
  if (expected.length !== void 0 && algorithm.length !== expected.length)
    throw unusable(expected.length, "algorithm.length");
  checkUsage(key, usage);
}
function snapshotJwk(jwk) {
  return { __proto__: null, ...jwk };
}
function normalizeJwk(jwk) {
  const normalized = snapshotJwk(jwk);
  if (normalized.ext !== void 0 && typeof normalized.ext != "boolean")
    throw new TypeError('"ext" (Extractable) Parameter must be a boolean');
  if (normalized.key_ops !== void 0) {
    const value = normalized.key_ops, keyOps = Array.isArray(value) ? [...value] : void 0;
    if (!keyOps || keyOps.some((operation) => typeof operation != "string") || new Set(keyOps).size !== keyOps.length)
      throw new TypeError('"key_ops" (Key Operations) Parameter must be an array of unique strings');
    normalized.key_ops = keyOps;
  }
  return normalized;
}
async function jwkToKey(entry, jwk, extractable) {
  if (!entry.kty.includes(jwk.kty))
    throw new JOSENotSupported('Invalid or unsupported JWK "alg" (Algorithm) Parameter value');
  const algorithm = entry.resolve?.({ kty: jwk.kty, crv: jwk.crv }) ?? entry.subtle, isPrivate = !!(jwk.d || jwk.priv), keyData = { ...jwk, ext: extractable ?? jwk.ext };
  return keyData.kty !== "AKP" && delete keyData.alg, delete keyData.use, crypto.subtle.importKey("jwk", keyData, algorithm, keyData.ext ?? !isPrivate, jwk.key_ops ?? entry.usages[isPrivate ? 1 : 0]);
}
async function rawKey(key, expected, usage, extractable = false) {
  return key instanceof Uint8Array && (key = await crypto.subtle.importKey("raw", key, expected, extractable, [usage])), checkCryptoKey(key, expected, usage), key;
}

// node_modules/jose/dist/webapi/lib/jws_sign.js
async function createSignature(input, key, rejectUnencoded) {
  let [payload, protectedHeader, unprotectedHeader, crit] = input, encodedProtectedHeader = "";
  if (protectedHeader !== void 0) {
    const normalized = serializeJoseHeader(JWSInvalid, protectedHeader);
    protectedHeader = normalized[0], encodedProtectedHeader = encode2(normalized[1]);
  }
  if (unprotectedHeader !== void 0 && (unprotectedHeader = serializeJoseHeader(JWSInvalid, unprotectedHeader)[0]), !protectedHeader && !unprotectedHeader)
    throw new JWSInvalid("either setProtectedHeader or setUnprotectedHeader must be called before #sign()");
  if (!isDisjoint(protectedHeader, unprotectedHeader))
    throw new JWSInvalid("JWS Protected and JWS Unprotected Header Parameter names must be disjoint");
  const joseHeader = { ...protectedHeader, ...unprotectedHeader };
  validateCritDuplicates(JWSInvalid, protectedHeader);
  const b64 = validateB64(protectedHeader, validateCrit(JWSInvalid, JWS_RECOGNIZED, crit, protectedHeader, joseHeader));
  b64 || rejectUnencoded?.();
  const { alg } = joseHeader;
  if (typeof alg != "string" || !alg)
    throw new JWSInvalid('JWS "alg" (Algorithm) Header Parameter missing or invalid');
  const entry = jwsAlgorithm(alg);
  let encodedPayload = "", signingPayload = payload, signingInput;
  if (b64) {
    const encodedPayloadCache = input[4];
    encodedPayloadCache ? (encodedPayload = encodedPayloadCache[0] ??= encode2(payload), signingPayload = encodedPayloadCache[1] ??= encode(encodedPayload)) : (encodedPayload = encode2(payload), signingInput = encoder.encode(`${encodedProtectedHeader}.${encodedPayload}`));
  }
  signingInput ??= concat(encode(encodedProtectedHeader), encode("."), signingPayload);
  const signingKey = await rawKey(await prepareKey(entry, key, "sign"), entry.subtle, "sign");
  entry.minRsaBits && checkModulusLength(entry.alg, signingKey);
  const jws = {
    signature: encode2(new Uint8Array(await crypto.subtle.sign(entry.signing, signingKey, signingInput))),
    payload: encodedPayload
  };
  return protectedHeader && (jws.protected = encodedProtectedHeader), unprotectedHeader && (jws.header = unprotectedHeader), [jws, b64];
}
async function createCompactSignature(payload, protectedHeader, crit, key, rejectUnencoded) {
  const [jws] = await createSignature([payload, protectedHeader, void 0, crit], key, rejectUnencoded);
  return `${jws.protected}.${jws.payload}.${jws.signature}`;
}

// node_modules/jose/dist/webapi/lib/jwt_claims_set.js
var epoch = (date) => Math.floor(date.getTime() / 1e3);
var multipliers = {
  s: 1,
  m: 60,
  h: 3600,
  d: 86400,
  w: 604800,
  y: 31557600
};
var REGEX = /^(\+|\-)? ?(\d+|\d+\.\d+) ?(seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)(?: (ago|from now))?$/i;
var checkFailed = "check_failed";
function invalidDuration() {
  throw new TypeError("Invalid time period format");
}
function secs(str) {
  typeof str != "string" && invalidDuration();
  const matched = REGEX.exec(str);
  (!matched || matched[4] && matched[1]) && invalidDuration();
  const value = parseFloat(matched[2]), durationSeconds = Math.round(value * multipliers[matched[3][0].toLowerCase()]);
  return Number.isFinite(durationSeconds) || invalidDuration(), matched[1] === "-" || matched[4]?.toLowerCase() === "ago" ? -durationSeconds : durationSeconds;
}
function validateInput(label, input) {
  if (!Number.isFinite(input))
    throw new TypeError(`Invalid ${label} input`);
  return input;
}
function validateStringClaim(claim, value) {
  if (typeof value != "string")
    throw new TypeError(`"${claim}" claim must be a string`);
}
function validateAudienceClaim(value) {
  if (typeof value != "string" && (!Array.isArray(value) || Array.from(value).some((member) => typeof member != "string")))
    throw new TypeError('"aud" claim must be a string or an array of strings');
}
function numericDate(value, label) {
  return typeof value == "number" ? validateInput(label, value) : value instanceof Date ? validateInput(label, epoch(value)) : epoch(/* @__PURE__ */ new Date()) + secs(value);
}
var normalizeTyp = (value) => {
  const normalized = value.toLowerCase();
  return value.includes("/") ? normalized : `application/${normalized}`;
};
var checkAudiencePresence = (audPayload, audOption) => {
  if (typeof audOption == "string")
    audOption = [audOption];
  else if (!Array.isArray(audOption))
    return false;
  return typeof audPayload == "string" ? audOption.includes(audPayload) : Array.isArray(audPayload) ? audOption.some((aud) => typeof aud == "string" && audPayload.includes(aud)) : false;
};
function validateNumericDate(claimsSet, claim, required = false) {
  const value = claimsSet[claim];
  if (!(value === void 0 && !required)) {
    if (typeof value != "number")
      throw new JWTClaimValidationFailed(`"${claim}" claim must be a number`, claimsSet, claim, "invalid");
    return value;
  }
}
function unexpectedClaim(claimsSet, claim) {
  throw new JWTClaimValidationFailed(`unexpected "${claim}" claim value`, claimsSet, claim, checkFailed);
}
function validateClaimsSet(protectedHeader, claimsSetBytes, options = {}) {
  let claimsSet;
  try {
    claimsSet = JSON.parse(strictDecoder.decode(claimsSetBytes));
  } catch (cause) {
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object", { cause });
  }
  if (!isObject(claimsSet))
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object");
  const { typ } = options;
  if (typ !== void 0 && (typeof protectedHeader.typ != "string" || normalizeTyp(protectedHeader.typ) !== normalizeTyp(typ)))
    throw new JWTClaimValidationFailed('unexpected "typ" JWT header value', claimsSet, "typ", checkFailed);
  const { requiredClaims = [], issuer, subject, audience, maxTokenAge } = options, presenceCheck = [...requiredClaims];
  maxTokenAge !== void 0 && presenceCheck.push("iat"), audience !== void 0 && presenceCheck.push("aud"), subject !== void 0 && presenceCheck.push("sub"), issuer !== void 0 && presenceCheck.push("iss");
  for (const claim of new Set(presenceCheck.reverse()))
    if (!Object.hasOwn(claimsSet, claim))
      throw new JWTClaimValidationFailed(`missing required "${claim}" claim`, claimsSet, claim, "missing");
  issuer !== void 0 && !(Array.isArray(issuer) ? issuer : [issuer]).includes(claimsSet.iss) && unexpectedClaim(claimsSet, "iss"), subject !== void 0 && claimsSet.sub !== subject && unexpectedClaim(claimsSet, "sub"), audience !== void 0 && !checkAudiencePresence(claimsSet.aud, audience) && unexpectedClaim(claimsSet, "aud");
  const { clockTolerance } = options;
  let tolerance = 0;
  if (typeof clockTolerance == "string")
    tolerance = secs(clockTolerance);
  else if (clockTolerance !== void 0) {
    if (typeof clockTolerance != "number")
      throw new TypeError("Invalid clockTolerance option type");
    tolerance = clockTolerance;
  }
  if (validateInput("clockTolerance option", tolerance), tolerance < 0)
    throw new TypeError("Invalid clockTolerance option input");
  const { currentDate } = options, now = validateInput("currentDate option", epoch(currentDate === void 0 ? /* @__PURE__ */ new Date() : currentDate)), iat = validateNumericDate(claimsSet, "iat", maxTokenAge !== void 0), nbf = validateNumericDate(claimsSet, "nbf");
  if (nbf !== void 0 && nbf > now + tolerance)
    throw new JWTClaimValidationFailed('"nbf" claim timestamp check failed', claimsSet, "nbf", checkFailed);
  const exp = validateNumericDate(claimsSet, "exp");
  if (exp !== void 0 && exp <= now - tolerance)
    throw new JWTExpired('"exp" claim timestamp check failed', claimsSet, "exp", checkFailed);
  if (maxTokenAge !== void 0) {
    const age = now - iat, max = validateInput("maxTokenAge option", typeof maxTokenAge == "number" ? maxTokenAge : secs(maxTokenAge));
    if (max < 0)
      throw new TypeError("Invalid maxTokenAge option input");
    if (age - tolerance > max)
      throw new JWTExpired('"iat" claim timestamp check failed (too far in the past)', claimsSet, "iat", checkFailed);
    if (age < -tolerance)
      throw new JWTClaimValidationFailed('"iat" claim timestamp check failed (it should be in the past)', claimsSet, "iat", checkFailed);
  }
  return claimsSet;
}
var producerClaimsSets;
function producerClaimsSet(producer) {
  return producerClaimsSets.get(producer);
}
function jwtClaimsSetBytes(producer) {
  const claimsSet = producerClaimsSet(producer);
  for (const claim of ["iat", "nbf", "exp"]) {
    const value = claimsSet[claim];
    if (typeof value == "number" && !Number.isFinite(value))
      throw new TypeError(`"${claim}" claim must be a finite number`);
  }
  return encoder.encode(JSON.stringify(claimsSet));
}
var JWTClaimsBuilder = class {
  constructor(claimsSet = {}) {
    if (!isObject(claimsSet))
      throw new TypeError("JWT Claims Set MUST be an object");
    (producerClaimsSets ||= /* @__PURE__ */ new WeakMap()).set(this, structuredClone(claimsSet));
  }
  setIssuer(value) {
    return validateStringClaim("iss", value), producerClaimsSet(this).iss = value, this;
  }
  setSubject(value) {
    return validateStringClaim("sub", value), producerClaimsSet(this).sub = value, this;
  }
  setAudience(value) {
    return validateAudienceClaim(value), producerClaimsSet(this).aud = value, this;
  }
  setJti(value) {
    return validateStringClaim("jti", value), producerClaimsSet(this).jti = value, this;
  }
  setNotBefore(value) {
    return producerClaimsSet(this).nbf = numericDate(value, "setNotBefore"), this;
  }
  setExpirationTime(value) {
    return producerClaimsSet(this).exp = numericDate(value, "setExpirationTime"), this;
  }
  setIssuedAt(value) {
    const claimsSet = producerClaimsSet(this);
    return value === void 0 ? claimsSet.iat = epoch(/* @__PURE__ */ new Date()) : typeof value == "string" ? claimsSet.iat = validateInput("setIssuedAt", epoch(/* @__PURE__ */ new Date()) + secs(value)) : claimsSet.iat = numericDate(value, "setIssuedAt"), this;
  }
};

// node_modules/jose/dist/webapi/jwt/sign.js
var SignJWT_base = JWTClaimsBuilder;
var SignJWT = class extends SignJWT_base {
  #protectedHeader;
  setProtectedHeader(protectedHeader) {
    return assertNotSet(this.#protectedHeader, "setProtectedHeader"), this.#protectedHeader = protectedHeader, this;
  }
  async sign(key, options) {
    return createCompactSignature(jwtClaimsSetBytes(this), this.#protectedHeader, options?.crit, key, () => {
      throw new JWTInvalid("JWTs MUST NOT use unencoded payload");
    });
  }
};

// src/github/client/app-access.ts
var WORKER_PERMISSIONS = {
  actions: "write",
  checks: "read",
  contents: "write",
  issues: "write",
  metadata: "read",
  pull_requests: "write",
  statuses: "read"
};
function appCredentials(appId, key, now) {
  return {
    refused: () => void 0,
    token() {
      const seconds = Math.floor(now() / 1e3);
      const claims = { iss: appId, iat: seconds - 60, exp: seconds + 480 };
      return new SignJWT(claims).setProtectedHeader({ alg: "RS256" }).sign(key);
    }
  };
}
function readKey(pem) {
  try {
    return createPrivateKey(pem.replaceAll("\\n", "\n"));
  } catch {
    return void 0;
  }
}
var installationSchema = object({ id: number(), suspended_at: string().nullish() });
async function findInstallation(app, owner, repo) {
  return (await app.find("GET /repos/{owner}/{repo}/installation", { owner, repo }, installationSchema))?.id;
}
async function listInstallations(app) {
  const all = await app.list("GET /app/installations", {}, installationSchema);
  return all.filter(({ suspended_at }) => !suspended_at).map(({ id }) => id);
}
var repositorySchema = object({
  id: number(),
  name: string(),
  owner: object({ login: string() }),
  archived: boolean().optional()
});
async function listRepositories(installation) {
  const all = await installation.list("GET /installation/repositories", {}, repositorySchema, "repositories");
  return all.filter(({ archived }) => !archived).map(({ id, name, owner }) => ({ id, owner: owner.login, repo: name }));
}
async function mintToken(app, installation_id, scope) {
  const route = "POST /app/installations/{installation_id}/access_tokens";
  const shape = object({ token: string(), expires_at: string() });
  const made = await app.call(route, { installation_id, ...scope }, shape, { repeatable: true });
  return { token: made.token, expiresAt: Date.parse(made.expires_at) };
}
function revokeToken(holder) {
  return holder.write("DELETE /installation/token", {});
}
function workerMint(app, appId, owner, repo) {
  let installation;
  return async () => {
    try {
      const route = "GET /repos/{owner}/{repo}/installation";
      installation ??= (await app.call(route, { owner, repo }, installationSchema)).id;
      return await mintToken(app, installation, { repositories: [repo], permissions: WORKER_PERMISSIONS });
    } catch (error) {
      const advice = {
        401: "Check that `app-id` and `private-key` belong to the same App.",
        404: `Install the App on ${owner}/${repo}.`,
        422: `Give the App these permissions: ${Object.entries(WORKER_PERMISSIONS).map((entry) => entry.join(": ")).join(", ")}.`
      };
      throw new Error(
        `GitHub gave no token for App ${appId}. ${advice[statusOf(error) ?? 0] ?? ""} (${errorMessage(error)})`
      );
    }
  };
}

// src/github/client/clock.ts
var ServerClock = class {
  #offset = 0;
  now = () => Date.now() + this.#offset;
  observe(dateHeader) {
    const offset = Date.parse(dateHeader ?? "") - Date.now();
    if (Math.abs(offset - this.#offset) > 2e3) this.#offset = offset;
  }
};

// src/github/client/credentials.ts
var RENEW_EARLY_MS = 5 * 6e4;
var USABLE_MS = 3e4;
function fixedToken(token) {
  return { token: async () => token, refused: () => void 0 };
}
function renewedTokens(mint, now) {
  let held;
  let minting;
  async function renew() {
    try {
      held = await mint();
    } catch (error) {
      if (!held || held.expiresAt - now() < USABLE_MS) throw error;
    }
    return held.token;
  }
  return {
    async token() {
      if (held && held.expiresAt - now() > RENEW_EARLY_MS) return held.token;
      minting ??= renew().finally(() => {
        minting = void 0;
      });
      return minting;
    },
    refused(token) {
      if (held?.token === token) held = void 0;
    }
  };
}

// src/github/client/connect.ts
function serverOf(environment) {
  const serverUrl = environment.GITHUB_SERVER_URL?.replace(/\/$/, "") || "https://github.com";
  const apiUrl = environment.GITHUB_API_URL || (serverUrl === "https://github.com" ? "https://api.github.com" : `${serverUrl}/api/v3`);
  return { apiUrl, graphqlUrl: environment.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, "")}/graphql`, serverUrl };
}
function clientFor(Client, { apiUrl, graphqlUrl }) {
  const clock = new ServerClock();
  const octokit = new Client({ baseUrl: apiUrl, userAgent: "ralph" });
  return {
    open: (credentials, repository) => new Api({ octokit, graphqlUrl, credentials, clock, repository }),
    now: clock.now
  };
}
function connect(Client, address, signIn, onToken) {
  const { owner, repo } = address;
  const { open, now } = clientFor(Client, address);
  const tokens = [];
  const renewed = (mint) => renewedTokens(async () => {
    const minted = await mint();
    onToken(minted.token);
    tokens.push(minted);
    return minted;
  }, now);
  const withKey = (appId, pem) => {
    const key = readKey(pem);
    if (!key)
      throw new Error("The input `private-key` is not a private key. Store the App\u2019s whole .pem file in the secret.");
    return renewed(workerMint(open(appCredentials(appId, key, now)), appId, owner, repo));
  };
  const credentialsFor = () => {
    if ("token" in signIn) return fixedToken(signIn.token);
    return "mint" in signIn ? renewed(signIn.mint) : withKey(signIn.appId, signIn.privateKey);
  };
  const credentials = credentialsFor();
  return {
    ...openGitHub({ api: open(credentials, { owner, repo }), owner, repo }, address.serverUrl, credentials),
    async signOut() {
      const valid = tokens.splice(0).filter(({ expiresAt }) => expiresAt > now());
      await Promise.all(valid.map(({ token }) => revokeToken(open(fixedToken(token))).catch(ignoreStatus(401))));
    }
  };
}
function openGitHub(repository, serverUrl, credentials) {
  const url = `${serverUrl}/${repository.owner}/${repository.repo}`;
  return { ...repository, url, credentials, controlRef: new ControlRef(repository), now: () => repository.api.now() };
}

export {
  readFileAt,
  readBlob,
  readSharedFile,
  readRef,
  listRefs,
  deleteRef,
  hasAncestor,
  possibleCommanders,
  messagesOn,
  wordsOf,
  asksForWork,
  EMPTY_INBOX,
  isUnread,
  applyMessages,
  takeFor,
  asksToPlan,
  textsOf,
  isStillWanted,
  depthOf,
  inStackOrder,
  RECORD_VERSION,
  recordSchema,
  endingOf,
  isAsFinished,
  isPlainUpdate,
  planOf,
  startsOnBaseBranch,
  startOf,
  shownDocument,
  readRecord,
  holdsOn,
  releasableHolds,
  changesSinceJudged,
  bearsOnMerging,
  planTitle,
  titleOf,
  hasOwnTitle,
  retitled,
  checksTitle,
  usualTypeOf,
  readingOf,
  ciOverdueAt,
  BUTTONS,
  withClick,
  isLatest,
  clickMarker,
  clickCommentsOn,
  clickMessages,
  baseViewOf,
  baseHealthOf,
  planAfter,
  interpretForPlan,
  TRIAGE_BATCH,
  TRIAGE_AT,
  CONCERNS,
  overlaps,
  computeStatus,
  heardIn,
  mustStop,
  readinessOf,
  holdsOf,
  holdFactsOf,
  objectors,
  inboxOf,
  awaitedInput,
  retryWhenChanged,
  currentPull,
  STAGES,
  waitsForBlockers,
  stageOf,
  OUTCOMES_KEPT,
  planKey,
  tryTogether,
  SCORE_DAYS,
  SCORES_KEPT,
  recentScores,
  withReverts,
  scorecardOf,
  START_FAILURE_WAIT_MS,
  withoutOldEntries,
  withJobEnded,
  decoder,
  concat,
  encode,
  JOSEError,
  JOSEAlgNotAllowed,
  JOSENotSupported,
  JWSInvalid,
  JWTInvalid,
  JWKSInvalid,
  JWKSNoMatchingKey,
  JWKSMultipleMatchingKeys,
  JWKSTimeout,
  JWSSignatureVerificationFailed,
  errors_exports,
  JWS,
  jwsAlgorithm,
  isJwkSet,
  isDisjoint,
  decodeBase64url,
  encodeAsciiMember,
  parseJoseHeader,
  JWS_RECOGNIZED,
  validateAlgorithms,
  validateCrit,
  validateB64,
  prepareKey,
  checkModulusLength,
  snapshotJwk,
  jwkToKey,
  rawKey,
  validateClaimsSet,
  WORKER_PERMISSIONS,
  appCredentials,
  readKey,
  findInstallation,
  listInstallations,
  listRepositories,
  mintToken,
  renewedTokens,
  serverOf,
  clientFor,
  connect,
  openGitHub
};
