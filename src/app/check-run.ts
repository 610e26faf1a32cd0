import { createCheck, findOwnCheck, readOpenHeads, updateCheck } from '../github/pulls/check-runs.ts';
import { currentControl } from '../github/repo/control.ts';
import type { Context } from '../reconcile/context.ts';
import { once } from '../reconcile/once.ts';
import { checkFace, supersededFace } from '../report/pull-request/check-run.ts';
import { statusLabel } from '../story/labels.ts';
import { checkMark } from '../story/pull-request/check-run.ts';
import type { StoryFacts } from '../story/status.ts';

/** The conclusions that go with the labels of a story that is at rest. */
const CONCLUSIONS = new Map([
  [statusLabel('in-review'), ['success', 'neutral']],
  [statusLabel('paused'), ['cancelled']],
  [statusLabel('needs-human'), ['failure', 'action_required']],
]);

/** Makes the app's check run on the story's pull request say where the story stands. False when it did already. */
export async function showCheck(context: Context, appId: number, facts: StoryFacts): Promise<boolean> {
  const { github } = context;
  const { pull, record } = facts;
  if (!pull || !record) return false;
  // Without what only a routing pass knows, every look at the story makes the same of it.
  const plain = { ...facts, queueHold: undefined, pullRefusal: undefined, accessProblem: undefined };
  const face = checkFace(plain, record, github.url);
  const shown = await findOwnCheck(github, appId, pull.head);
  if (shown?.mark === checkMark(face)) return false;
  // A run that has completed cannot be set going again, so a new one takes its place.
  if (shown && !(shown.completed && face.conclusion === undefined)) await updateCheck(github, shown.id, face);
  else if (pull.state !== 'open') return false;
  else
    await once(context, `${face.story}/check`, `${pull.head} ${shown?.id ?? ''}`, () =>
      createCheck(github, pull.head, face),
    );
  return true;
}

/** Among the stories that a sweep only glanced at, those whose check run is missing or at odds with their label. */
export async function staleChecks(context: Context, appId: number, looked: readonly StoryFacts[]): Promise<number[]> {
  const { github } = context;
  const glanced = Object.entries((await currentControl(context.github)).control.index).filter(
    ([story, { pull, status }]) =>
      pull !== null && status !== null && !looked.some(({ issue }) => issue.number === Number(story)),
  );
  const heads = glanced.length > 0 ? await readOpenHeads(github) : new Map<number, string>();
  const stale: number[] = [];
  for (const [story, { pull, status }] of glanced) {
    const head = heads.get(pull ?? 0);
    if (head === undefined) continue;
    const shown = await findOwnCheck(github, appId, head);
    const fitting = CONCLUSIONS.get(status ?? '');
    if (!shown || (fitting ? !fitting.includes(shown.conclusion ?? '') : shown.completed)) stale.push(Number(story));
  }
  return stale;
}

/** Ends the check run that was still going on a commit when the branch moved on. */
export async function retireCheck({ github }: Context, appId: number, story: number, commit: string): Promise<void> {
  const shown = await findOwnCheck(github, appId, commit);
  if (shown && !shown.completed) await updateCheck(github, shown.id, supersededFace(story, github.url));
}
