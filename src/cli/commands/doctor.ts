import { type Command, Option } from 'commander';
import type { DoctorFlags } from './doctor-action.ts';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('Check the set-up, and say how to fix it. Spends nothing and changes nothing.')
    .option('--repo <owner/name>', 'this repository on GitHub, if it is not where "origin" points')
    .addOption(
      new Option('--local', 'check only what a loop on this machine needs: config, agent, sandbox and gates').conflicts(
        'repo',
      ),
    )
    .option('--skip-gates', 'do not run the gates')
    .option('--json', 'print JSON Lines')
    .action(async (flags: DoctorFlags) => (await import('./doctor-action.ts')).doctor(flags));
}
