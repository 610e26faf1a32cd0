import { authorityOf, peopleToCheck } from '../backlog/approval.ts';
import { type CiVerdict, judgeCi } from '../backlog/ci.ts';
import type { PullRequest } from '../backlog/issue.ts';
import { readRecord } from '../backlog/record.ts';
import { RECORD_FILE, stateRef } from '../backlog/refs.ts';
import { type StoryFacts, standingOf } from '../backlog/standing.ts';
import { ConfigError } from '../config/problem.ts';
import { readChecks, readRequiredChecks } from '../github/checks.ts';
import { canWrite, readIssue } from '../github/issues.ts';
import { findPull } from '../github/pulls.ts';
import { readFileAt, readRef } from '../github/state-refs.ts';
import { type Context, ownWorkflows, settingsFor } from './context.ts';
import { isLeased } from './liveness.ts';

/** Reads what is true of a story. Undefined when the number is not an issue's. */
export async function gather(context: Context, story: number): Promise<StoryFacts | undefined> {
  const { github } = context;
  const [read, state] = await Promise.all([readAuthority(context, story), readState(context, story)]);
  if (!read) return undefined;
  const { authority } = read;
  const settings = settingsFor(context, authority.kind === 'approved' ? authority.approval.preset : undefined);
  const facts: StoryFacts = {
    ...read,
    ...state,
    pull: state.record?.published ? await findPull(github, state.record.branch) : undefined,
    ci: undefined,
    pullRefusal: undefined,
    configProblem: settings instanceof ConfigError ? settings.message : undefined,
    accessProblem: undefined,
    policyCommit: context.overview.commit,
  };
  const standing = standingOf(facts);
  return standing.kind === 'in_review' ? { ...facts, ci: await readVerdict(context, standing.pull) } : facts;
}

export async function readState(
  context: Context,
  story: number,
): Promise<Pick<StoryFacts, 'state' | 'record' | 'damage' | 'leased'>> {
  const state = await readRef(context.github, stateRef(story));
  const stored = state === undefined ? undefined : readRecord(await readFileAt(context.github, state, RECORD_FILE));
  const record = stored?.kind === 'readable' ? stored.value : undefined;
  return {
    state,
    record,
    damage: stored?.kind === 'unreadable' ? stored.why : undefined,
    leased: await isLeased(context, record),
  };
}

export async function readVerdict(context: Context, pull: PullRequest): Promise<CiVerdict> {
  const seen = await readChecks(context.github, pull.head);
  const verdict = judgeCi({ ...seen, required: [] }, ownWorkflows(context));
  // Required checks can only take green away, so they are not read before then.
  if (verdict.kind !== 'green') return verdict;
  return judgeCi(
    { ...seen, required: await readRequiredChecks(context.github, pull.baseBranch) },
    ownWorkflows(context),
  );
}

async function readAuthority(
  { github }: Context,
  story: number,
): Promise<Pick<StoryFacts, 'issue' | 'authority'> | undefined> {
  const issue = await readIssue(github, story);
  if (!issue) return undefined;
  const writers = await Promise.all(
    peopleToCheck(issue).map(async (login) => ((await canWrite(github, login)) ? [login] : [])),
  );
  return { issue, authority: authorityOf(issue, new Set(writers.flat())) };
}
