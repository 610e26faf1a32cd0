import type { Job } from '../engine/job.ts';
import type { GitHub } from '../github/client/connect.ts';
import { readImages } from '../github/issues/images.ts';
import { reopen } from '../loop/advance.ts';
import { TASK_EDITED } from '../loop/feedback.ts';
import { withAdditions } from '../report/prompts/briefs.ts';
import type { StoryFacts } from '../story/status.ts';
import { taskOf } from '../story/task.ts';
import { withProgress, withRecord } from './change-state.ts';
import { imageProblems, withImages } from './images.ts';
import type { StoryState } from './lease.ts';

/**
 * Makes a writer's edit the task of a running loop, which cannot finish on a verdict about the old text. A loop that has
 * ended unfinished is left alone: it is retried because its text differs.
 */
export async function followEdit(
  github: GitHub,
  { issue, authority }: StoryFacts,
  { job, state }: { job: Job; state: StoryState },
): Promise<{ job: Job; state: StoryState }> {
  const { approval, instructions, brief, progress } = state.record;
  const { loop } = progress;
  if (authority.kind !== 'approved' || authority.approval.hash === approval.hash) return { job, state };
  if (loop.ending && loop.ending.outcome !== 'completed') return { job, state };

  const { by, hash } = authority.approval;
  const task = taskOf(issue);
  // The iteration is not saved yet, and is worth more than the images.
  const images = await readImages(github, issue).catch(() => [{ problem: 'GitHub did not answer' }]);
  const told = loop.ending
    ? reopen(job.settings.rules, loop, TASK_EDITED)
    : { ...loop, approval: null, feedback: [...new Set([...loop.feedback, TASK_EDITED])] };
  return {
    job: await withImages({ ...job, task: { ...task, body: withAdditions(task.body, instructions, brief) } }, images),
    state: withRecord(withProgress(state, { loop: told }), { approval: { by, hash }, remarks: imageProblems(images) }),
  };
}
