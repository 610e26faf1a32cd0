import type { Job } from '../../engine/job.ts';
import { reopen } from '../../loop/advance.ts';
import { TASK_EDITED } from '../../loop/feedback.ts';
import type { StoryFacts } from '../../story/status.ts';
import { withProgress, withRecord } from '../change-state.ts';
import type { StoryState } from '../lease.ts';
import type { Briefing } from './briefing.ts';

/**
 * Gives a running loop what people have written since. A writer's edit becomes its task, and it cannot finish on a
 * verdict about the old text. A loop that has ended unfinished is left alone: it is retried because its text differs.
 */
export async function followWriting(
  briefing: Briefing,
  facts: StoryFacts,
  { job, state }: { job: Job; state: StoryState },
): Promise<{ job: Job; state: StoryState }> {
  const { issue, authority } = facts;
  const { loop } = state.record.progress;
  if (authority.kind !== 'approved' || (loop.ending && loop.ending.outcome !== 'completed')) return { job, state };
  const { by, hash } = authority.approval;
  const isEdited = hash !== state.record.approval.hash;
  if (loop.ending && !isEdited) return { job, state };

  // The iteration is not saved yet, and is worth more than a comment that the next one can pick up.
  const hasNews = await briefing.read(facts, state.record).catch(() => false);
  if (!hasNews && !isEdited) return { job, state };
  const briefed = {
    job: { ...job, task: { ...briefing.task(issue, state.record), requests: job.task.requests } },
    state: withRecord(state, { remarks: briefing.remarks }),
  };
  if (!isEdited) return briefed;
  const told = loop.ending
    ? reopen(job.settings.rules, loop, TASK_EDITED)
    : { ...loop, approval: null, feedback: [...new Set([...loop.feedback, TASK_EDITED])] };
  return {
    ...briefed,
    state: withRecord(withProgress(briefed.state, { loop: told }), { approval: { by, hash }, previous: undefined }),
  };
}
