import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { stringify } from 'yaml';
import * as z from 'zod';
import { readChecks } from '../../src/github/pulls/checks.ts';
import { readJobLog } from '../../src/github/pulls/failures.ts';
import { readFileAt } from '../../src/github/repo/files.ts';
import type { WorkflowRun } from '../../src/story/pull-request/ci.ts';
import { messageOf, type Probe, type Result, resultSchema, same, Untried } from './probe.ts';
import { jobProbes, SHARED_PROBES } from './probes.ts';
import { branchPrefix, type Site } from './site.ts';

// A job's token exists only in a job. So the base branch carries a workflow, which its own push starts.

const JOB_PATH = '.github/workflows/ralph-smoke.yml';
const CHECKOUT = 'actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1';

async function bundledJob(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('job.ts', import.meta.url))],
    bundle: true,
    write: false,
    minify: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: {
      js: "import{createRequire as smokeRequire}from'node:module';const require=smokeRequire(import.meta.url);",
    },
  });
  return outputFiles[0]?.text ?? '';
}

/** The job has the permissions that Ralph's own workflow asks for. */
export function workflowFiles(id: string, base: string, user: string): Record<string, string> {
  const job = {
    'runs-on': 'ubuntu-latest',
    'timeout-minutes': 15,
    permissions: {
      actions: 'write',
      checks: 'read',
      statuses: 'read',
      contents: 'write',
      issues: 'write',
      'pull-requests': 'write',
    },
    steps: [
      { uses: CHECKOUT, with: { 'persist-credentials': false } },
      { run: 'node job.mjs', env: { GITHUB_TOKEN: `\${{ github.token }}`, SMOKE_ID: id, SMOKE_USER: user } },
    ],
  };
  const ci = { 'runs-on': 'ubuntu-latest', steps: [{ run: 'echo passed' }] };
  const workflow = (name: string, event: string, jobs: object): string =>
    stringify({ name, on: { [event]: { branches: [base] } }, permissions: {}, jobs });
  return {
    [JOB_PATH]: workflow('Ralph smoke test', 'push', { probes: job }),
    '.github/workflows/ralph-smoke-ci.yml': workflow('Ralph smoke test CI', 'pull_request', { ci }),
  };
}

/** Pushes the base. Returns why no job will start, if this token may not push workflows. */
export async function pushBase(site: Site, user: string): Promise<string | undefined> {
  const ref = `refs/heads/${site.base}`;
  const files = { 'job.mjs': await bundledJob(), ...workflowFiles(site.setting.id, site.base, user) };
  try {
    await site.create(ref, await site.commit(undefined, files));
    return undefined;
  } catch (error) {
    if (!/refusing to allow/.test(messageOf(error))) throw error;
    await site.create(ref, await site.commit(undefined, { 'README.md': 'Made by the smoke test of Ralph.\n' }));
    return 'Your token may not push workflows. `gh auth refresh --scopes workflow` lets it.';
  }
}

/** The job's run, once it has ended. Throws Untried when `seconds` have passed. */
function endedRun(site: Site, commit: string, seconds: number): Promise<WorkflowRun> {
  return site.eventually(async () => {
    const run = (await readChecks(site.github, commit)).runs.find(({ path }) => path === JOB_PATH);
    if (run?.result) return run;
    throw new Untried(run ? `The job had not ended after ${seconds} s.` : 'No job started. Are Actions enabled?');
  }, seconds);
}

/** What the job found. `obstacle` is why there is no job. */
export async function jobResults(site: Site, seconds: number, obstacle: string | undefined): Promise<Result[]> {
  try {
    if (obstacle) throw new Untried(obstacle);
    const run = await endedRun(site, await site.start(), seconds);
    const commit = await site.head(`refs/heads/${branchPrefix(site.setting.id)}/results`);
    if (!commit)
      throw new Untried(`The job ended as ${run.result} with no results. ${(await jobLog(site))?.slice(-1500) ?? ''}`);
    return z.array(resultSchema).parse(JSON.parse(await readFileAt(site.github, commit, 'results.json')));
  } catch (error) {
    site.setting.signal.throwIfAborted();
    return jobProbes({}).map(({ claim }) => ({ claim, as: 'job', verdict: 'unchecked', detail: messageOf(error) }));
  }
}

async function jobLog(site: Site): Promise<string | undefined> {
  const { checks } = await readChecks(site.github, await site.start());
  const check = checks.find(({ name, result }) => name === 'probes' && result);
  if (check?.id === undefined) throw new Untried('No job has ended.');
  return readJobLog(site.github, check.id);
}

export const JOB_LOG: Probe = {
  claim: "A check run's id is its job's, and leads to the job's log",
  async check(site) {
    await jobLog(site);
    const isTheLog = async (): Promise<boolean | undefined> =>
      (await jobLog(site))?.includes(SHARED_PROBES[0]?.claim ?? '');
    await site.eventually(async () => same('Whether the log has what the job printed', await isTheLog(), true), 30);
  },
};
