import * as z from 'zod';
import type { Holder } from '../../story/record/record.ts';
import { ignoreStatus, type Repository } from '../client/api.ts';

const jobSchema = z.object({ status: z.string(), runner_name: z.string().nullable() });

/** Whether the job has ended; undefined when GitHub does not know its run. A job is told its runner, not its own id. */
export async function hasJobEnded(github: Repository, job: NonNullable<Holder['job']>): Promise<boolean | undefined> {
  const route = 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs';
  const all = await github.api
    .list(route, { run_id: job.run, attempt_number: job.attempt }, jobSchema, 'jobs')
    .catch(ignoreStatus(404));
  const own = all?.filter((other) => other.runner_name === job.runner);
  return (own?.length ? own : all)?.every((other) => other.status === 'completed');
}

export async function isRunActive(github: Repository, run_id: number): Promise<boolean> {
  const shape = z.object({ status: z.string().nullable() });
  const run = await github.api.find('GET /repos/{owner}/{repo}/actions/runs/{run_id}', { run_id }, shape);
  return run !== undefined && run.status !== 'completed';
}

/** Starts the workflow on `ref`, for one story or for a sweep. A second run does no harm. */
export async function dispatch(github: Repository, workflow_id: string, ref: string, story?: number): Promise<void> {
  const route = 'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches';
  const inputs = story === undefined ? {} : { story: String(story) };
  await github.api.write(route, { workflow_id, ref, inputs });
}

/** The paths of the workflows that no event starts. */
export async function readDisabledWorkflows(github: Repository): Promise<string[]> {
  const shape = z.object({ path: z.string(), state: z.string() });
  const all = await github.api.list('GET /repos/{owner}/{repo}/actions/workflows', {}, shape, 'workflows');
  return all.filter(({ state }) => state !== 'active').map(({ path }) => path);
}
