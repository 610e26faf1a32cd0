import * as z from 'zod';
import { choice, count, list, names, text, word } from './fields.ts';

export const BACKEND_NAMES = ['auto', 'claude', 'custom'] as const;

/** The `cli` section: which agent runs, and how. */
export const cliSchema = z
  .strictObject({
    backend: choice(BACKEND_NAMES).describe('The agent to run.'),
    command: word.describe('The program to start. Required for `custom`; for other backends it replaces the binary.'),
    args: list(text).describe('Extra arguments.'),
    model: word.describe('The model to ask for.'),
    prompt_mode: choice(['stdin', 'arg']).describe('How a `custom` backend is given the prompt.'),
    prompt_flag: word.describe('The flag that comes before the prompt argument.'),
    env: names.describe('Names of further environment variables to pass to the agent.'),
    timeout_secs: count.describe('The longest an iteration may take. 0 means no limit.'),
  })
  .partial();

/** The keys with which a hat chooses its own agent. */
export const hatCliShape = {
  model: word.optional().describe('The model for this hat.'),
};

export type HatCliSettings = z.infer<z.ZodObject<typeof hatCliShape>>;
export type CliSettings = z.infer<typeof cliSchema>;
