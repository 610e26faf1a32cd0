import type { Command } from 'commander';
import type { SetupFlags } from './setup-action.ts';

export function addSetupCommand(program: Command): void {
  program
    .command('setup')
    .description('Set Ralph up on GitHub: try the gates, store the key, create an App, and open a pull request.')
    .option('--yes', 'ask nothing; take the model key from the environment, and keep gates that fail')
    .option('--dry-run', 'show the plan, and change nothing')
    .option('--no-app', 'create no GitHub App, and let Actions create pull requests instead')
    .option(
      '--action <owner/repo@ref>',
      'where the action is hosted; by default, what your workflow names, or else where this copy of Ralph came from',
    )
    .option('--repo <owner/name>', 'this repository on GitHub, if it is not where "origin" points')
    .action(async (flags: SetupFlags) => (await import('./setup-action.ts')).setup(flags));
}
