import { basename } from 'node:path';
import picomatch from 'picomatch';
import { ralphSteps } from '../../config/workflows/parse.ts';
import { SAMPLE_BRANCH } from '../../config/workflows/triggers.ts';
import { denialOf, statusOf } from '../../github/client/api.ts';
import { readChecks, readRequiredChecks } from '../../github/pulls/checks.ts';
import { readFileAt } from '../../github/repo/files.ts';
import { readRef } from '../../github/repo/refs.ts';
import { type Rule, readBypassingApps, readProtections, readRules } from '../../github/repo/rules.ts';
import {
  type ActionsPolicy,
  type Features,
  isPublished,
  mayActionsCreatePulls,
  readActionsPolicy,
  readDefaultPermissions,
  readFeatures,
  readNamed,
  readPermission,
  readWorkflowState,
} from '../../github/repo/settings.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import type { RequiredCheck } from '../../story/pull-request/ci.ts';
import { errorMessage } from '../../text/strings.ts';
import { type Project, WORKFLOW_PATH } from '../project.ts';
import { ACTION_NAME, ACTION_PLACEHOLDER } from '../workflows/ralph-workflow.ts';
import { type Maybe, Unknown } from './finding.ts';

/** `bypassedBy` are the Apps that may push past it. */
export type BranchRule = Rule & { source: string; bypassedBy: Maybe<number[]> };

/** The rules for a story's branch, and for the base. */
interface Rules {
  story: BranchRule[];
  base: BranchRule[];
}

/** What GitHub says about the repository. Each fact is read alone, since a token may be refused any of them. */
export interface Hosting {
  owner: string | undefined;
  permission: Maybe<string>;
  features: Maybe<Features>;
  actions: Maybe<ActionsPolicy>;
  actionsMayCreatePulls: Maybe<boolean>;
  /** `read` or `write`, for a job that names no permissions. */
  defaultPermissions: Maybe<string>;
  /** Whether each action that the workflow takes for Ralph exists. */
  published: Map<string, Maybe<boolean>>;
  workflowState: Maybe<string | undefined>;
  /** Of the workflow that calls it on a schedule. */
  scheduleState: Maybe<string | undefined>;
  /** The workflow on the default branch. Empty when it is not there. */
  workflowText: Maybe<string>;
  secrets: Maybe<Map<string, string>>;
  variables: Maybe<Map<string, string>>;
  rulesets: Maybe<Rules>;
  protection: Maybe<Rules>;
  required: Maybe<RequiredCheck[]>;
  /** The checks on the base's last commit. `external` ones come from outside Actions. */
  reported: Maybe<{ name: string; external: boolean }[]>;
  /** Git cannot hold a branch `ralph` beside branches under `ralph/`. */
  hasRalphBranch: Maybe<boolean>;
}

const ADMIN = "an administrator's token";

