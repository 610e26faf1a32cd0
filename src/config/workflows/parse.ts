import * as z from 'zod';
import type { Source } from '../parse/source.ts';
import { isRecord } from '../parse/yaml.ts';
import { parseYaml } from '../parse/yaml-syntax.ts';
import { ConfigError, type Problem } from '../problem.ts';
import { list, orAbsent, text, textValues } from '../schema/fields.ts';

// As much of a GitHub Actions workflow as Ralph needs. GitHub judges the rest, so an odd value reads as absent.

export const WORKFLOW_FOLDER = '.github/workflows';

const texts = orAbsent(list(text));
const permissions = orAbsent(z.union([z.string(), z.record(z.string(), z.string())]));

const filterSchema = z.object({
  types: texts,
  workflows: texts,
  branches: texts,
  'branches-ignore': texts,
  tags: texts,
  'tags-ignore': texts,
  paths: texts,
  'paths-ignore': texts,
});
const stepSchema = z.object({
  if: text.catch(''),
  run: text.catch(''),
  uses: text.catch(''),
  with: textValues,
  env: textValues,
});
const jobSchema = z.object({
  name: orAbsent(text),
  if: text.catch(''),
  uses: orAbsent(text),
  needs: list(text).catch([]),
  'runs-on': list(text).catch([]),
  with: textValues,
  strategy: z.unknown().optional(),
  container: z.unknown().optional(),
  environment: z.unknown().optional(),
  permissions,
  env: textValues,
  steps: z.array(stepSchema).catch([]),
});
const workflowSchema = z.object({
  name: orAbsent(text),
  on: z.preprocess(
    (on) => (isRecord(on) ? on : Object.fromEntries([on ?? []].flat().map((event) => [event, {}]))),
    z.record(
      z.string(),
      z.preprocess((filter) => (isRecord(filter) ? filter : {}), filterSchema),
    ),
  ),
  permissions,
  env: textValues,
  jobs: z.record(z.string(), jobSchema),
});

export type Filter = z.infer<typeof filterSchema>;
export type Step = z.infer<typeof stepSchema>;
export type WorkflowJob = z.infer<typeof jobSchema> & { id: string };

export interface Workflow {
  path: string;
  name: string;
  on: Record<string, Filter>;
  /** With the workflow's own `permissions` and `env` laid under theirs. */
  jobs: WorkflowJob[];
  /** The whole of it as JSON, and so without its comments. */
  json: string;
}

/** A step that runs Ralph's action. */
export interface RalphStep extends Step {
  job: WorkflowJob;
  works: boolean;
}

export function readWorkflows(sources: readonly Source[]): { workflows: Workflow[]; unreadable: Problem[] } {
  const read = sources.map((source) => {
    try {
      return readWorkflow(source);
    } catch (error) {
      if (error instanceof ConfigError) return error;
      throw error;
    }
  });
  return {
    workflows: read.flatMap((result) => (result instanceof ConfigError ? [] : result)),
    unreadable: read.flatMap((result) => (result instanceof ConfigError ? result.problems : [])),
  };
}

function readWorkflow(source: Source): Workflow {
  const { path } = source;
  const { value } = parseYaml(source);
  const { data } = workflowSchema.safeParse(value);
  if (!data || Object.keys(data.on).length === 0)
    throw new ConfigError({ file: path, message: 'It is not a workflow, which needs `on` and `jobs`.' });
  const jobs = Object.entries(data.jobs).map(([id, job]) => ({
    ...job,
    id,
    permissions: job.permissions ?? data.permissions,
    env: { ...data.env, ...job.env },
  }));
  // GitHub calls a workflow that has no name by its path.
  return { path, name: data.name || path, on: data.on, jobs, json: JSON.stringify(value) };
}

/** The action may be hosted under any name, so its inputs give it away too. */
export function isRalphStep(uses: string, mode = ''): boolean {
  return /\/ralph(@|\/?$)/i.test(uses) || /^(route|work)$/.test(mode);
}

export function ralphSteps({ jobs }: Workflow): RalphStep[] {
  return jobs.flatMap((job) =>
    job.steps
      .filter(({ uses, with: inputs }) => isRalphStep(uses, inputs.mode))
      .map((step) => ({ ...step, job, env: { ...job.env, ...step.env }, works: step.with.mode !== 'route' })),
  );
}

/** Those that work on stories, and do not only route. */
export function workStepsOf(workflow: Workflow | undefined): RalphStep[] {
  return workflow ? ralphSteps(workflow).filter(({ works }) => works) : [];
}

/** The names that expressions in `text` take from the `secrets` or `vars` context, in capitals as GitHub has them. */
export function namesFrom(context: 'secrets' | 'vars', text: string): string[] {
  const expressions = text.match(/\$\{\{.*?\}\}/gs)?.join(' ') ?? '';
  const found = expressions.matchAll(new RegExp(`(?<![\\w.-])${context}(?:\\.|\\[')(\\w+)`, 'gi'));
  return [...new Set([...found].map(([, name = '']) => name.toUpperCase()))];
}
