import { statusOf } from '../../github/client/api.ts';
import type { LocalContext } from '../../local/context.ts';
import { SetupError } from '../../process/setup-error.ts';
import { openContext, type RepoContext } from '../../reconcile/context.ts';
import { type Finding, type Maybe, problem, Unknown } from '../../setup/doctor/finding.ts';
import { describeFinding, describeTally, tallyOf } from '../../setup/doctor/report.ts';
import { examine } from '../../setup/doctor/run-checks.ts';
import { readProject } from '../../setup/project.ts';
import { errorMessage } from '../../text/strings.ts';
import { EXIT, UsageError } from '../exit-codes.ts';
import { repositoryNamed, signInTo, UNREADABLE_REPOSITORY_FIX } from '../github.ts';
import { openLocalContext } from '../local-context.ts';
import { print, printJson } from '../output.ts';
import { findPaths, openRepository } from '../paths.ts';

export interface DoctorFlags {
  repo?: string;
  local?: true;
  skipGates?: true;
  json?: true;
}

export async function doctor({ repo, local: isOffline, skipGates, json }: DoctorFlags): Promise<void> {
  // A typo in the flag is bad usage, and no finding.
  if (repo !== undefined) repositoryNamed(repo);
  const shown: Finding[] = [];
  const show = (finding: Finding): void => {
    if (json) printJson({ type: 'finding', ...finding });
    else print(describeFinding(finding, shown));
    shown.push(finding);
  };
  const context = isOffline ? undefined : await reach(repo, show);
  const [project, folders] = await Promise.all([readProject(process.cwd(), process.env), findPaths()]);
  const local = await localContextHere();
  const signal = local instanceof SetupError ? new AbortController().signal : local.interrupted;
  const examination = { project, folders, environment: process.env, signal, local, context, skipGates: !!skipGates };
  const { configIsUsable } = await examine(examination, show);
  const tally = tallyOf(shown);
  if (json) printJson({ type: 'doctor.ended', ...tally });
  else print(`\n${describeTally(tally)}`);
  if (tally.problem > 0) process.exitCode = configIsUsable ? EXIT.notCompleted : EXIT.usage;
}

/** A token that GitHub turns down is a problem. Having none, or no connection, only leaves things unchecked. */
async function reach(repo: string | undefined, show: (finding: Finding) => void): Promise<Maybe<RepoContext>> {
  try {
    return await openContext(await signInTo(repo));
  } catch (error) {
    const cause = errorMessage(error);
    if (error instanceof UsageError) return new Unknown(cause);
    if ((statusOf(error) ?? 0) >= 500) return new Unknown(`GitHub did not answer: ${cause}`);
    show({
      check: 'token',
      ...problem(`The repository cannot be read with your token. ${cause}`, UNREADABLE_REPOSITORY_FIX),
    });
    return new Unknown('The repository cannot be read.');
  }
}

async function localContextHere(): Promise<LocalContext | SetupError> {
  try {
    const local = openLocalContext(await openRepository(), { quiet: true });
    // Gates can take minutes, and a person should see why nothing else is printed.
    const observe: LocalContext['observe'] = (event) => {
      if (event.type === 'gate.started' && process.stderr.isTTY) print(`Running ${event.command}`, process.stderr);
    };
    return { ...local, observe };
  } catch (error) {
    if (error instanceof SetupError) return error;
    throw error;
  }
}
