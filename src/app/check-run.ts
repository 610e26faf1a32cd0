import { createCheck, findOwnCheck, readOpenHeads, updateCheck } from '../github/pulls/check-runs.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { once } from '../reconcile/once.ts';
import { checkRunContent, supersededContent } from '../report/pull-request/check-run.ts';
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
export async function showCheck(context: RepoContext, appId: number, facts: StoryFacts): Promise<boolean> {
  const { github } = context;
  const { pull, record, waitReason, pullRefusal, accessProblem } = facts;
  if (!pull || !record) return false;
  // What only a routing pass knows would make the check differ from one task to the next.
  if (waitReason || pullRefusal || accessProblem) {
    const reloaded = await loadStory(context, facts.issue.number);
    return reloaded !== undefined && showCheck(context, appId, reloaded);
  }
  const content = checkRunContent(facts, record, github.url);
  const shown = await findOwnCheck(github, appId, pull.head);
  if (shown?.mark === checkMark(content)) return false;
  // A run that has completed cannot be set going again, so a new one takes its place.
  if (shown && !(shown.completed && content.conclusion === undefined)) await updateCheck(github, shown.id, content);
  else if (pull.state !== 'open') return false;
  else
    await once(context, `${content.story}/check`, `${pull.head} ${shown?.id ?? ''}`, () =>
      createCheck(github, pull.head, content),
    );
  return true;
}

/** Among the stories that a sweep did not load, those whose check run is missing or at odds with their label. */
export async function staleChecks(
  context: RepoContext,
  appId: number,
  loaded: readonly StoryFacts[],
): Promise<number[]> {
  const { github } = context;
  const unloaded = Object.entries((await context.github.controlRef.read()).control.index).filter(
    ([story, { pull, status }]) =>
      pull !== null && status !== null && !loaded.some(({ issue }) => issue.number === Number(story)),
  );
  const heads = unloaded.length > 0 ? await readOpenHeads(github) : new Map<number, string>();
  const stale: number[] = [];
  for (const [story, { pull, status }] of unloaded) {
    const head = heads.get(pull ?? 0);
    if (head === undefined) continue;
    const shown = await findOwnCheck(github, appId, head);
    const fitting = CONCLUSIONS.get(status ?? '');
    if (!shown || (fitting ? !fitting.includes(shown.conclusion ?? '') : shown.completed)) stale.push(Number(story));
  }
  return stale;
}

/** Ends the check run that was still going on a commit when the branch moved on. */
export async function retireCheck(
  { github }: RepoContext,
  appId: number,
  story: number,
  commit: string,
): Promise<void> {
  const shown = await findOwnCheck(github, appId, commit);
  if (shown && !shown.completed) await updateCheck(github, shown.id, supersededContent(story, github.url));
}
