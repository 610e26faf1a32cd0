import type { Logger } from 'pino';
import { ConfigError } from '../config/problem.ts';
import { dispatch } from '../github/repo/runs.ts';
import { type Context, type Installation, openContext } from '../reconcile/context.ts';
import { gather } from '../reconcile/load-story.ts';
import { route } from '../route/route.ts';
import type { StoryFacts } from '../story/status.ts';
import { recordPress, settlePresses } from './button-click.ts';
import { retireCheck, showCheck, staleChecks } from './check-run.ts';
import type { Task } from './tasks.ts';

export interface Performer {
  installation: Installation;
  appId: number;
  log: Logger;
  /** Takes a task that follows from this one, and is tried and retried by itself. */
  later(task: Task): void;
}

/** Does a task through GitHub's API alone. Doing it again is harmless, so any failure is thrown. */
export async function perform(task: Task, performer: Performer): Promise<void> {
  const { installation, appId, log } = performer;
  if (task.kind === 'dispatch') {
    await dispatch(installation.github, installation.workflow, task.branch, task.story);
    return log.info({ story: task.story }, 'Started a worker');
  }
  const context = needingWorkflow(await openContext(installation));
  switch (task.kind) {
    case 'sweep':
      if (context.overview.workflow === 'missing') return;
      await settlePresses(context).catch((err: unknown) => log.warn({ err }, 'Could not post the receipt of a press'));
      return routeStories(context, undefined, performer);
    case 'route':
      return routeStories(context, task.story, performer);
    case 'press':
      if (await recordPress(context, task.press)) return routeStories(context, task.press.story, performer);
      return log.info({ by: task.press.by }, 'Ignored a press by someone without write permission');
    case 'confirm': {
      const facts = await gather(context, task.story);
      if (facts) await showCheck(context, appId, facts);
      return;
    }
    case 'show': {
      const facts = await gather(context, task.story);
      if (facts) await show(context, facts, performer);
      if (task.superseded && task.superseded !== facts?.pull?.head)
        await retireCheck(context, appId, task.story, task.superseded);
    }
  }
}

async function routeStories(context: Context, story: number | undefined, performer: Performer): Promise<void> {
  const { workers, stories, errors, warnings } = await route(context, story);
  for (const warning of warnings) performer.log.warn(warning);
  for (const worker of workers) {
    const start: Task = { kind: 'dispatch', story: worker, branch: context.overview.defaultBranch };
    // The slot is taken now, so routing again would not ask for this worker a second time.
    await perform(start, performer).catch(() => performer.later(start));
  }
  for (const facts of stories) {
    const { number } = facts.issue;
    await show(context, facts, performer).catch(() => performer.later({ kind: 'show', story: number }));
  }
  for (const stale of story === undefined ? await staleChecks(context, performer.appId, stories) : [])
    performer.later({ kind: 'show', story: stale });
  for (const { story, error } of errors) performer.log.warn({ story, err: error }, 'Could not route a story');
  if (errors[0]) throw errors[0].error;
}

async function show(context: Context, facts: StoryFacts, { appId, later }: Performer): Promise<void> {
  if (await showCheck(context, appId, facts)) later({ kind: 'confirm', story: facts.issue.number });
}

/** With no workflow to start, a story is told so, in the way that it is told of a broken config. */
function needingWorkflow(context: Context): Context {
  if (context.overview.workflow !== 'missing') return context;
  const message = 'The default branch has no such file, so no worker can start. `ralph init --app` writes it.';
  return { ...context, configError: new ConfigError({ file: `.github/workflows/${context.workflow}`, message }) };
}
