import { combine, onCommit } from '../../git/combine.ts';
import { gateLabel } from '../../loop/gates/command.ts';
import { pullsOf } from '../../report/format.ts';
import type { BacklogJob, Control } from '../../story/queue/control.ts';
import type { Candidate } from '../../story/queue/merge-plan.ts';
import { tryTogether } from '../../story/queue/merge-plan.ts';
import { formatList } from '../../text/strings.ts';
import { type BacklogWorker, defaultSettings, jobSpecFor, withBacklogCopy } from './context.ts';

const PATHS_NAMED = 5;

/** Merges the open heads in order and runs the gates on that. No agent runs, and nothing is pushed. */
export async function tryMergePlan(
  worker: BacklogWorker,
  { key, together, base }: BacklogJob,
): Promise<(control: Control) => Control> {
  const { git, remote, author } = worker.store;
  await remote.fetch([base, ...together.flatMap(({ start, head }) => [start, head])]);
  const task = { id: '', title: 'Try the open pull requests together', body: '', criteria: [] };
  const found = await withBacklogCopy(worker, jobSpecFor(worker, defaultSettings(worker), task), async (job) => {
    const failures = new Map<string, string | undefined>();
    const conflict = async (stories: readonly Candidate[]): Promise<string | undefined> => {
      const combined = await combine(git, base, stories, author);
      return 'conflicts' in combined ? job.secrets.redact(formatList(combined.conflicts, PATHS_NAMED)) : undefined;
    };
    const failure = async (stories: readonly Candidate[]): Promise<string | undefined> => {
      const combined = await combine(git, base, stories, author);
      if ('conflicts' in combined) return 'merge';
      const { tree } = combined;
      if (!failures.has(tree)) {
        job.observe({
          type: 'agent.notice',
          text: stories.length > 0 ? `Trying ${pullsOf(stories)} on the base.` : 'Trying the base alone.',
        });
        await job.copy.reset(tree, await onCommit(git, tree, base, author));
        const run = await job.gates.check(tree, [], job.signal);
        job.signal.throwIfAborted();
        failures.set(tree, run.failures[0] && gateLabel(run.failures[0].name));
      }
      return failures.get(tree);
    };
    return { ...(await tryTogether(together, { conflict, failure })), hasGates: job.gates.gates.length > 0 };
  });
  const mergePlan = { key, at: worker.context.github.now(), ...found };
  return (control) => ({ ...control, mergePlan, backlogJob: null });
}
