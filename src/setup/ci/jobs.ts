import { posix } from 'node:path';
import type { Folder } from '../../config/detect/folder.ts';
import type { Filter, Workflow } from '../../config/workflows/parse.ts';
import { matchesFilter, SAMPLE_BRANCH, storyEvents } from '../../config/workflows/triggers.ts';
import { type Contexts, holds, interpolate, interpolateAll, resolve, UNKNOWN } from './expressions.ts';
import { chooseEntries, expandMatrix, type MatrixEntry, otherVersions, taskOf } from './matrix.ts';
import { jobContext, onLocalhost, readServices, type Service } from './services.ts';
import { type CiStep, flattenSteps, RUNNER_TEMP, WORKSPACE } from './steps.ts';
import { inputValues, type JobSyntax, type WorkflowSyntax, workflowSchema } from './syntax.ts';

const AGENT_SETUP = /\/copilot-setup-steps\.ya?ml$/;
const USUAL_BASES = ['main', 'master', 'develop', 'trunk'];
const SOURCE_FILE =
  /^(?!\.|docs?\/|website\/|examples?\/|bench).*\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|scala|cs|fs|rb|php|c|cc|cpp|h|swift|exs?|dart|sh)$/;
const MAX_CALL_DEPTH = 3;

/** A job of the repository's CI as it would run on Linux, for one entry of its matrix. */
export interface CiJob {
  /** Such as `ci.yml, job "test"`. */
  source: string;
  /** Its id and its name. */
  title: string;
  workflowTitle: string;
  /** It is there to prepare a machine for a coding agent, and checks nothing. */
  onlyPrepares: boolean;
  runsOn: string;
  /** The workflow of another repository that it runs in place of steps. */
  calls?: string | undefined;
  /** The image of the container that it runs in. */
  image: string | undefined;
  env: Record<string, string>;
  /** The names of the variables that the job itself sets, and not its workflow. */
  ownVariables: string[];
  /** Undefined when they cannot be started without a secret. */
  services: Record<string, Service> | undefined;
  steps: CiStep[];
}

export type System = 'linux' | 'macos';

interface Call {
  workflow: Workflow;
  /** The events that may start it, as `github` contexts. */
  events: object[];
  inputs: object;
  depth: number;
}

/** The jobs that would run on a story's pull request into `base`, after those of `copilot-setup-steps.yml`. */
export async function readJobs(
  root: Folder,
  workflows: readonly Workflow[],
  base: string | undefined,
  system: System,
): Promise<CiJob[]> {
  const bases = [...(base ? [base] : []), ...USUAL_BASES];
  const jobs: CiJob[] = [];

  async function visit({ workflow, events, inputs, depth }: Call): Promise<void> {
    const syntax = workflowSchema.parse(JSON.parse(workflow.json));
    const given = inputValues(syntax.on?.workflow_call.inputs ?? {}, inputs);
    for (const [id, job] of inRunningOrder(syntax.jobs)) {
      const github = events.find((event) => holds(job.if, { github: event, inputs: given }) !== false);
      // An environment is for deploying, or for secrets that need approval.
      if (!github || (job.environment && !AGENT_SETUP.test(workflow.path))) continue;
      for (const contexts of entriesOn(system, job, { github, inputs: given })) {
        const called = workflows.find(({ path }) => `./${path}` === job.uses);
        const passed = Object.entries(job.with).map(([name, value]) => [name, resolve(value, contexts) ?? UNKNOWN]);
        if (!called) jobs.push(await readJob(root, { workflow, syntax, id, job }, contexts));
        else if (depth < MAX_CALL_DEPTH)
          await visit({ workflow: called, events: [github], inputs: Object.fromEntries(passed), depth: depth + 1 });
      }
    }
  }

  const agentFirst = workflows.toSorted((a, b) => Number(AGENT_SETUP.test(b.path)) - Number(AGENT_SETUP.test(a.path)));
  for (const workflow of agentFirst) {
    const names = AGENT_SETUP.test(workflow.path) ? ['pull_request'] : checkingEvents(workflow, bases, root);
    await visit({ workflow, events: names.map((name) => githubContext(name, bases[0])), inputs: {}, depth: 0 });
  }
  return jobs;
}

/** `pull_request_target` is left out: it runs the base's code, for labels and greetings. */
function checkingEvents(workflow: Workflow, bases: readonly string[], root: Folder): string[] {
  const events = new Set(bases.flatMap((base) => storyEvents(workflow, base)));
  return ['pull_request', 'push'].filter((name) => events.has(name) && watchesSource(workflow.on[name], root));
}

function watchesSource(filter: Filter | undefined, root: Folder): boolean {
  const { paths } = filter ?? {};
  return !paths || root.paths.some((path) => SOURCE_FILE.test(path) && matchesFilter(paths, path));
}

