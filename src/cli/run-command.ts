import type { Command } from 'commander';
import { loadLocalPolicy } from '../config/local-policy.ts';
import { startRun } from '../work/local-run.ts';
import { UserRepository } from '../workspace/user-repository.ts';
import { openDesk } from './desk.ts';
import { exitCodeOf, UsageError } from './exit-codes.ts';
import { type LoopFlags, withLoopOptions } from './loop-options.ts';
import { findPlaces } from './places.ts';

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('Run a loop on a prompt, on a branch of its own.')
    .usage('[options] [preset] <prompt>')
    .argument('[words...]');
  withLoopOptions(command, 'the loop').action(run);
}

async function run(words: string[], { json, quiet, ...overrides }: LoopFlags): Promise<void> {
  const repository = await UserRepository.open(process.cwd(), process.env);
  const policy = await loadLocalPolicy(await findPlaces());
  const preset = policy.presets.has(words[0]?.toLowerCase() ?? '') ? words[0] : undefined;
  const prompt = words
    .slice(preset ? 1 : 0)
    .join(' ')
    .trim();
  if (prompt === '') throw new UsageError('Say what to do: ralph run [preset] "<prompt>"');
  const desk = openDesk(repository, { json, quiet });
  const { outcome } = await startRun(desk, policy, { preset, prompt, overrides });
  process.exitCode = exitCodeOf(outcome, desk.interrupted);
}
