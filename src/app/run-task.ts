import type { Logger } from 'pino';
import { ConfigError } from '../config/problem.ts';
import { dispatch } from '../github/repo/runs.ts';
import { openContext, type RepoContext, type RepoSession } from '../reconcile/context.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { type Occasion, route } from '../route/route.ts';
import type { StoryFacts } from '../story/status.ts';
import { recordClick, settleClicks } from './button-click.ts';
import { retireCheck, showCheck, staleChecks } from './check-run.ts';
import type { Task } from './tasks.ts';

export interface TaskContext {
  session: RepoSession;
  appId: number;
  log: Logger;
  /** Takes a task that follows from this one, and is tried and retried by itself. */
  later(task: Task): void;
}

/** Does a task through GitHub's API alone. Doing it again is harmless, so any failure is thrown. */
export async function runTask(task: Task, taskContext: TaskContext): Promise<void> {
  const { session, appId, log } = taskContext;
  if (task.kind === 'dispatch') {
    await dispatch(session.github, session.workflow, task.branch, task.story);
    return log.info({ story: task.story }, 'Started a worker');
  }
  const context = needingWorkflow(await openContext(session));
  switch (task.kind) {
    case 'sweep':
      if (context.overview.workflow === 'missing') return;
      await settleClicks(context).catch((err: unknown) => log.warn({ err }, 'Could not post the comment for a click'));
      return routeStories(context, undefined, taskContext);
    case 'route':
      return routeStories(context, task.story, taskContext, task);
    case 'click':
      if (await recordClick(context, task.click)) return routeStories(context, task.click.story, taskContext);
      return log.info({ by: task.click.by }, 'Ignored a click by someone without write permission');
    case 'confirm': {
      const facts = await loadStory(context, task.story);
      if (facts) await showCheck(context, appId, facts);
      return;
    }
    case 'show': {
      const facts = await loadStory(context, task.story);
      if (facts) await show(context, facts, taskContext);
      if (task.superseded && task.superseded !== facts?.pull?.head)
        await retireCheck(context, appId, task.story, task.superseded);
    }
  }
}

async function routeStories(
  context: RepoContext,
  story: number | undefined,
  taskContext: TaskContext,
  occasion: Occasion = {},
): Promise<void> {
  const { workers, stories, errors, warnings } = await route(context, story, occasion);
  for (const warning of warnings) taskContext.log.warn(warning);
  for (const worker of workers) {
    const start: Task = { kind: 'dispatch', story: worker, branch: context.overview.defaultBranch };
    // The slot is taken now, so routing again would not ask for this worker a second time.
    await runTask(start, taskContext).catch(() => taskContext.later(start));
  }
  for (const facts of stories) {
    const { number } = facts.issue;
    await show(context, facts, taskContext).catch(() => taskContext.later({ kind: 'show', story: number }));
  }
  for (const stale of story === undefined ? await staleChecks(context, taskContext.appId, stories) : [])
    taskContext.later({ kind: 'show', story: stale });
  for (const { story, error } of errors) taskContext.log.warn({ story, err: error }, 'Could not route a story');
  if (errors[0]) throw errors[0].error;
}

async function show(context: RepoContext, facts: StoryFacts, { appId, later }: TaskContext): Promise<void> {
  if (await showCheck(context, appId, facts)) later({ kind: 'confirm', story: facts.issue.number });
}

/** With no workflow to start, a story is told so, in the way that it is told of a broken config. */
function needingWorkflow(context: RepoContext): RepoContext {
  if (context.overview.workflow !== 'missing') return context;
  const message = 'The default branch has no such file, so no worker can start. `ralph init --app` writes it.';
  return { ...context, configError: new ConfigError({ file: `.github/workflows/${context.workflow}`, message }) };
}
