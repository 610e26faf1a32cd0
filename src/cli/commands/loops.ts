import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { describeHistory, describeLoop, describeLoops } from '../../local/listing.ts';
import { liveLocks } from '../../local/lock.ts';
import { forgetLoops, readLoop } from '../../local/refs.ts';
import type { UserRepository } from '../../local/repository.ts';
import { readHistory } from '../../loop/history.ts';
import { plural } from '../../report/format.ts';
import { UsageError } from '../exit-codes.ts';
import { type FoundLoop, findLoops, isActive } from '../find-loop.ts';
import { print, printJson } from '../output.ts';
import { openRepository } from '../paths.ts';

const STOP_WAIT_MS = 60_000;
const NONE = 'This repository has no loops yet. Start one: ralph run "<prompt>"';
const ID = 'a loop’s id or the start of one, or a PRD story’s id';

export function addLoopCommands(program: Command): void {
  program
    .command('status')
    .description('Show the loops that are running, or else the latest.')
    .argument('[id]', ID)
    .option('--json', 'print JSON Lines')
    .action(status);
  program
    .command('stop')
    .description('Stop a running loop or backlog. Its work is kept, and it can be resumed.')
    .argument('[id]', ID)
    .option('--all', 'stop everything that is running in this repository')
    .action(stop);
  program
    .command('history')
    .description('Show the iterations of a loop, by default the latest.')
    .argument('[id]', ID)
    .option('--full', 'show each hand-off whole')
    .option('--json', 'print JSON Lines')
    .action(history);
  program
    .command('loops')
    .description('List the loops of this repository.')
    .option('--prune', 'first forget the loops that completed; their branches stay')
    .option('--json', 'print JSON Lines')
    .action(loops);
}

function show(found: readonly FoundLoop[], json: boolean | undefined, text: string): void {
  if (json) for (const { view } of found) printJson(view);
  else print(found.length > 0 ? text : NONE);
}

async function status(id: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const all = await findLoops(await openRepository(), id);
  const shown = all.some(isActive) ? all.filter(isActive) : all.slice(0, 1);
  show(shown, json, shown.map(({ view }) => describeLoop(view)).join('\n\n'));
}

async function loops({ json, prune }: { json?: boolean; prune?: boolean }): Promise<void> {
  const repository = await openRepository();
  const all = await findLoops(repository);
  const kept = prune ? await forgetCompleted(repository, all) : all;
  show(kept, json, describeLoops(kept.map(({ view }) => view)));
}

/** Returns the others. */
async function forgetCompleted({ git }: UserRepository, all: readonly FoundLoop[]): Promise<FoundLoop[]> {
  const ids = all.flatMap(({ view }) => (view.status === 'completed' && view.next === null ? view.id : []));
  await forgetLoops(git, ids);
  print(`Forgot ${plural(ids.length, 'completed loop')}.`, process.stderr);
  return all.filter(({ view }) => !ids.includes(view.id));
}

async function history(id: string | undefined, { json, full }: { json?: boolean; full?: boolean }): Promise<void> {
  const repository = await openRepository();
  const [found] = await findLoops(repository, id);
  if (!found) return show([], json, '');
  const { view } = found;
  const { entries, damaged } = readHistory((await readLoop(repository.git, view.id)).history);
  if (damaged > 0) print(`Warning: the history has ${plural(damaged, 'damaged line')}.`, process.stderr);
  if (json) for (const entry of entries) printJson({ type: 'iteration', loop: view.id, ...entry });
  else
    print(
      `Loop ${view.id}, ${view.status}: ${view.title}\n${describeHistory(entries, full === true) || 'No iteration has ended yet.'}`,
    );
}

async function stop(id: string | undefined, { all }: { all?: boolean }): Promise<void> {
  const repository = await openRepository();
  const active = (await findLoops(repository, id)).filter(isActive);
  // A backlog between two stories has a lock and no running loop.
  const locks = (await liveLocks(repository.git)).filter(
    ({ token }) => id === undefined || active.some(({ record }) => record.owner === token),
  );
  if (locks.length === 0) return print(id === undefined ? 'No loop is running.' : `Loop ${id} is not running.`);
  if (locks.length > 1 && !all) {
    const listed = describeLoops(active.map(({ view }) => view));
    throw new UsageError(`Several loops are running. Name one, or give --all.\n${listed}`);
  }
  await Promise.all(locks.map((lock) => lock.requestStop()));
  const tokens = locks.map(({ token }) => token);
  for (const started = Date.now(); ; await sleep(100)) {
    const left = (await liveLocks(repository.git)).find(({ token }) => tokens.includes(token));
    if (!left) break;
    if (Date.now() - started > STOP_WAIT_MS) throw new Error(`Process ${left.pid} was asked to stop, and has not yet.`);
  }
  const ids = active.map(({ view }) => view.id);
  const stopped = (await findLoops(repository)).filter(({ view }) => ids.includes(view.id));
  print(stopped.map(({ view }) => describeLoop(view)).join('\n\n') || 'Stopped.');
}
