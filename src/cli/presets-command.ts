import type { Command } from 'commander';
import { loadLocalPolicy } from '../config/local-policy.ts';
import { findPlaces } from './places.ts';

export function addPresetsCommand(program: Command): void {
  program
    .command('presets')
    .description('List the presets, with the file each comes from.')
    .action(async () => {
      const { presets } = await loadLocalPolicy(await findPlaces());
      for (const [name, { path }] of presets) console.log(`${name}\t${path}`);
    });
}
