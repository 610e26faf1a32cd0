import * as z from 'zod';
import { ignoreStatus, type Repository } from '../client/api.ts';

// A repository's settings. Most need more access than Ralph has on a runner, and are read with a person's token.

const REPO = 'GET /repos/{owner}/{repo}';

/** GitHub leaves the merge methods out for a token that cannot write. */
const featuresSchema = z.object({
  archived: z.boolean(),
  has_issues: z.boolean(),
  has_pull_requests: z.boolean().optional(),
  allow_merge_commit: z.boolean().optional(),
  allow_squash_merge: z.boolean().optional(),
  allow_rebase_merge: z.boolean().optional(),
});
const policySchema = z.object({
  enabled: z.boolean(),
  allowed_actions: z.string().default('all'),
  sha_pinning_required: z.boolean().default(false),
});
const selectedSchema = z.object({
  github_owned_allowed: z.boolean().default(false),
  verified_allowed: z.boolean().default(false),
  patterns_allowed: z.array(z.string()).default([]),
});

export type Features = z.infer<typeof featuresSchema>;
export type ActionsPolicy = z.infer<typeof policySchema> & { selected: z.infer<typeof selectedSchema> | undefined };

export function readFeatures(github: Repository): Promise<Features> {
  return github.api.call(REPO, {}, featuresSchema);
}

/** `admin`, `write`, `read` or `none`. */
export async function readPermission(github: Repository, username: string): Promise<string> {
  const route = `${REPO}/collaborators/{username}/permission`;
  return (await github.api.call(route, { username }, z.object({ permission: z.string() }))).permission;
}

export async function readActionsPolicy(github: Repository): Promise<ActionsPolicy> {
  const policy = await github.api.call(`${REPO}/actions/permissions`, {}, policySchema);
  if (policy.allowed_actions !== 'selected') return { ...policy, selected: undefined };
  const route = `${REPO}/actions/permissions/selected-actions`;
  return { ...policy, selected: await github.api.call(route, {}, selectedSchema) };
}

/** One switch covers both creating and approving, though its name in the API has only the second. */
export async function mayActionsCreatePulls(github: Repository): Promise<boolean> {
  const shape = z.object({ can_approve_pull_request_reviews: z.boolean() });
  const found = await github.api.call(`${REPO}/actions/permissions/workflow`, {}, shape);
  return found.can_approve_pull_request_reviews;
}

/** What the token of a job with no `permissions` may do: `read` or `write`. */
export async function readDefaultPermissions(github: Repository): Promise<string> {
  const shape = z.object({ default_workflow_permissions: z.string() });
  const found = await github.api.call(`${REPO}/actions/permissions/workflow`, {}, shape);
  return found.default_workflow_permissions;
}

/** Whether `owner/repo[/folder]@ref` names an action. Undefined when the token can see no such repository. */
export async function isPublished(github: Repository, action: string): Promise<boolean | undefined> {
  const [place = '', ref] = action.split('@');
  const [owner, repo, ...folder] = place.split('/');
  const exists = async (route: string, more = {}): Promise<boolean> =>
    (await github.api.find(route, { owner, repo, ...more }, z.object({}))) !== undefined;
  for (const name of ['action.yml', 'action.yaml'])
    if (await exists(`${REPO}/contents/{+path}`, { path: [...folder, name].join('/'), ref })) return true;
  return (await exists(REPO)) ? false : undefined;
}

/** `active`, or how it came to be disabled. Undefined when GitHub has no such workflow. */
export async function readWorkflowState(github: Repository, workflow_id: string): Promise<string | undefined> {
  const route = `${REPO}/actions/workflows/{workflow_id}`;
  return (await github.api.find(route, { workflow_id }, z.object({ state: z.string() })))?.state;
}

/** The secrets or variables that workflows can use, by name. A secret's value is never sent, and reads as empty. */
export async function readNamed(github: Repository, kind: 'secrets' | 'variables'): Promise<Map<string, string>> {
  const item = z.object({ name: z.string(), value: z.string().default('') });
  const [shared = [], own] = await Promise.all([
    // A person's repository has no organisation to ask.
    github.api.list(`${REPO}/actions/organization-${kind}`, {}, item, kind).catch(ignoreStatus(404, 422)),
    github.api.list(`${REPO}/actions/${kind}`, {}, item, kind),
  ]);
  return new Map([...shared, ...own].map(({ name, value }) => [name.toUpperCase(), value]));
}

export async function readIdentity(github: Repository): Promise<{ id: number; defaultBranch: string }> {
  const shape = z.object({ id: z.number(), default_branch: z.string() });
  const { id, default_branch } = await github.api.call(REPO, { owner: github.owner, repo: github.repo }, shape);
  return { id, defaultBranch: default_branch };
}
