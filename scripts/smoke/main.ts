import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { EXIT, UsageError } from '../../src/cli/exit-codes.ts';
import { signInTo } from '../../src/cli/github.ts';
import { print } from '../../src/cli/output.ts';
import { canWrite } from '../../src/github/issues/read.ts';
import { readOverview } from '../../src/github/repo/overview.ts';
import { clean } from './clean.ts';
import { messageOf, type Result, runProbe } from './probe.ts';
import { SHARED_PROBES } from './probes.ts';
import { signsOfUse } from './scratch.ts';
import { Site } from './site.ts';
import { JOB_LOG, jobResults, pushBase } from './workflow.ts';

// Tries what Ralph assumes of GitHub, and the simulator cannot prove, on a scratch repository.

const SOME_UNCHECKED = 2;
const MARKS = { holds: 'holds    ', broken: 'BROKEN   ', unchecked: 'unchecked' };

interface Flags {
  repo: string;
  confirm?: string;
  wait: string;
  clean?: true;
}

const interrupt = new AbortController();
// The handlers stay, so that a second Ctrl-C, or npm repeating the first, does not cut the clean-up short.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => interrupt.abort());

try {
  const program = new Command('npm run smoke --')
    .requiredOption('--repo <owner/name>', 'a scratch repository with at least one commit')
    .option('--confirm <owner/name>', 'use it though it does not look like a scratch one')
    .option('--wait <seconds>', 'the longest to wait for the workflow job', '900')
    .option('--clean', 'only remove what earlier runs left behind')
    .exitOverride();
  process.exitCode = await smoke(program.parse().opts<Flags>());
} catch (error) {
  const isUsage = error instanceof UsageError || error instanceof CommanderError;
  if (!(error instanceof CommanderError)) print(`smoke: ${messageOf(error)}`, process.stderr);
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? 0 : isUsage ? EXIT.usage : EXIT.notCompleted;
}

async function smoke(flags: Flags): Promise<number> {
  if (!/^\d{1,5}$/.test(flags.wait))
    throw new UsageError(`--wait takes seconds, and is ${JSON.stringify(flags.wait)}.`);
  const { github } = await signInTo(flags.repo);
  const user = (await readOverview(github)).viewer.login;
  if (!(await canWrite(github, user))) throw new UsageError(`${user} cannot write to ${flags.repo}.`);
  const signs = flags.confirm === flags.repo ? [] : await signsOfUse(github);
  if (signs.length > 0)
    throw new UsageError(
      `${flags.repo} does not look like a scratch repository: ${signs.join('; ')}. The test opens issues and pull requests, which stay as closed ones. To use it anyway, add --confirm ${flags.repo}`,
    );

  const id = flags.clean ? '' : randomBytes(4).toString('hex');
  const folder = await mkdtemp(join(tmpdir(), 'ralph-smoke-'));
  const open = (signal: AbortSignal): Promise<Site> =>
    Site.open({ github, id, as: 'user', signal }, folder, process.env);
  try {
    const code = flags.clean
      ? EXIT.completed
      : await probe(await open(interrupt.signal), user, Number(flags.wait)).catch(explain);
    print('Cleaning up.');
    const failures = await clean(await open(new AbortController().signal), id);
    if (failures.length === 0) print('Nothing is left but closed issues and pull requests.');
    else print(`${failures.join('\n')}\nSome of it is left. To try again, add --clean.`, process.stderr);
    return failures.length > 0 ? EXIT.notCompleted : code;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function explain(error: unknown): number {
  print(interrupt.signal.aborted ? 'Interrupted.' : `smoke: ${messageOf(error)}`, process.stderr);
  return interrupt.signal.aborted ? EXIT.interrupted : EXIT.notCompleted;
}

async function probe(site: Site, user: string, seconds: number): Promise<number> {
  const results: Result[] = [];
  const show = (result: Result): void => {
    const { verdict, as, claim, detail } = result;
    const isNew = detail !== '' && detail !== results.at(-1)?.detail;
    print(`${MARKS[verdict]}  ${as.padEnd(4)}  ${claim}${isNew ? `\n${detail.replace(/^/gm, ' '.repeat(17))}` : ''}`);
    results.push(result);
  };
  site.setting.signal.throwIfAborted();
  const obstacle = await pushBase(site, user);
  for (const each of SHARED_PROBES) show(await runProbe(site, each));
  if (!obstacle) print('Waiting for the workflow job.');
  for (const result of await jobResults(site, seconds, obstacle)) show(result);
  show(await runProbe(site, JOB_LOG));

  const count = (wanted: Result['verdict']): number => results.filter(({ verdict }) => verdict === wanted).length;
  print(`\n${count('holds')} hold, ${count('broken')} broken, ${count('unchecked')} unchecked.`);
  if (count('broken') > 0) return EXIT.notCompleted;
  return count('unchecked') > 0 ? SOME_UNCHECKED : EXIT.completed;
}
