import type { Command } from 'commander';
import type { StatsFlags } from './stats-action.ts';

export function addStatsCommand(program: Command): void {
  program
    .command('stats')
    .description('Show what became of the last 30 days’ stories on GitHub, by backend and preset.')
    .option('--repo <owner/name>', 'the repository, if it is not where "origin" points')
    .option('--json', 'print JSON Lines')
    .action(async (flags: StatsFlags) => (await import('./stats-action.ts')).stats(flags));
}
