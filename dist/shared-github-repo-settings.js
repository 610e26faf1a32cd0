import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  ignoreStatus
} from "./shared-config-parse-read-file.js";
import {
  array,
  boolean,
  number,
  object,
  string
} from "./shared-text-invisible.js";

// src/github/repo/settings.ts
var REPO = "GET /repos/{owner}/{repo}";
var featuresSchema = object({
  archived: boolean(),
  has_issues: boolean(),
  has_pull_requests: boolean().optional(),
  allow_merge_commit: boolean().optional(),
  allow_squash_merge: boolean().optional(),
  allow_rebase_merge: boolean().optional()
});
var policySchema = object({
  enabled: boolean(),
  allowed_actions: string().default("all"),
  sha_pinning_required: boolean().default(false)
});
var selectedSchema = object({
  github_owned_allowed: boolean().default(false),
  verified_allowed: boolean().default(false),
  patterns_allowed: array(string()).default([])
});
function readFeatures(github) {
  return github.api.call(REPO, {}, featuresSchema);
}
async function readPermission(github, username) {
  const route = `${REPO}/collaborators/{username}/permission`;
  return (await github.api.call(route, { username }, object({ permission: string() }))).permission;
}
async function readActionsPolicy(github) {
  const policy = await github.api.call(`${REPO}/actions/permissions`, {}, policySchema);
  if (policy.allowed_actions !== "selected") return { ...policy, selected: void 0 };
  const route = `${REPO}/actions/permissions/selected-actions`;
  return { ...policy, selected: await github.api.call(route, {}, selectedSchema) };
}
async function mayActionsCreatePulls(github) {
  const shape = object({ can_approve_pull_request_reviews: boolean() });
  const found = await github.api.call(`${REPO}/actions/permissions/workflow`, {}, shape);
  return found.can_approve_pull_request_reviews;
}
async function readDefaultPermissions(github) {
  const shape = object({ default_workflow_permissions: string() });
  const found = await github.api.call(`${REPO}/actions/permissions/workflow`, {}, shape);
  return found.default_workflow_permissions;
}
async function isPublished(github, action) {
  const [place = "", ref] = action.split("@");
  const [owner, repo, ...folder] = place.split("/");
  const exists = async (route, more = {}) => await github.api.find(route, { owner, repo, ...more }, object({})) !== void 0;
  for (const name of ["action.yml", "action.yaml"])
    if (await exists(`${REPO}/contents/{+path}`, { path: [...folder, name].join("/"), ref })) return true;
  return await exists(REPO) ? false : void 0;
}
async function readWorkflowState(github, workflow_id) {
  const route = `${REPO}/actions/workflows/{workflow_id}`;
  return (await github.api.find(route, { workflow_id }, object({ state: string() })))?.state;
}
async function readNamed(github, kind) {
  const item = object({ name: string(), value: string().default("") });
  const [shared = [], own] = await Promise.all([
    // A person's repository has no organisation to ask.
    github.api.list(`${REPO}/actions/organization-${kind}`, {}, item, kind).catch(ignoreStatus(404, 422)),
    github.api.list(`${REPO}/actions/${kind}`, {}, item, kind)
  ]);
  return new Map([...shared, ...own].map(({ name, value }) => [name.toUpperCase(), value]));
}
async function readIdentity(github) {
  const shape = object({ id: number(), default_branch: string() });
  const { id, default_branch } = await github.api.call(REPO, { owner: github.owner, repo: github.repo }, shape);
  return { id, defaultBranch: default_branch };
}

export {
  readFeatures,
  readPermission,
  readActionsPolicy,
  mayActionsCreatePulls,
  readDefaultPermissions,
  isPublished,
  readWorkflowState,
  readNamed,
  readIdentity
};
