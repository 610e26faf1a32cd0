import { Command } from 'commander';
import { addBacklogCommand } from './backlog-command.ts';
import { addDoctorCommand } from './doctor-command.ts';
import { addImportCommand } from './import-command.ts';
import { addInitCommand } from './init-command.ts';
import { addLoopCommands } from './loop-commands.ts';
import { addPlanCommand } from './plan-command.ts';
import { addPresetsCommand } from './presets-command.ts';
import { addRunCommand } from './run-command.ts';
import { addServeCommand } from './serve-command.ts';
import { addSetupCommand } from './setup-command.ts';

/** Every command and option of `ralph`. The manual's tables are written from this. */
export function createProgram(version: string): Command {
  const program = new Command('ralph')
    .description('Run a coding agent in a loop of hats.')
    .version(version)
    .exitOverride();
  addRunCommand(program);
  addBacklogCommand(program);
  addLoopCommands(program);
  addPresetsCommand(program);
  addPlanCommand(program);
  addImportCommand(program);
  addSetupCommand(program);
  addInitCommand(program);
  addDoctorCommand(program);
  addServeCommand(program);
  return program;
}