export async function readHosting(context: Maybe<RepoContext>, project: Project, base: string): Promise<Hosting> {
  const ask = async <T>(needs: string, read: (context: RepoContext) => Promise<T>): Promise<Maybe<T>> =>
    context instanceof Unknown ? context : read(context).catch((error: unknown) => refusal(error, needs));
  const path = project.own?.path ?? WORKFLOW_PATH;
  const schedulePath = project.schedule?.path ?? '';
  const permission = await ask('write access', ({ github, overview }) => readPermission(github, overview.viewer.login));
  const published: Hosting['published'] = new Map();
  const unseen = new Unknown('Its repository does not exist, or this token cannot see it. Check the spelling.');
  for (const { uses } of project.own ? ralphSteps(project.own) : []) {
    if (published.has(uses) || uses === ACTION_PLACEHOLDER || !ACTION_NAME.test(uses)) continue;
    published.set(uses, (await ask('access to its repository', ({ github }) => isPublished(github, uses))) ?? unseen);
  }
  return {
    owner: context instanceof Unknown ? undefined : context.github.owner,
    permission,
    features: await ask('read access', ({ github }) => readFeatures(github)),
    actions: await ask(ADMIN, ({ github }) => readActionsPolicy(github)),
    actionsMayCreatePulls: await ask(ADMIN, ({ github }) => mayActionsCreatePulls(github)),
    defaultPermissions: await ask(ADMIN, ({ github }) => readDefaultPermissions(github)),
    published,
    workflowState: await ask('access to Actions', ({ github }) => readWorkflowState(github, basename(path))),
    scheduleState:
      project.schedule &&
      (await ask('access to Actions', ({ github }) => readWorkflowState(github, basename(schedulePath)))),
    workflowText: await ask('read access', ({ github, overview }) => readFileAt(github, overview.commit, path)),
    secrets: await ask('a token that may list secrets', ({ github }) => readNamed(github, 'secrets')),
    variables: await ask('a token that may list variables', ({ github }) => readNamed(github, 'variables')),
    rulesets: await ask('read access', (known) => rulesets(known, base)),
    // Anyone else may be given an empty list, which would pass for no rules.
    protection: await ask(ADMIN, async (known) =>
      permission === 'admin' ? protection(known, base) : new Unknown(`It takes ${ADMIN}.`),
    ),
    required: await ask('read access', ({ github }) => readRequiredChecks(github, base)),
    reported: await ask('access to checks, statuses and Actions', async ({ github, base: { commit } }) => {
      const { checks, runs } = await readChecks(github, commit);
      const isActions = (suite: number | undefined): boolean => runs.some((run) => suite && run.suite === suite);
      return checks.map(({ name, suite }) => ({ name, external: !isActions(suite) }));
    }),
    hasRalphBranch: await ask('read access', async ({ github }) => !!(await readRef(github, 'refs/heads/ralph'))),
  };
}

function refusal(error: unknown, needs: string): Unknown {
  // GitHub answers 404 where a 403 would give something away.
  if (denialOf(error) !== undefined || statusOf(error) === 404) return new Unknown(`It takes ${needs}.`);
  return new Unknown(`The request to GitHub failed: ${errorMessage(error)}`);
}

async function rulesets({ github }: RepoContext, base: string): Promise<Rules> {
  const [story, onBase] = await Promise.all([readRules(github, SAMPLE_BRANCH), readRules(github, base)]);
  const hidden = new Unknown(`Seeing who may bypass a ruleset takes ${ADMIN}.`);
  const bypassing = new Map<number | undefined, number[] | undefined>();
  for (const id of new Set([...story, ...onBase].flatMap(({ ruleset_id }) => ruleset_id ?? [])))
    bypassing.set(id, await readBypassingApps(github, id).catch(() => undefined));
  const described = (rule: Rule): BranchRule => ({
    ...rule,
    source: rule.ruleset_id === undefined ? 'A ruleset' : `Ruleset ${rule.ruleset_id}`,
    bypassedBy: bypassing.get(rule.ruleset_id) ?? hidden,
  });
  return { story: story.map(described), base: onBase.map(described) };
}

async function protection({ github }: RepoContext, base: string): Promise<Rules> {
  const all = await readProtections(github);
  const rulesFor = (branch: string): BranchRule[] => {
    // Only one applies: the one that names the branch, or else the oldest that matches.
    const applied =
      all.find(({ pattern }) => pattern === branch) ??
      all.find(({ pattern }) => picomatch.isMatch(branch, pattern.replace(/\*\*(?!\/)/g, '*')));
    const source = `The branch protection rule "${applied?.pattern}"`;
    const bypassedBy = new Unknown('Ralph does not read whom a branch protection rule exempts.');
    return applied?.rules.map((rule) => ({ ...rule, source, bypassedBy })) ?? [];
  };
  return { story: rulesFor(SAMPLE_BRANCH), base: rulesFor(base) };
}
