import { checkMark } from '../backlog/own-check.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import { createCheck, findOwnCheck, updateCheck } from '../github/check-runs.ts';
import { checkFace, supersededFace } from '../report/check-run.ts';
import type { Context } from './context.ts';
import { once } from './once.ts';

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

/** Ends the check run that was still going on a commit when the branch moved on. */
export async function retireCheck({ github }: Context, appId: number, story: number, commit: string): Promise<void> {
  const shown = await findOwnCheck(github, appId, commit);
  if (shown && !shown.completed) await updateCheck(github, shown.id, supersededFace(story, github.url));
}
