import * as z from 'zod';
import { list, names, positiveCount, text, word } from './fields.ts';
import { overridableShape } from './preset-schema.ts';

const gateSchema = z.preprocess(
  (value) => (typeof value === 'string' ? { command: value } : value),
  z.strictObject({
    name: word.optional().describe('The name shown in reports. It defaults to the command.'),
    command: word.describe('A shell command that exits 0 when the work is good.'),
    timeout_seconds: positiveCount.default(900).describe('The gate fails after this long.'),
  }),
);

const backlogSchema = z.strictObject({
  max_parallel: positiveCount.default(2).describe('Stories worked on at once.'),
  max_attempts: positiveCount.default(3).describe('Attempts at a story before it is parked.'),
});

export const configSchema = z.strictObject({
  preset: word.default('feature').describe('The preset for stories that name none.'),
  setup: text.optional().describe('The command that installs dependencies. Detected when absent; `""` for none.'),
  gates: list(gateSchema).optional().describe('Checks that Ralph runs itself. Detected when absent; `[]` for none.'),
  ...overridableShape,
  backlog: backlogSchema.prefault({}),
  trust: z
    .strictObject({ protected_paths: list(word).default([]).describe('Further globs that the agent may not change.') })
    .prefault({}),
  sandbox: z
    .strictObject({ env: names.default([]).describe('Names of further environment variables for gates and agents.') })
    .prefault({}),
});

export type Config = z.infer<typeof configSchema>;
