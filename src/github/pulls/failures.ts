import * as z from 'zod';
import { catchDenial, ignoreStatus, type Repository } from '../client/api.ts';

const ANNOTATIONS_READ = 30;
const LOG_TAIL_BYTES = 2 * 1024 * 1024;

const annotations = z.array(
  z.object({
    path: z.string(),
    start_line: z.number(),
    annotation_level: z.string().nullable(),
    message: z.string().nullable(),
  }),
);

/** The first errors that a check run pinned to lines, as `path:line: message`. */
export async function readAnnotations(github: Repository, check_run_id: number): Promise<string[]> {
  const route = 'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations';
  const found = await github.api.find(route, { check_run_id, per_page: 100 }, annotations);
  const errors = (found ?? []).filter((note) => note.annotation_level === 'failure').slice(0, ANNOTATIONS_READ);
  return errors.map(({ path, start_line, message }) => `${path}:${start_line}: ${message ?? ''}`);
}

/** The end of an Actions job's log. Undefined when it has expired or is unavailable. */
export async function readJobLog(github: Repository, job_id: number): Promise<string | undefined> {
  const url = await github.api
    .redirect('GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs', { job_id })
    .catch(ignoreStatus(404, 410));
  // The link is signed and leads to another host, so it is fetched without the token.
  const response = url ? await fetch(url, { signal: AbortSignal.timeout(60_000) }).catch(() => undefined) : undefined;
  if (!response?.ok || !response.body) return undefined;
  let tail = Buffer.alloc(0);
  for await (const chunk of response.body) tail = Buffer.concat([tail.subarray(-LOG_TAIL_BYTES), chunk]);
  return tail.toString();
}

/** Returns GitHub's reason if it will not, as when another router has just done it. */
export async function rerunFailedJobs(github: Repository, run_id: number): Promise<string | undefined> {
  const route = 'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs';
  const result = await catchDenial(github.api.write(route, { run_id }));
  return result.kind === 'denied' ? result.reason : undefined;
}
