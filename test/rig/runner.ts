import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { parse } from 'yaml';
import { finishJob, finishRun, skipJob, startJob, workflowsAt } from '../sim/events.ts';
import { checkOut, jobEnvironment, start, startAction } from './action.ts';
import { ROOT } from './project.ts';

// A small Actions runner for the simulator's runs. Unlike act, it gives each job only the permissions it asks for.

const MAX_RUNS = 100;
const ACTION_INPUTS = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')).inputs;

function evaluate(expression, contexts) {
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
  const result = new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
  return JSON.parse(JSON.stringify(result, data.replacer));
}

function expand(value, contexts) {
  const whole = /^\$\{\{((?:(?!\}\}).)*)\}\}$/s.exec(value);
  if (whole) return evaluate(whole[1], contexts) ?? '';
  return typeof value === 'string'
    ? value.replace(/\$\{\{(.*?)\}\}/gs, (_, inner) => evaluate(inner, contexts) ?? '')
    : value;
}

const expandAll = (values, contexts) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([key, value]) => [key, expand(value, contexts)]));

/** A `run` step as the job's log has it. Other steps' output is kept as it was printed. */
function asLogged({ run }, { code, log }) {
  if (!run) return log;
  const end = code === 0 ? [] : [`##[error]Process completed with exit code ${code}.`];
  const lines = [
    `##[group]Run ${run}`,
    run,
    'shell: /usr/bin/sh -e {0}',
    '##[endgroup]',
    ...log.split('\n').slice(0, -1),
    ...end,
  ];
  return lines.map((line) => `${new Date().toISOString()} ${line}\n`).join('');
}

/** A run's jobs, or those of the workflow that its only job calls. Throws where GitHub would not start the run. */
function jobsOf(repo, { workflow, sha }) {
  const [caller] = Object.values(workflow.definition.jobs);
  if (!caller.uses) return workflow.definition.jobs;
  const called = workflowsAt(repo, sha).find(({ path }) => caller.uses === `./${path}`);
  if (!called || !('workflow_call' in called.triggers)) throw new Error(`${caller.uses} is not a reusable workflow.`);
  if (caller.secrets !== 'inherit') throw new Error('This runner passes secrets on only with `secrets: inherit`.');
  for (const { permissions = {} } of Object.values(called.definition.jobs))
    for (const [scope, level] of Object.entries(permissions))
      if (![level, 'write'].includes(caller.permissions?.[scope]))
        throw new Error(`A called job asks for ${scope}: ${level}, which its caller does not have.`);
  return called.definition.jobs;
}

export class Runner {
  /** `options` are `{ scratch, secrets, vars, env, onJob, onLine }`. */
  constructor(simulator, options) {
    Object.assign(this, { simulator, secrets: {}, vars: {}, env: {} }, options);
  }

  /** Runs every queued run, and those that follow from them, until none is left. `only` picks which. */
  async drain(only = () => true) {
    for (let count = 0; count < MAX_RUNS; ) {
      const run = this.simulator.repo.runs.find((candidate) => candidate.status === 'queued' && only(candidate));
      if (!run) return;
      await this.execute(run);
      // A run whose jobs were all skipped starts nothing.
      if (run.jobs.length > 0) count++;
    }
    throw new Error(`Workflows were still starting each other after ${MAX_RUNS} runs.`);
  }

  async execute(run) {
    run.status = 'in_progress';
    const needs = {};
    const github = {
      event_name: run.event,
      event: run.payload,
      ref: run.ref,
      sha: run.sha,
      repository: this.simulator.repo.fullName,
    };
    for (const [id, job] of Object.entries(jobsOf(this.simulator.repo, run))) {
      const contexts = {
        github,
        needs,
        inputs: run.payload.inputs ?? {},
        secrets: this.secrets,
        vars: this.vars,
        matrix: {},
        steps: {},
      };
      const ready = [job.needs ?? []].flat().every((needed) => needs[needed].result === 'success');
      needs[id] = { result: 'skipped', outputs: {} };
      if (!ready || (job.if && !evaluate(job.if, contexts))) {
        skipJob(this.simulator.repo, run, job.name ?? id);
        continue;
      }
      const [key, values] = Object.entries(expandAll(job.strategy?.matrix, contexts))[0] ?? [];
      if (values?.length === 0) throw new Error(`The matrix of ${id} is empty, which GitHub refuses.`);
      const matrix = values?.map((value) => ({ [key]: value })) ?? [{}];
      const results = await Promise.all(
        matrix.map((one) => this.#job(run, id, job, { ...contexts, matrix: one, steps: {} })),
      );
      needs[id] = results.find(({ result }) => result !== 'success') ?? results[0];
    }
    finishRun(this.simulator.repo, run);
  }

  async #job(run, id, definition, outer) {
    const { hub, repo } = this.simulator;
    const values = Object.values(outer.matrix);
    const job = startJob(repo, run, values.length > 0 ? `${id} (${values})` : id);
    const asked = Object.entries(definition.permissions ?? run.workflow.definition.permissions ?? { contents: 'read' });
    const token = hub.jobToken(
      repo,
      Object.fromEntries(asked.map(([scope, level]) => [scope.replace('-', '_'), level])),
    );
    const contexts = { ...outer, github: { ...outer.github, token } };
    const env = {
      ...jobEnvironment(this.simulator, this.scratch, { ...run, run: run.id, job: id, runner: job.runner }),
      ...(asked.some(([scope, level]) => scope === 'id-token' && level === 'write') &&
        hub.issuer.variablesFor(repo, run, job)),
      GITHUB_SHA: run.sha,
      GITHUB_WORKFLOW_REF: `${repo.fullName}/${run.workflow.path}@${run.ref}`,
      ...this.env,
    };
    this.onJob?.(run, job);
    let result = 'success';
    for (const step of definition.steps) {
      const done = await this.#step(run, job, step, { ...env, ...expandAll(step.env, contexts) }, contexts);
      Object.assign(job, { log: job.log + asLogged(step, done), outputs: done.outputs, summary: done.summary });
      if (step.id) contexts.steps[step.id] = { outputs: done.outputs };
      if (done.code === 0) continue;
      result = 'failure';
      break;
    }
    hub.access.revoke(token);
    finishJob(job, result);
    return { result, outputs: expandAll(definition.outputs, contexts) };
  }

  #step(run, job, step, env, contexts) {
    const onLine = (line) => this.onLine?.(line, run);
    const given = expandAll(step.with, contexts);
    if (step.run)
      return start('sh', ['-ec', expand(step.run, contexts)], { cwd: env.GITHUB_WORKSPACE, env, onLine }).done;
    if (step.uses.startsWith('actions/checkout@')) return checkOut(env, given.ref || run.sha);
    if (!/\/ralph@/.test(step.uses)) throw new Error(`This runner does not have the action ${step.uses}.`);
    const unknown = Object.keys(given).filter((name) => !(name in ACTION_INPUTS));
    if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}.`);
    const defaults = Object.entries(ACTION_INPUTS).map(([name, input]) => [
      name,
      expand(input.default ?? '', contexts),
    ]);
    const { child, done } = startAction(env, { ...Object.fromEntries(defaults), ...given }, onLine);
    job.process = child;
    return done;
  }
}
