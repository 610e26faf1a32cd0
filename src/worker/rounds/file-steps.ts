import { stepIssues } from '../../engine/plan/issues.ts';
import { fileIssues } from '../../github/issues/filing.ts';
import { addLabel } from '../../github/issues/write.ts';
import { SetupError } from '../../process/setup-error.ts';
import { filedMarker } from '../../story/filed-marker.ts';
import { STORY_LABEL } from '../../story/labels.ts';
import { type Plan, planSource } from '../../story/plan/machine.ts';
import { textHash } from '../../story/task.ts';
import { errorMessage } from '../../text/strings.ts';
import { withRecord } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { StateRefused } from '../publish.ts';

/**
 * Files an approved plan's steps as sub-issues. The record names them before they are labelled, since it is their only
 * authority. Whoever takes over after a crash finds the issues that exist, and carries on.
 */
export async function fileSteps(
  { context, remote, spec, lease }: WorkerContext,
  state: StoryState,
  plan: Plan,
): Promise<void> {
  const { github } = context;
  const save = async (next: Plan, { release }: { release: boolean }): Promise<boolean> => {
    const result = await lease.write(withRecord(state, { plan: next }), { publish: false, release });
    if (result.kind === 'refused') throw new StateRefused(result.message);
    return result.kind === 'pushed';
  };
  if (!(await save(plan, { release: false }))) return;

  try {
    const { story } = state.record;
    const commit = plan.draft?.commit ?? state.record.progress.head;
    await remote.fetch([commit]);
    const source = planSource(story, commit);
    const origin = { parent: story, files: `${github.url}/tree/${commit}/${encodeURI(plan.folder)}` };
    const newIssues = await stepIssues(spec, commit, plan, origin);
    const issues = plan.filed.length > 0 ? [] : await fileIssues(github, { source, parent: story, newIssues });
    const made = issues.map(({ key, number, body }) => {
      // The hash is of the approved step, and not of an issue that was found, which others may have written or changed.
      const newIssue = newIssues.find((one) => one.key === key);
      const needs = /^Depends on #\d+(, #\d+)*\n\n/.exec(body)?.[0] ?? '';
      const approved = `${needs}${newIssue?.body}\n\n${filedMarker(source, key)}`;
      return { number, hash: textHash({ number, title: newIssue?.title ?? '', body: approved }) };
    });
    const recorded = { ...plan, filed: [...plan.filed, ...made] };
    if (!(await save(recorded, { release: false }))) return;
    for (const { number } of recorded.filed) await addLabel(github, number, STORY_LABEL);
    await save({ ...recorded, released: true }, { release: true });
  } catch (error) {
    if (error instanceof StateRefused) throw error;
    const saved = lease.written ?? state;
    const { attempts } = saved.record;
    if (attempts < spec.settings.config.backlog.max_attempts) {
      await lease.write(withRecord(saved, { attempts: attempts + 1 }), { publish: false, release: true });
      throw error;
    }
    const cause = spec.secrets.redact(errorMessage(error));
    throw new SetupError(`Not all of the plan’s steps could be filed. None will be filed twice. ${cause}`);
  }
}
