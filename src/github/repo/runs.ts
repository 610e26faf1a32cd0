import * as z from 'zod';
import type { Holder } from '../../story/record/record.ts';
import { type Repository, statusOf } from '../client/api.ts';

const jobs = z
  .object({ jobs: z.array(z.object({ status: z.string(), runner_name: z.string().nullable() })) })
  .transform((page) => page.jobs);

/** Whether the job has ended; undefined when GitHub does not know its run. A job is told its runner, not its own id. */
export async function hasJobEnded(github: Repository, job: NonNullable<Holder['job']>): Promise<boolean | undefined> {
  const route = 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs';
  try {
    const all = await github.api.list(route, { run_id: job.run, attempt_number: job.attempt }, jobs);
    const own = all.filter((other) => other.runner_name === job.runner);
    return (own.length > 0 ? own : all).every((other) => other.status === 'completed');
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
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
  await github.api.call(route, { workflow_id, ref, inputs }, z.unknown(), { repeatable: true });
}
