import { appendFileSync } from 'node:fs';
import { Command } from 'commander';

// The `ralph` command that an agent finds on its PATH. It only writes files that the supervisor reads as data.

const program: Command = new Command('ralph').description('Talk to the Ralph loop that started you.');

program
  .command('emit')
  .description('Publish an event.')
  .argument('<topic>')
  .argument('[payload...]')
  .allowUnknownOption()
  .action((topic: string, payload: string[]) => {
    const file = process.env.RALPH_EVENTS_FILE ?? program.error('ralph emit works only inside a Ralph loop.');
    appendFileSync(file, `${JSON.stringify({ topic, payload: payload.join(' ') })}\n`);
    console.log(`Event emitted: ${topic}`);
  });

program.parse();
