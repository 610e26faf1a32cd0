import * as z from 'zod';
import { flag, list, names, word } from './fields.ts';

const outsidePath = word.refine(
  (path) => /^~?\//.test(path) && !path.includes('\0'),
  'Expected an absolute path, or one that starts with ~/.',
);

export const sandboxSchema = z.strictObject({
  env: names
    .default([])
    .describe('Names of further environment variables for gates and agents, besides those that toolchains need.'),
  read: list(outsidePath).default([]).describe('Further files and folders that the sandbox shows, read-only.'),
  local: flag
    .default(false)
    .describe('Use the sandbox on the command line too. On a runner, the action’s input alone decides.'),
});
