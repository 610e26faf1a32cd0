import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../agents/environment.ts';
import { timerDelay } from '../agents/process.ts';
import { type Standing, type StoryFacts, standingOf } from '../backlog/standing.ts';
import { taskOf } from '../backlog/story.ts';
import { ConfigError, describeProblem } from '../config/problem.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import type { Secrets } from '../report/secrets.ts';
import { type Context, settingsFor } from '../route/context.ts';
import { gather } from '../route/gather.ts';
import { reconcile } from '../route/reconcile.ts';
import { Remote } from '../workspace/remote.ts';
import type { SandboxMode } from '../workspace/sandbox.ts';
import { recoverCheckout } from '../workspace/stand-in.ts';
import { createStore, inspectCheckout } from '../workspace/store.ts';
import { attempt } from './attempt.ts';
import { beginState } from './begin.ts';
import { Lease, type StoryState } from './lease.ts';
import { LiveStatus } from './live-status.ts';
import { StateRefused } from './publish.ts';

/** The machine a worker runs on. */
export interface Runner {
  /** The checkout of the default branch, if there is one. */
  workspace: string | undefined;
  temporaryDirectory: string;
  environment: Environment;
  secrets: Secrets;
  sandbox: SandboxMode;
  /** Whether an agent could be signed in on this machine, and so need no key. */
  mayHaveLogin: boolean;
  agentTool: string;
  /** When to save and hand over to a new run, in this machine's milliseconds. */
  deadline: number;
  /** Aborts when the job is cancelled. */
  cancelled: AbortSignal;
  observe(event: LoopEvent): void;
  warn(problem: unknown): void;
}

export interface Worked {
  facts: StoryFacts | undefined;
  /** What this worker pushed last; undefined when the story was not its to work on. */
  written: StoryState | undefined;
  /** What went wrong, if anything did. The story has been reconciled all the same. */
  error: unknown;
}

/** Works on one story as far as this runner can take it. It checks authority for itself, so anyone may start it. */
export async function workStory(context: Context, story: number, runner: Runner): Promise<Worked> {
  const before = await gather(context, story);
  if (!before) throw new Error(`There is no issue #${story} in ${context.github.owner}/${context.github.repo}.`);
  const queued = startable(before);
  const { written, error } = queued
    ? await work(context, before, queued, runner)
    : { written: undefined, error: undefined };

  const after = (queued && (await gather(context, story))) || before;
  const accessProblem = error instanceof StateRefused ? runner.secrets.redact(error.message) : undefined;
  // The story may be another worker's by now, and its status comment with it.
  if (after.leased && !written) return { facts: after, written, error };
  const { stories, errors } = await reconcile(context, [{ ...after, accessProblem }], { asWorker: true });
  return { facts: stories[0], written, error: error ?? errors[0]?.error };
}

/** A worker that is started for a story parked on its set-up looks again, since a secret may have been added. */
function startable(facts: StoryFacts): Extract<Standing, { kind: 'queued' }> | undefined {
  const standing = standingOf(facts.record?.obstacle?.kind === 'setup' ? { ...facts, policyCommit: '' } : facts);
  return standing.kind === 'queued' ? standing : undefined;
}

async function work(
  context: Context,
  facts: StoryFacts,
  queued: Extract<Standing, { kind: 'queued' }>,
  runner: Runner,
): Promise<Omit<Worked, 'facts'>> {
  const { github, overview } = context;
  const { environment, secrets, observe } = runner;
  const settings = settingsFor(context, queued.approval.preset);
  if (settings instanceof ConfigError) throw settings;
  for (const warning of settings.warnings) runner.warn(describeProblem(warning));

  const scratch = await mkdtemp(join(runner.temporaryDirectory, 'ralph-'));
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort('deadline'), timerDelay((runner.deadline - Date.now()) / 1000));
  const status = new LiveStatus(context, facts, runner.warn);
  let lease: Lease | undefined;
  try {
    if (runner.workspace) await recoverCheckout(runner.workspace);
    const checkout = runner.workspace ? await inspectCheckout(runner.workspace, environment) : undefined;
    const git = await createStore(join(scratch, 'store'), checkout, environment);
    const remote = new Remote(git, { url: `${github.url}.git`, ...github.credentials });
    const state = await beginState(context, { git, remote }, { facts, queued, settings });
    lease = new Lease({
      git,
      remote,
      holder: context.self,
      found: facts.state,
      now: github.now,
      onLost: () => stop.abort('lost'),
    });
    const { login, id } = overview.viewer;
    const assignment = {
      task: taskOf(facts.issue),
      settings,
      mustChange: settings.rules.produces !== 'report',
      git,
      author: { name: login, email: `${id}+${login}@users.noreply.github.com` },
      environment,
      secrets,
      signal: AbortSignal.any([stop.signal, runner.cancelled]),
      observe,
    };
    const policyCommit = overview.commit;
    const site = {
      checkout,
      standIn: true,
      scratch: join(scratch, 'agent'),
      branch: state.record.branch,
      policyCommit,
      agentTool: runner.agentTool,
    };
    await attempt(
      {
        ...{
          assignment,
          lease,
          remote,
          policyCommit,
          site,
          sandbox: runner.sandbox,
          mayHaveLogin: runner.mayHaveLogin,
        },
        isPlannedStop: () => stop.signal.reason === 'deadline',
        onRecord: (record) => status.show(record),
      },
      state,
    );
    // A state that still carries the lease was overtaken by another worker's.
    return { written: lease.written?.record.lease ? undefined : lease.written, error: undefined };
  } catch (error) {
    return { written: lease?.written, error };
  } finally {
    clearTimeout(timer);
    await status.stop();
    await rm(scratch, { recursive: true, force: true, maxRetries: 2 }).catch(runner.warn);
  }
}
