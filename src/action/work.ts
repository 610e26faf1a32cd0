import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { statusOf } from '../github/client/api.ts';
import type { Broker } from '../github/client/broker.ts';
import { readOverview } from '../github/repo/overview.ts';
import { dispatch } from '../github/repo/runs.ts';
import { openContext, type RepoContext } from '../reconcile/context.ts';
import { stepSummary } from '../report/step-summary.ts';
import { endingOf } from '../story/record/record.ts';
import type { Runner } from '../worker/runner.ts';
import { workStory } from '../worker/worker.ts';
import type { Inputs } from './inputs.ts';
import * as log from './log.ts';
import { logStatus, setStoryOutputs } from './story-status.ts';

const { env } = process;

/** Works on each story in turn, until the job is cancelled or out of time. */
export async function workStories(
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
    if (facts) {
      logStatus(facts, context.url);
      setStoryOutputs(facts);
    }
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
