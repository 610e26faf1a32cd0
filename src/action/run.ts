import { type Broker, brokerAt } from '../github/client/broker.ts';
import { dispatch } from '../github/repo/runs.ts';
import { readWorkflowState } from '../github/repo/settings.ts';
import { openContext, type RepoContext, type RepoSession } from '../reconcile/context.ts';
import { type Occasion, route } from '../route/route.ts';
import { announcedLabel, followsWorker } from '../route/target.ts';
import { errorMessage } from '../text/strings.ts';
import type { Inputs } from './inputs.ts';
import * as log from './log.ts';
import { idToken, openSession, signInWith } from './session.ts';
import { logStatus, setStoryOutputs } from './story-status.ts';
import { workStories } from './work.ts';

const { env } = process;
const event = env.GITHUB_EVENT_NAME ?? '';
const EMPTY_APP_URL =
  'The input `app-url` is empty. If this workflow is for Ralph’s app, set the variable RALPH_APP_URL.';

/** Routes, works, or both. With no `story`, it looks at them all. */
export async function run(inputs: Inputs, story: number | undefined): Promise<void> {
  // The app gives a pull request's copy of the workflow nothing, and the job's own token is enough to hand over.
  const broker = inputs.appUrl && !event.startsWith('pull_request') ? brokerAt(inputs.appUrl, idToken) : undefined;
  if (broker && inputs.mode === 'work' && story === undefined) {
    log.info('No story was named, so the app looks at them all.');
    return broker.sweep();
  }
  const github = signInWith(inputs, broker);
  try {
    await runIn(await openSession(github, broker), inputs, story, broker);
  } finally {
    await github.signOut().catch((error: unknown) => {
      log.warn(`Could not revoke this job’s token, which expires within the hour: ${errorMessage(error)}`);
    });
  }
}

async function runIn(
  session: RepoSession,
  inputs: Inputs,
  story: number | undefined,
  broker: Broker | undefined,
): Promise<void> {
  const opened = await openContext(session).catch((error: unknown) => {
    if (!inputs.appUrl && env.ACTIONS_ID_TOKEN_REQUEST_URL) log.warn(EMPTY_APP_URL);
    throw error;
  });
  const called = event === 'schedule' ? await calledWorkflow(opened) : undefined;
  if (called?.disabled) {
    log.output('stories', '[]');
    return log.info(`The workflow ${called.file} is disabled, so its schedule does nothing.`);
  }
  const context = { ...opened, workflow: called?.file ?? opened.workflow };
  const { github, overview, workflow } = context;
  if (overview.workflow === 'brokered' && !inputs.appUrl) {
    // Without the app it would miss the organisation's config, and so work by other rules than the app routed by.
    if (inputs.mode !== 'route' && !overview.config && !event.startsWith('pull_request'))
      throw new Error(EMPTY_APP_URL);
    log.warn(EMPTY_APP_URL);
  }
  if (context.configError) log.warn(context.configError);

  // Any other copy of the workflow could have been changed by whoever wrote that branch.
  const elsewhere =
    event === 'workflow_dispatch' && env.GITHUB_REF && env.GITHUB_REF !== `refs/heads/${overview.defaultBranch}`;
  if (event.startsWith('pull_request') || elsewhere) {
    log.output('stories', '[]');
    log.info('Work runs only from the default branch’s workflow, so this run hands over to that.');
    return dispatch(github, workflow, overview.defaultBranch, story);
  }

  if (inputs.mode !== 'work') {
    const workers = await routeStories(context, story, {
      followsWorker: followsWorker(event, inputs.payload),
      announced: announcedLabel(event, inputs.payload),
    });
    return inputs.mode === 'all' ? workStories(context, workers, inputs, broker) : undefined;
  }
  if (story === undefined) throw new Error('`mode: work` needs the input `story`.');
  return workStories(context, [story], inputs, broker);
}

/** A job is told only of the workflow that started its run, and `x-schedule.yml` calls `x.yml`, even a disabled one. */
async function calledWorkflow({
  github,
  workflow,
}: RepoContext): Promise<{ file: string; disabled: boolean } | undefined> {
  const file = workflow.replace(/-schedule(?=\.ya?ml$)/, '');
  const state = file === workflow ? undefined : await readWorkflowState(github, file);
  return state === undefined ? undefined : { file, disabled: state === 'disabled_manually' };
}

async function routeStories(context: RepoContext, story: number | undefined, occasion: Occasion): Promise<number[]> {
  const { workers, stories, focus, errors, warnings } = await route(context, story, occasion);
  log.output('stories', JSON.stringify(workers));
  for (const facts of stories) logStatus(facts, context.url);
  if (focus) setStoryOutputs(focus);
  for (const warning of warnings) log.warn(warning);
  // A failed job would keep the workers from starting.
  const report = workers.length > 0 ? log.warn : log.fail;
  for (const { story, error } of errors) report(`Story #${story}: ${errorMessage(error)}`);
  return workers;
}
