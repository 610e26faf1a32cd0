import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getIDToken } from '@actions/core';
import { GitHub as Client } from '@actions/github/lib/utils';
import { readBuiltInPresets } from '../config/presets/files.ts';
import { statusOf } from '../github/client/api.ts';
import { type Broker, brokerAt } from '../github/client/broker.ts';
import type { GitHub } from '../github/client/connect.ts';
import { connect, serverOf } from '../github/client/connect.ts';
import { readOverview } from '../github/repo/overview.ts';
import { dispatch } from '../github/repo/runs.ts';
import { readWorkflowState } from '../github/repo/settings.ts';
import { thisMachine } from '../process/machine.ts';
import { openContext, type RepoContext, type RepoSession } from '../reconcile/context.ts';
import { describeStatus } from '../report/issue/status.ts';
import { stepSummary } from '../report/step-summary.ts';
import { type Occasion, route } from '../route/route.ts';
import { announcedLabel, followsWorker } from '../route/target.ts';
import { endingOf } from '../story/record/record.ts';
import { WORKFLOW_FILE } from '../story/refs.ts';
import { computeStatus, currentPull, type StoryFacts } from '../story/status.ts';
import { errorMessage } from '../text/strings.ts';
import type { Runner } from '../worker/runner.ts';
import { workStory } from '../worker/worker.ts';
import type { Inputs } from './inputs.ts';
import * as log from './log.ts';

const { env } = process;
const EMPTY_APP_URL =
  'The input `app-url` is empty. If this workflow is for Ralph’s app, set the variable RALPH_APP_URL.';

/** Routes, works, or both. With no `story`, it looks at them all. */
export async function run(inputs: Inputs, story: number | undefined): Promise<void> {
  const event = env.GITHUB_EVENT_NAME ?? '';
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
  const event = env.GITHUB_EVENT_NAME ?? '';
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
  for (const facts of stories) logStatus(context, facts, facts === focus);
  for (const warning of warnings) log.warn(warning);
  // A failed job would keep the workers from starting.
  const report = workers.length > 0 ? log.warn : log.fail;
  for (const { story, error } of errors) report(`Story #${story}: ${errorMessage(error)}`);
  return workers;
}

async function workStories(
  context: RepoContext,
  stories: number[],
  inputs: Inputs,
  broker: Broker | undefined,
): Promise<void> {
  const cancelled = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => cancelled.abort());
  const askForSweep = (): Promise<void> =>
    (broker?.sweep() ?? dispatchSweep(context)).catch((error: Error) => {
      log.warn(
        `Could not start a sweep of ${context.workflow}, so the next scheduled one carries on: ${error.message}`,
      );
    });
  const runner: Runner = {
    workspace: env.GITHUB_WORKSPACE,
    temporaryDirectory: env.RUNNER_TEMP ?? tmpdir(),
    environment: env,
    secrets: log.secrets,
    sandbox: inputs.sandbox,
    signingKey: inputs.signingKey,
    mayHaveLogin: env.RUNNER_ENVIRONMENT === 'self-hosted',
    hasOwnCaches: env.RUNNER_ENVIRONMENT !== 'self-hosted',
    agentTool: fileURLToPath(new URL('agent-tool.js', import.meta.url)),
    deadline: performance.timeOrigin + inputs.deadlineMinutes * 60_000,
    cancelled: cancelled.signal,
    askForSweep,
    observe: log.observe,
    warn: log.warn,
  };
  let worked = false;
  for (const story of stories) {
    if (cancelled.signal.aborted || (worked && Date.now() >= runner.deadline)) break;
    // Since the last look, the story that this one waited for may have been merged.
    const current = inputs.mode === 'all' ? await openContext(context) : context;
    const { facts, written, error, releasedSlot } = await workStory(current, story, runner);
    log.endGroup();
    if (facts) logStatus(context, facts, true);
    if (written) log.summary(stepSummary(written.record, written.history, context.github.url));
    const ending = written && endingOf(written.record);
    if (error !== undefined || ending?.outcome === 'failed') log.fail(error ?? ending?.reason);
    worked ||= written !== undefined || releasedSlot;
  }
  if (!worked || cancelled.signal.aborted) return;
  // The sweep starts whatever is next, this story's own continuation included.
  await askForSweep();
}

async function dispatchSweep({ github, workflow, overview }: RepoContext): Promise<void> {
  await dispatch(github, workflow, overview.defaultBranch).catch(async (error: unknown) => {
    if (statusOf(error) !== 422) throw error;
    // The default branch may have been renamed while the story ran.
    await dispatch(github, workflow, (await readOverview(github)).defaultBranch);
  });
}

function logStatus({ github }: RepoContext, facts: StoryFacts, asOutputs: boolean): void {
  log.info(`Story #${facts.issue.number}: ${describeStatus(computeStatus(facts), facts, github.url).state}`);
  if (!asOutputs) return;
  log.output('outcome', (facts.record && endingOf(facts.record)?.outcome) ?? '');
  log.output('pull-request', String(currentPull(facts)?.number ?? ''));
}

async function idToken(audience: string): Promise<string> {
  if (!env.ACTIONS_ID_TOKEN_REQUEST_URL)
    throw new Error('With the input `app-url`, this job needs the permission `id-token: write`.');
  const token = await getIDToken(audience);
  log.secrets.add(token);
  return token;
}

function signInWith(inputs: Inputs, broker: Broker | undefined): ReturnType<typeof connect> {
  const signIn = broker ?? inputs.signIn;
  const [owner, repo] = (env.GITHUB_REPOSITORY ?? '').split('/');
  if (!owner || !repo) throw new Error('GITHUB_REPOSITORY is not set. Ralph’s action runs inside GitHub Actions.');
  if (!signIn) throw new Error('Ralph has no token. Set the input `github-token`, or `app-id` and `private-key`.');
  return connect(Client, { ...serverOf(env), owner, repo }, signIn, log.mask);
}

async function openSession(github: GitHub, broker: Broker | undefined): Promise<RepoSession> {
  const run = Number(env.GITHUB_RUN_ID);
  const job = {
    run,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    name: env.GITHUB_JOB ?? '',
    runner: env.RUNNER_NAME ?? '',
  };
  return {
    github,
    self: { job: run > 0 ? job : null, machine: thisMachine(), pid: process.pid },
    workflow: basename(env.GITHUB_WORKFLOW_REF?.replace(/@.*$/, '') || WORKFLOW_FILE),
    builtInPresets: await readBuiltInPresets(fileURLToPath(new URL('../presets', import.meta.url))),
    readShared: broker?.readShared,
  };
}
