import type { Evidence } from '../backlog/evidence.ts';
import type { Job, Saved } from './job.ts';

/** Examines a completed loop's work. It leaves the working copy holding that work. */
export async function gatherEvidence(job: Job, _saved: Saved): Promise<Evidence> {
  return { criteria: job.task.criteria };
}
