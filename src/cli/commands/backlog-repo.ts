import { tmpdir } from 'node:os';
import { table } from '../../local/listing.ts';
import { withOverrides } from '../../local/overrides.ts';
import type { Overrides } from '../../local/record.ts';
import { openContext, type RepoContext } from '../../reconcile/context.ts';
import { type BacklogView, sectionsOf } from '../../report/issue/dashboard.ts';
import { describeStatus } from '../../report/issue/status.ts';
import { logLines } from '../../report/loop-events.ts';
import type { StoryError } from '../../route/pass.ts';
import { preview } from '../../route/route.ts';
import { endingOf } from '../../story/record/record.ts';
import { computeStatus, type StoryFacts } from '../../story/status.ts';
import { errorMessage } from '../../text/strings.ts';
import { drain } from '../../worker/drain.ts';
import type { Runner } from '../../worker/runner.ts';
import { EXIT } from '../exit-codes.ts';
import { signInTo } from '../github.ts';
import { AGENT_TOOL, listenForSignals } from '../local-context.ts';
import { print, printJson, secrets } from '../output.ts';
import type { ViewFlags } from '../view.ts';

export interface RepoFlags extends ViewFlags {
  repo: string;
  dryRun: boolean | undefined;
  overrides: Overrides;
}

/** Does what a scheduled sweep and its workers do, on this machine. */
export async function repoBacklog({ repo, dryRun, overrides, json, quiet }: RepoFlags): Promise<void> {
  const session = await signInTo(repo);
  const open = async (): Promise<RepoContext> => {
    const context = await openContext(session);
    if (context.configError) throw context.configError;
    return { ...context, policy: withOverrides(context.policy, overrides) };
  };
  const warn = (message: string): void =>
    json ? printJson({ type: 'warning', message }) : print(`warning: ${message}`, process.stderr);
  let failed = false;
  const fail = ({ story, error }: StoryError): void => {
    failed = true;
    warn(`#${story}: ${errorMessage(error)}`);
  };
  const tell = (type: string, facts: StoryFacts, text: string, more = {}): void =>
    json ? printJson({ type, story: facts.issue.number, ...more }) : print(`#${facts.issue.number} ${text}`);

  const interrupted = listenForSignals();
  const runnerFor = (story: number, { policy }: RepoContext): Runner => ({
    workspace: undefined,
    temporaryDirectory: tmpdir(),
    environment: process.env,
    secrets,
    agentTool: AGENT_TOOL,
    mayHaveLogin: true,
    hasOwnCaches: false,
    signingKey: undefined,
    deadline: Number.POSITIVE_INFINITY,
    cancelled: interrupted,
    sandbox: policy.config.sandbox.local ? 'required' : 'none',
    observe(event) {
      if (quiet) return;
      if (json) printJson({ ...event, story });
      else for (const line of logLines(event, secrets)) print(`#${story} │ ${line}`);
    },
    warn: (problem) => warn(`#${story}: ${errorMessage(problem)}`),
  });
  const unfinished = new Set<number>();
  if (!dryRun) {
    await drain({
      open,
      runnerFor,
      interrupted,
      onRouted({ errors, warnings }) {
        errors.forEach(fail);
        warnings.forEach(warn);
      },
      onStarted(facts) {
        if (!quiet) tell('story.started', facts, `started: ${facts.issue.title}`);
      },
      onWorked(story, { facts, written, error }) {
        if (error !== undefined) fail({ story, error });
        const outcome = written && endingOf(written.record)?.outcome;
        if (outcome === 'completed') unfinished.delete(story);
        else if (written) unfinished.add(story);
        if (!facts) return;
        const { state } = describeStatus(computeStatus(facts), facts, session.github.url);
        tell('story.ended', facts, state, { outcome: outcome ?? null, state });
      },
    });
  }
  if (interrupted.aborted) {
    process.exitCode = EXIT.interrupted;
    return;
  }
  const { view, workers, errors } = await preview(await open());
  errors.forEach(fail);
  showPlan(view, workers, json);
  if (failed || unfinished.size > 0) process.exitCode = EXIT.notCompleted;
}

function showPlan(view: BacklogView, workers: readonly number[], json: boolean | undefined): void {
  const plain = (markdown: string): string => markdown.replaceAll('**', '');
  const rows = Object.entries(sectionsOf(view)).flatMap(([section, listed]) =>
    listed.map(({ story, says }) => ({
      type: 'story',
      story,
      title: view.titles.get(story) ?? '',
      ...(workers.includes(story) ? { section: 'Next', state: 'starts next' } : { section, state: plain(says) }),
    })),
  );
  if (json) for (const row of rows) printJson(row);
  else if (rows.length === 0) print('There are no open stories.');
  else print(table(rows.map(({ story, title, state }) => [`#${story}`, title, state])));
}
