import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  MARKER_START,
  mayHoldCommand,
  storyOfBranch
} from "./shared-loop-gates-base-check.js";
import {
  isStatusLabel,
  isStoryLabel,
  statusLabel
} from "./shared-story-labels.js";
import {
  array,
  literal,
  number,
  object,
  string
} from "./shared-text-invisible.js";

// src/route/target.ts
var label = object({ name: string() });
var branchOf = object({ head_branch: string().nullish() });
var written = object({
  body: string().nullish(),
  state: string().optional(),
  user: object({ type: string().optional(), login: string().optional() }).nullish()
});
var payloadSchema = object({
  action: string(),
  label,
  issue: object({ number: number(), labels: array(label).default([]) }),
  pull_request: object({
    number: number().optional(),
    head: object({ ref: string() }).optional(),
    user: written.shape.user
  }),
  comment: written,
  review: written,
  workflow_run: branchOf,
  check_suite: branchOf,
  check_run: object({ check_suite: branchOf }),
  branches: array(label),
  state: string()
}).partial();
var NOTHING = { kind: "nothing" };
var SWEEP = { kind: "sweep" };
function targetOf(event, json) {
  if (event === "schedule" || event === "workflow_dispatch") return SWEEP;
  const payload = payloadSchema.safeParse(json).data ?? {};
  const { action, issue } = payload;
  const finished = action === "completed";
  switch (event) {
    case "issues": {
      const concerned = action === "labeled" || action === "unlabeled" ? isStoryLabel(payload.label?.name ?? "") : issue?.labels.some(({ name }) => isStoryLabel(name) || isStatusLabel(name));
      const matters = ["labeled", "unlabeled", "opened", "edited", "closed", "reopened"].includes(action ?? "");
      return issue && matters && concerned ? { kind: "story", story: issue.number } : NOTHING;
    }
    case "workflow_run":
      return finished ? onHead(payload.workflow_run?.head_branch) : NOTHING;
    case "check_suite":
      return finished ? onHead(payload.check_suite?.head_branch) : NOTHING;
    case "check_run":
      return finished ? onHead(payload.check_run?.check_suite.head_branch) : NOTHING;
    case "status":
      if (payload.state === "pending") return NOTHING;
      return payload.branches ? onBranch(payload.branches.find(({ name }) => storyOfBranch(name))?.name) : SWEEP;
    case "pull_request":
      return ["closed", "reopened", "ready_for_review"].includes(action ?? "") ? onBranch(payload.pull_request?.head?.ref) : NOTHING;
    case "issue_comment": {
      const awaited = issue?.labels.some(({ name }) => name.toLowerCase() === statusLabel("needs-human"));
      const body = action === "created" ? personsWords(payload.comment) : void 0;
      return issue && body !== void 0 && (awaited || mayHoldCommand(body)) ? { kind: "story", story: issue.number } : NOTHING;
    }
    case "pull_request_review":
    case "pull_request_review_comment": {
      const { pull_request: pull, review } = payload;
      const body = action === "submitted" || action === "created" ? personsWords(payload.comment ?? review) : void 0;
      if (pull?.number && mayHoldCommand(body ?? "")) return { kind: "story", story: pull.number };
      const isOwn = review?.user?.type === "Bot" ? review.user.login === pull?.user?.login : body === void 0;
      return review && action === "submitted" && !isOwn ? onBranch(pull?.head?.ref) : NOTHING;
    }
    default:
      return NOTHING;
  }
}
function announcedLabel(event, json) {
  const { action, label: label2 } = payloadSchema.safeParse(json).data ?? {};
  return event === "issues" && label2 && isStoryLabel(label2.name) ? { label: label2.name, added: action === "labeled" } : void 0;
}
function followsWorker(event, json) {
  const byBot = object({ sender: object({ type: literal("Bot") }) });
  return event === "workflow_dispatch" && byBot.safeParse(json).success;
}
function personsWords(comment) {
  const body = comment?.body ?? "";
  return comment?.user?.type === "Bot" || body.startsWith(MARKER_START) ? void 0 : body;
}
function onHead(head) {
  const pull = /^refs\/pull\/([1-9]\d{0,8})\/head$/.exec(head ?? "")?.[1];
  return pull === void 0 ? onBranch(head) : { kind: "story", story: Number(pull) };
}
function onBranch(branch) {
  const story = storyOfBranch(branch ?? "");
  return story === void 0 ? NOTHING : { kind: "story", story };
}

export {
  targetOf,
  announcedLabel,
  followsWorker
};
