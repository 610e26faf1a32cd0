import { Command } from 'commander';
import { errorMessage } from '../text/strings.ts';
import { addEventCommands } from './agent/events.ts';
import { addMemoryCommands } from './agent/memories.ts';
import { addTaskCommands } from './agent/tasks.ts';

// The `ralph` command that an agent finds on its PATH. It only writes files that the supervisor reads as data.

const program = new Command('ralph').description('Talk to the Ralph loop that started you.').showHelpAfterError();
const tools = program.command('tools').description('Keep tasks and memories between iterations.');
addEventCommands(program, tools);
addTaskCommands(tools.command('task').description('Track work. The loop cannot finish while a task is open.'));
addMemoryCommands(tools.command('memory').description('Keep what later iterations should know.'));
tools
  .command('skill', { hidden: true })
  .argument('[words...]')
  .allowUnknownOption()
  .action(() => console.log('Ralph has no skills to load. `ralph tools --help` describes its commands.'));

try {
  program.parse();
} catch (error) {
  console.error(`error: ${errorMessage(error)}`);
  process.exitCode = 1;
}
