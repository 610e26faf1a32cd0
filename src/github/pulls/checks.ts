import * as z from 'zod';
import { CHECK_NAME, storyOfCheck } from '../../story/pull-request/check-run.ts';
import type { Check, CiFacts, RequiredCheck, WorkflowRun } from '../../story/pull-request/ci.ts';
import type { Repository } from '../client/api.ts';
import { readRules } from '../repo/rules.ts';

const id = z.object({ id: z.number() }).nullish();
const progress = { status: z.string().nullable(), conclusion: z.string().nullable() };

const output = z.object({ title: z.string().nullable(), summary: z.string().nullable(), text: z.string().nullable() });

const checkRunSchema = z
  .object({
    id: z.number(),
    external_id: z.string().nullish(),
    output,
    name: z.string(),
    ...progress,
    html_url: z.string().nullable(),
    check_suite: id,
    app: id,
  })
  .transform(
    (run): Check => ({
      name: run.name,
      result: resultOf(run),
      url: run.html_url ?? undefined,
      suite: run.check_suite?.id,
      app: run.app?.id,
      id: run.id,
      summary: [run.output.title, run.output.summary, run.output.text].filter(Boolean).join('\n'),
      own: run.name === CHECK_NAME && storyOfCheck(run.external_id) !== undefined,
    }),
  );

const statusSchema = z
  .object({
    context: z.string(),
    state: z.string(),
    target_url: z.string().nullable(),
    description: z.string().nullable(),
  })
  .transform(
    ({ context, state, target_url, description }): Check => ({
      name: context,
      result: state === 'pending' ? undefined : state,
      url: target_url ?? undefined,
      suite: undefined,
      app: undefined,
      id: undefined,
      summary: description ?? '',
    }),
  );

const runSchema = z
  .object({
    id: z.number(),
    name: z.string().nullish(),
    path: z.string(),
    run_attempt: z.number().default(1),
    event: z.string(),
    ...progress,
    check_suite_id: z.number().optional(),
    html_url: z.string(),
  })
  .transform(
    (run): WorkflowRun => ({
      id: run.id,
      attempt: run.run_attempt,
      name: run.name ?? run.path,
      path: run.path.replace(/@.*$/, ''),
      event: run.event,
      suite: run.check_suite_id,
      result: resultOf(run),
      url: run.html_url,
    }),
  );

function resultOf({ status, conclusion }: { status: string | null; conclusion: string | null }): string | undefined {
  if (status === 'action_required') return status;
  return status === 'completed' ? (conclusion ?? undefined) : undefined;
}

/** A run that is held for approval has no check runs, so workflow runs are read as well. */
export async function readChecks(github: Repository, sha: string): Promise<Omit<CiFacts, 'required'>> {
  const { api } = github;
  const [checks, states, runs] = await Promise.all([
    api.list(
      'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
      { ref: sha, filter: 'latest' },
      checkRunSchema,
      'check_runs',
    ),
    api.list('GET /repos/{owner}/{repo}/commits/{ref}/status', { ref: sha }, statusSchema, 'statuses'),
    readRuns(github, sha),
  ]);
  return { checks: [...checks, ...states], runs };
}

export function readRuns(github: Repository, head_sha: string): Promise<WorkflowRun[]> {
  return github.api.list('GET /repos/{owner}/{repo}/actions/runs', { head_sha }, runSchema, 'workflow_runs');
}

const branchChecks = z.object({
  contexts: z.array(z.string()).default([]),
  checks: z.array(z.object({ context: z.string(), app_id: z.number().nullable() })).default([]),
});
const branchSchema = z.object({ protection: z.object({ required_status_checks: branchChecks.optional() }).optional() });

/** From rulesets and from the branch's summary of classic protection. The protection route itself needs an admin. */
export async function readRequiredChecks(github: Repository, branch: string): Promise<RequiredCheck[]> {
  const [rules, summary] = await Promise.all([
    readRules(github, branch),
    github.api.call('GET /repos/{owner}/{repo}/branches/{branch}', { branch }, branchSchema),
  ]);
  const fromRules = rules.flatMap((rule) => rule.parameters.required_status_checks ?? []);
  const classic = summary.protection?.required_status_checks;
  const app = (value: number | null | undefined): number | undefined => (value && value > 0 ? value : undefined);
  return [
    ...fromRules.map((check) => ({ name: check.context, app: app(check.integration_id) })),
    ...(classic?.checks.length
      ? classic.checks.map((check) => ({ name: check.context, app: app(check.app_id) }))
      : (classic?.contexts ?? []).map((name) => ({ name, app: undefined }))),
  ];
}
