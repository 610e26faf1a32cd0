import type { Command } from 'commander';
import type { InitFlags } from './init-action.ts';

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('Write the workflow, a config and an issue form for this repository.')
    .option(
      '--action <owner/repo@ref>',
      'where the action is hosted; by default, what your workflow names, or else where this copy of Ralph came from',
    )
    .option('--app', 'write the workflow for a repository that the Ralph app serves')
    .option('--skill', 'add a skill that teaches Claude Code, Amp and pi to write stories and drive Ralph')
    .option('--force [path...]', 'replace these files, or all, without asking')
    .option('--dry-run', 'print the files, and write nothing')
    .action(async (flags: InitFlags) => (await import('./init-action.ts')).init(flags));
}
