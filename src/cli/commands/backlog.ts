import { type Command, InvalidArgumentError, Option } from 'commander';
import { loadLocalPolicy } from '../../config/local-policy.ts';
import { table } from '../../local/listing.ts';
import { describePrdStatus } from '../../local/prd/events.ts';
import { findPrd, loadPrd, type ProjectFile } from '../../local/prd/find.ts';
import { prdStatuses } from '../../local/prd/model.ts';
import { MAX_PARALLEL, runBacklog } from '../../local/prd/run.ts';
import { exitCodeOf } from '../exit-codes.ts';
import { openLocalContext } from '../local-context.ts';
import { type LoopFlags, wholeNumber, withLoopOptions } from '../loop-options.ts';
import { print, printJson } from '../output.ts';
import { findPaths, openRepository } from '../paths.ts';

interface BacklogFlags extends LoopFlags {
  prd?: string;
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
        .conflicts(['prd', 'preset', 'parallel', 'maxIterations', 'maxRuntime', 'maxCost']),
    )
    .option('--prd <file>', 'the PRD, if it is not prd.json, .deep/prd.json or scripts/ralph/prd.json')
    .option('--preset <name>', 'the preset for each story')
    .option('--parallel <count>', `how many stories to run at once, up to ${MAX_PARALLEL}`, storiesAtOnce)
    .option('--dry-run', 'show where each story stands, and change nothing');
  withLoopOptions(command, 'the whole command').action(backlog);
}

function storiesAtOnce(text: string): number {
  if (wholeNumber(text) > MAX_PARALLEL) throw new InvalidArgumentError(`The limit is ${MAX_PARALLEL}.`);
  return wholeNumber(text);
}

async function backlog({
  prd,
  repo,
  preset,
  dryRun,
  parallel = 1,
  json,
  quiet,
  ...overrides
}: BacklogFlags): Promise<void> {
  if (repo !== undefined)
    return (await import('./backlog-repo.ts')).repoBacklog({ repo, dryRun, json, quiet, overrides });
  const folders = await findPaths();
  const policy = await loadLocalPolicy(folders);
  const files = findPrd(folders.project, process.cwd(), prd);
  if (dryRun) return showPlan(files.prd, policy.config.backlog.max_attempts, json);
  const context = openLocalContext(await openRepository(), { json, quiet, interleaved: parallel > 1 });
  const { outcome } = await runBacklog(context, policy, { files, preset, overrides, parallel });
  process.exitCode = exitCodeOf(outcome, context.interrupted);
}

async function showPlan(file: ProjectFile, maxAttempts: number, json: boolean | undefined): Promise<void> {
  const statuses = prdStatuses(await loadPrd(file), maxAttempts);
  if (json) for (const { story, kind } of statuses) printJson({ type: 'story', status: kind, ...story });
  else print(table(statuses.map((status) => [status.story.id, status.story.title, describePrdStatus(status)])));
}
