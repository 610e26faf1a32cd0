import { type Command, InvalidArgumentError, Option } from 'commander';
import { loadLocalPolicy } from '../../config/local-policy.ts';
import { table } from '../../local/listing.ts';
import { warningsOf } from '../../local/prd/advice.ts';
import { resetAttempts, withStoredAttempts } from '../../local/prd/attempts.ts';
import { describePrdStatus } from '../../local/prd/events.ts';
import { findPrd, loadPrd } from '../../local/prd/find.ts';
import { type Prd, prdStatuses } from '../../local/prd/model.ts';
import { MAX_PARALLEL, runBacklog } from '../../local/prd/run.ts';
import type { LoopRecord } from '../../local/record.ts';
import { listLoops } from '../../local/refs.ts';
import { SetupError } from '../../process/setup-error.ts';
import { exitCodeOf, UsageError } from '../exit-codes.ts';
import { openLocalContext } from '../local-context.ts';
import { type LoopFlags, wholeNumber, withLoopOptions } from '../loop-options.ts';
import { print, printJson } from '../output.ts';
import { findPaths, openRepository } from '../paths.ts';

interface BacklogFlags extends LoopFlags {
  prd?: string;
  tag?: string;
  retry?: string[];
  repo?: string;
  preset?: string;
  dryRun?: boolean;
  parallel?: number;
}

export function addBacklogCommand(program: Command): void {
  const command = program
    .command('backlog')
    .description('Work through the stories of a PRD file, and commit each to the checked-out branch.')
    .addOption(
      new Option('--repo <owner/name>', 'work through that repository’s labelled issues instead, as its schedule does')
        // The repository's config and labels decide these.
        .conflicts(['prd', 'tag', 'retry', 'preset', 'parallel', 'maxIterations', 'maxRuntime', 'maxCost']),
    )
    .option('--prd <file>', 'the PRD, if it is not in a usual place or there are several')
    .option('--tag <name>', 'the tag of a Task Master file, if it is not the current one')
    .addOption(new Option('--retry <id...>', 'first give these stories all their attempts again').conflicts('dryRun'))
    .option('--preset <name>', 'the preset for each story')
    .option('--parallel <count>', `how many stories to run at once, up to ${MAX_PARALLEL}`, storiesAtOnce)
    .option('--dry-run', 'show where each story stands, and change nothing');
  withLoopOptions(command, 'the whole command').action(backlog);
}

function storiesAtOnce(text: string): number {
  if (wholeNumber(text) > MAX_PARALLEL) throw new InvalidArgumentError(`The limit is ${MAX_PARALLEL}.`);
  return wholeNumber(text);
}

async function backlog(flags: BacklogFlags): Promise<void> {
  const { prd, tag, retry = [], repo, preset, dryRun, parallel = 1, json, quiet, ...overrides } = flags;
  if (repo !== undefined)
    return (await import('./backlog-repo.ts')).repoBacklog({ repo, dryRun, json, quiet, overrides });
  const folders = await findPaths();
  const policy = await loadLocalPolicy(folders);
  const files = await findPrd(folders.project, process.cwd(), { named: prd, tag, usage: 'ralph backlog --prd' });
  const document = await loadPrd(files.prd);
  const warnings = warningsOf(document, policy, tag);
  if (dryRun) {
    for (const warning of warnings) print(`Warning: ${warning}`, process.stderr);
    return showPlan(
      withStoredAttempts(document, files.prd, await storedLoops()),
      policy.config.backlog.max_attempts,
      json,
    );
  }
  if (!document.edits)
    throw new UsageError(
      `${files.prd.name} is beads’ export of its database, so Ralph cannot mark stories in it. File them as issues: ralph import ${files.prd.name}`,
    );
  const repository = await openRepository();
  for (const id of retry) await resetAttempts(repository, files.prd, id);
  const context = openLocalContext(repository, { json, quiet, interleaved: parallel > 1 });
  for (const message of warnings) context.report({ type: 'warning', message });
  const { outcome } = await runBacklog(context, policy, { files, preset, overrides, parallel });
  process.exitCode = exitCodeOf(outcome, context.interrupted);
}

/** A dry run works outside a repository too, where there are none. */
async function storedLoops(): Promise<LoopRecord[]> {
  const repository = await openRepository().catch((error: unknown) =>
    error instanceof SetupError ? undefined : Promise.reject(error),
  );
  return repository ? (await listLoops(repository.git)).records : [];
}

function showPlan(prd: Prd, maxAttempts: number, json: boolean | undefined): void {
  const statuses = prdStatuses(prd, maxAttempts);
  if (json)
    for (const { story, kind } of statuses) printJson({ type: 'story', status: kind, ...story, digested: undefined });
  else print(table(statuses.map((status) => [status.story.id, status.story.title, describePrdStatus(status)])));
}
