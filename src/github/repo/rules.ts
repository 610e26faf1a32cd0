import * as z from 'zod';
import { denialOf, type Repository } from '../client/api.ts';
import { connection, PAGE, readPages } from '../client/paging.ts';

const ruleSchema = z.object({
  type: z.string(),
  ruleset_id: z.number().optional(),
  parameters: z
    .object({
      required_status_checks: z.array(z.object({ context: z.string(), integration_id: z.number().nullish() })),
      allowed_merge_methods: z.array(z.string()),
      operator: z.string(),
      pattern: z.string(),
      negate: z.boolean(),
    })
    .partial()
    .default({}),
});

export type Rule = z.infer<typeof ruleSchema>;

/** What the active rulesets say about a branch, which need not exist. */
export function readRules(github: Repository, branch: string): Promise<Rule[]> {
  return github.api
    .list('GET /repos/{owner}/{repo}/rules/branches/{branch}', { branch }, ruleSchema)
    .catch((error: unknown) => {
      // Private repositories on the free plan have no rulesets, and say so with a 403.
      if (/upgrade to/i.test(denialOf(error) ?? '')) return [];
      throw error;
    });
}

/** The ids of the Apps that may push past a ruleset. Undefined for a token that may not edit it. */
export async function readBypassingApps(github: Repository, ruleset_id: number): Promise<number[] | undefined> {
  const actor = z.object({
    actor_id: z.number().nullish(),
    actor_type: z.string(),
    bypass_mode: z.string().optional(),
  });
  const { bypass_actors } = await github.api.call(
    'GET /repos/{owner}/{repo}/rulesets/{ruleset_id}',
    { ruleset_id },
    z.object({ bypass_actors: z.array(actor).optional() }),
  );
  return bypass_actors?.flatMap(({ actor_id, actor_type, bypass_mode }) =>
    actor_type === 'Integration' && bypass_mode !== 'pull_request' ? (actor_id ?? []) : [],
  );
}

/** The switches of classic protection, and the rule of a ruleset that does the same. */
const CLASSIC = {
  lockBranch: 'update',
  restrictsPushes: 'restricted_pushes',
  requiresApprovingReviews: 'pull_request',
  requiresStatusChecks: 'required_status_checks',
  requiresCommitSignatures: 'required_signatures',
  requiresLinearHistory: 'required_linear_history',
};
const PROTECTIONS = `query Protections($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    branchProtectionRules(first: 100, after: $after) { ${PAGE} nodes { pattern ${Object.keys(CLASSIC).join(' ')} } }
  }
}`;

/** Classic branch protection, oldest first. Only an administrator is shown it. */
export async function readProtections(github: Repository): Promise<{ pattern: string; rules: Rule[] }[]> {
  const branchProtectionRules = connection(z.looseObject({ pattern: z.string() }));
  const shape = z.object({ repository: z.object({ branchProtectionRules }) });
  const pages = await readPages(github, { query: PROTECTIONS, variables: {}, shape }, (page) => ({
    after: page.repository.branchProtectionRules,
  }));
  return pages
    .flatMap((page) => page.repository.branchProtectionRules.nodes)
    .map((node) => ({
      pattern: node.pattern,
      rules: Object.entries(CLASSIC).flatMap(([flag, type]) => (node[flag] === true ? { type, parameters: {} } : [])),
    }));
}
