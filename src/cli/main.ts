#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import * as z from 'zod';
import { SetupError } from '../agents/setup-error.ts';
import { ConfigError } from '../config/problem.ts';
import { addBacklogCommand } from './backlog-command.ts';
import { wasInterrupted } from './desk.ts';
import { addDoctorCommand } from './doctor-command.ts';
import { EXIT, UsageError } from './exit-codes.ts';
import { addImportCommand } from './import-command.ts';
import { addInitCommand } from './init-command.ts';
import { addLoopCommands } from './loop-commands.ts';
import { print } from './output.ts';
import { addPlanCommand } from './plan-command.ts';
import { addPresetsCommand } from './presets-command.ts';
import { addRunCommand } from './run-command.ts';
import { addServeCommand } from './serve-command.ts';

const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
const program = new Command('ralph')
  .description('Run a coding agent in a loop of hats.')
  .version(z.object({ version: z.string() }).parse(JSON.parse(manifest)).version)
  .exitOverride();
addRunCommand(program);
addBacklogCommand(program);
addLoopCommands(program);
addPresetsCommand(program);
addPlanCommand(program);
addImportCommand(program);
addInitCommand(program);
addDoctorCommand(program);
addServeCommand(program);

// A reader that leaves early, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  // Ctrl-C also ends the git processes that are running, and their failures mean nothing.
  if (wasInterrupted()) {
    print('Interrupted.', process.stderr);
    return EXIT.interrupted;
  }
  print(`ralph: ${error instanceof Error ? error.message : String(error)}`, process.stderr);
  return [ConfigError, UsageError, SetupError].some((kind) => error instanceof kind) ? EXIT.usage : EXIT.notCompleted;
}
