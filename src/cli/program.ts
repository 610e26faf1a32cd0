import { Command } from 'commander';
import { addBacklogCommand } from './commands/backlog.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addImportCommand } from './commands/import.ts';
import { addInitCommand } from './commands/init.ts';
import { addLoopCommands } from './commands/loops.ts';
import { addPlanCommand } from './commands/plan.ts';
import { addPresetsCommand } from './commands/presets.ts';
import { addRunCommand } from './commands/run.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSessionCommand } from './commands/session.ts';
import { addSetupCommand } from './commands/setup.ts';
import { addStatsCommand } from './commands/stats.ts';

/** Every command and option of `ralph`. The manual's tables are written from this. */
export function createProgram(version: string): Command {
  const program = new Command('ralph')
    .description('Run a coding agent in a loop of hats.')
    .version(version)
    .exitOverride();
  addRunCommand(program);
  addBacklogCommand(program);
  addStatsCommand(program);
  addLoopCommands(program);
  addSessionCommand(program);
  addPresetsCommand(program);
  addPlanCommand(program);
  addImportCommand(program);
  addSetupCommand(program);
  addInitCommand(program);
  addDoctorCommand(program);
  addServeCommand(program);
  return program;
}