function githubContext(name: string, base: string | undefined): object {
  const user = { login: 'ralph', type: 'Bot' };
  const pull_request = {
    draft: false,
    merged: false,
    labels: [],
    user,
    head: { ref: SAMPLE_BRANCH },
    base: { ref: base },
  };
  const shared = { event_name: name, actor: user.login, workspace: WORKSPACE };
  if (name === 'push') return { ...shared, ref: `refs/heads/${SAMPLE_BRANCH}`, ref_name: SAMPLE_BRANCH, event: {} };
  const event = { action: 'synchronize', pull_request, inputs: [], label: [] };
  return {
    ...shared,
    ref: 'refs/pull/1/merge',
    ref_name: '1/merge',
    ref_type: 'branch',
    head_ref: SAMPLE_BRANCH,
    event,
  };
}

/** As written, but each after those that it needs. */
function inRunningOrder(jobs: Record<string, JobSyntax>): [string, JobSyntax][] {
  const ordered = new Map<string, JobSyntax>();
  const entered = new Set<string>();
  const add = (id: string): void => {
    const job = jobs[id];
    if (!job || entered.has(id)) return;
    entered.add(id);
    job.needs.forEach(add);
    ordered.set(id, job);
  };
  Object.keys(jobs).forEach(add);
  return [...ordered];
}

/** The contexts of the matrix entries to learn from. None when the job never has to pass on that system. */
function entriesOn(system: System, job: JobSyntax, outer: Contexts): Contexts[] {
  // Ralph runs the commands on Linux, wherever CI does.
  const runner = { os: 'Linux', arch: 'X64', temp: RUNNER_TEMP };
  const contextsOf = (matrix: MatrixEntry | undefined): Contexts => ({ ...outer, runner, matrix });
  const mustPass = (matrix: MatrixEntry | undefined): boolean => {
    const mayFail = job['continue-on-error'] !== '' && holds(job['continue-on-error'], contextsOf(matrix)) === true;
    const labels = job.uses ? JSON.stringify(matrix ?? '') : runsOn(job, contextsOf(matrix));
    return !mayFail && !/windows/i.test(labels) && /macos|osx|darwin/i.test(labels) === (system === 'macos');
  };
  const entries = expandMatrix(job.strategy?.matrix, outer);
  if (!entries) return mustPass(undefined) ? [contextsOf(undefined)] : [];
  return chooseEntries(entries.filter(mustPass)).map(contextsOf);
}

function runsOn(job: JobSyntax, contexts: Contexts): string {
  const written = job['runs-on'];
  return typeof written === 'string'
    ? String(resolve(written, contexts))
    : interpolate(JSON.stringify(written ?? ''), contexts);
}

async function readJob(
  root: Folder,
  { workflow, syntax, id, job }: { workflow: Workflow; syntax: WorkflowSyntax; id: string; job: JobSyntax },
  outer: Contexts,
): Promise<CiJob> {
  const workflowEnv = interpolateAll(syntax.env, outer);
  const image = job.container && interpolate(job.container.image, outer);
  const ownEnv = interpolateAll({ ...job.container?.env, ...job.env }, { ...outer, env: workflowEnv });
  const services = readServices(job.services, { ...outer, env: { ...workflowEnv, ...ownEnv } });
  const hosts = image ? Object.keys(job.services) : [];
  const env = onLocalhost({ ...workflowEnv, ...ownEnv }, hosts);
  const contexts = { ...outer, env, job: jobContext(services ?? {}) };
  const steps = await flattenSteps(root, job.steps, {
    otherEntries: otherVersions(expandMatrix(job.strategy?.matrix, outer) ?? [], outer.matrix),
    contexts,
    shell: job.defaults?.run.shell || syntax.defaults?.run.shell || '',
    cwd: job.defaults?.run['working-directory'] || syntax.defaults?.run['working-directory'] || '',
  });
  const task = outer.matrix instanceof Object ? taskOf({ ...outer.matrix }) : '';
  return {
    source: `${posix.basename(workflow.path)}, job "${id}"`,
    title: `${id} ${interpolate(job.name, contexts)} ${task}`,
    workflowTitle: `${posix.basename(workflow.path)} ${workflow.name === workflow.path ? '' : workflow.name}`,
    onlyPrepares: AGENT_SETUP.test(workflow.path),
    runsOn: runsOn(job, contexts),
    calls: job.uses || undefined,
    image: image || undefined,
    env,
    ownVariables: Object.keys(ownEnv),
    services,
    steps: steps.map((step) => ({ ...step, env: onLocalhost(step.env, hosts) })),
  };
}
