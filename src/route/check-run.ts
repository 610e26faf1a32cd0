import { checkMark } from '../backlog/own-check.ts';
import type { StoryFacts } from '../backlog/standing.ts';
import { createCheck, findOwnCheck, updateCheck } from '../github/check-runs.ts';
import { checkFace, supersededFace } from '../report/check-run.ts';
import type { Context } from './context.ts';
import { once } from './once.ts';

/** Makes the app's check run on the story's pull request say where the story stands. A second pass writes nothing. */
export async function showCheck(context: Context, appId: number, facts: StoryFacts): Promise<void> {
  const { github } = context;
  const { pull, record } = facts;
  if (!pull || !record) return;
  const face = checkFace(facts, record, github.url);
  const shown = await findOwnCheck(github, appId, pull.head);
  if (shown?.mark === checkMark(face)) return;
  // A run that has completed cannot be set going again, so a new one takes its place.
  if (shown && !(shown.completed && face.conclusion === undefined)) return updateCheck(github, shown.id, face);
  if (pull.state !== 'open') return;
  await once(context, `${face.story}/check`, `${pull.head} ${shown?.id ?? ''}`, () =>
    createCheck(github, pull.head, face),
  );
}

/** Ends the check run that was still going on a commit when the branch moved on. */
export async function retireCheck({ github }: Context, appId: number, story: number, commit: string): Promise<void> {
  const shown = await findOwnCheck(github, appId, commit);
  if (shown && !shown.completed) await updateCheck(github, shown.id, supersededFace(story, github.url));
}
