import * as z from 'zod';
import { CHECK_NAME, storyOfCheck } from '../../story/pull-request/check-run.ts';
import type { Check, CiFacts, Failure, RequiredCheck, WorkflowRun } from '../../story/pull-request/ci.ts';
import type { Repository } from '../client/api.ts';
import { ACTIONS_BOT } from '../issues/comments.ts';
import { readRules } from '../repo/rules.ts';

/** The events that run CI on a commit of the base branch. */
const BASE_EVENTS = ['push', 'merge_group', 'dynamic'];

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
    created_at: z.string().transform(Date.parse),
    actor: z.object({ login: z.string() }).nullish(),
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
      createdAt: run.created_at,
      unannounced: run.actor?.login === ACTIONS_BOT,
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
  const [checks, states, runs] = await Promise.all([
    readCheckRuns(github, sha),
    readStatuses(github, sha),
    readRuns(github, sha),
  ]);
  return { checks: [...checks, ...states], runs };
}

export function readRuns(github: Repository, head_sha: string, event?: string): Promise<WorkflowRun[]> {
  return github.api.list('GET /repos/{owner}/{repo}/actions/runs', { head_sha, event }, runSchema, 'workflow_runs');
}

/**
 * What a commit of the base branch has of the kinds of these failures. Every run of Ralph's own workflow is on such a
 * commit too, and GitHub lists only the last 1,000 runs and check suites, so nothing is listed whole.
 */
export async function readBaseChecks(
  github: Repository,
  sha: string,
  failures: readonly Failure[],
): Promise<Omit<CiFacts, 'required'>> {
  const events = failures.some(({ run }) => run) ? BASE_EVENTS : [];
  const runs = (await Promise.all(events.map((event) => readRuns(github, sha, event)))).flat();
  const ofApps = failures.filter(({ check, run }) => check?.id !== undefined && !run);
  const checks = await Promise.all([
    ...runs.filter(({ result }) => result !== 'success' && result !== 'skipped').map((run) => readJobs(github, run)),
    ...ofApps.map(({ name }) => readCheckRuns(github, sha, name)),
    readStatuses(github, sha),
  ]);
  return { checks: checks.flat(), runs };
}

/** The workflow runs and statuses of a commit of the base branch, without their jobs. */
export async function readBaseRuns(github: Repository, sha: string): Promise<Omit<CiFacts, 'required'>> {
  const [checks, ...runs] = await Promise.all([
    readStatuses(github, sha),
    readRuns(github, sha, 'push'),
    readRuns(github, sha, 'merge_group'),
  ]);
  return { checks, runs: runs.flat() };
}

function readCheckRuns(github: Repository, ref: string, check_name?: string): Promise<Check[]> {
  const route = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
  return github.api.list(route, { ref, check_name, filter: 'latest' }, checkRunSchema, 'check_runs');
}

function readStatuses(github: Repository, ref: string): Promise<Check[]> {
  return github.api.list('GET /repos/{owner}/{repo}/commits/{ref}/status', { ref }, statusSchema, 'statuses');
}

async function readJobs(github: Repository, { id, attempt, suite, url }: WorkflowRun): Promise<Check[]> {
  const route = 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs';
  const shape = z.object({ id: z.number(), name: z.string(), ...progress });
  const jobs = await github.api.list(route, { run_id: id, attempt_number: attempt }, shape, 'jobs');
  return jobs.map((job) => ({
    id: job.id,
    name: job.name,
    result: resultOf(job),
    url,
    suite,
    app: undefined,
    summary: '',
  }));
}

const branchChecks = z.object({
  contexts: z.array(z.string()).default([]),
  checks: z.array(z.object({ context: z.string(), app_id: z.number().nullable() })).default([]),
});
const branchSchema = z.object({
  /** By either kind of rule. */
  protected: z.boolean(),
  protection: z.object({ required_status_checks: branchChecks.optional() }).optional(),
});

/** From rulesets and from the branch's summary of classic protection. The protection route itself needs an admin. */
export async function readRequiredChecks(github: Repository, branch: string): Promise<RequiredCheck[]> {
  const summary = await github.api.call('GET /repos/{owner}/{repo}/branches/{branch}', { branch }, branchSchema);
  const rules = summary.protected ? await readRules(github, branch) : [];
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
