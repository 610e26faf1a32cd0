import type { Command } from 'commander';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Run the GitHub App, or register one if there is none yet.')
    .addHelpText(
      'after',
      '\nIt reads APP_ID, PRIVATE_KEY, WEBHOOK_SECRET, RALPH_APP_URL, HOST and PORT from the environment, or from ./.env.',
    )
    // Loaded only now, so that Probot slows no other command.
    .action(async () => (await import('../../app/serve.ts')).serve());
}
