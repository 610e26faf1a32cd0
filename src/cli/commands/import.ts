import type { Command } from 'commander';
import type { ImportFlags } from './import-action.ts';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('File the stories of a PRD as issues, with their criteria, priorities and dependencies.')
    .argument('[prd]', 'the PRD, if it is not in a usual place or there are several')
    .option('--tag <name>', 'the tag of a Task Master file, if it is not the current one')
    .option('--repo <owner/name>', 'the repository, if it is not the remote "origin"')
    .option('--no-label', 'leave the label "ralph" off, so that nothing starts')
    .option('--dry-run', 'show the preview, and file nothing')
    .option('-y, --yes', 'file them without asking; needed where there is no terminal')
    .option('--json', 'print JSON Lines')
    .action(async (prd: string | undefined, flags: ImportFlags) =>
      (await import('./import-action.ts')).importPrd(prd, flags),
    );
}
