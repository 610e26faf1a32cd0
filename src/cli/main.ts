#!/usr/bin/env node

import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import * as z from 'zod';
import { ConfigError } from '../config/problem.ts';
import { SetupError } from '../process/setup-error.ts';
import { errorMessage } from '../text/strings.ts';
import { EXIT, UsageError } from './exit-codes.ts';
import { wasInterrupted } from './local-context.ts';
import { print } from './output.ts';
import { createProgram } from './program.ts';

const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
const program = createProgram(z.object({ version: z.string() }).parse(JSON.parse(manifest)).version);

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
  print(`ralph: ${errorMessage(error)}`, process.stderr);
  return [ConfigError, UsageError, SetupError].some((kind) => error instanceof kind) ? EXIT.usage : EXIT.notCompleted;
}
