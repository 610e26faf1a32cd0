import * as z from 'zod';
import { amount, choice, count, flag, list, names, text, word } from './fields.ts';

/** `auto` tries them in this order. */
export const BACKEND_NAMES = [
  'claude',
  'kiro',
  'kiro-acp',
  'gemini',
  'codex',
  'amp',
  'copilot',
  'opencode',
  'pi',
  'roo',
  'forge',
  'acp',
  'custom',
] as const;

const backendName = choice(['auto', ...BACKEND_NAMES]);

/** The keys that mean something to one backend only, and are not carried over to another. */
const programShape = {
  command: word.describe(
    'The program to start. `custom` and `acp` need it. With `auto` its name picks the backend, and an unknown name means `custom`.',
  ),
  args: list(text).describe('Extra arguments.'),
  model: word.describe('The model to ask for. For Amp, the mode. A `custom` program is not told it: use `args`.'),
  agent: word.describe('A named agent of Kiro, Claude Code, Copilot or OpenCode.'),
  prompt_mode: choice(['stdin', 'arg']).describe(
    'How a `custom` program gets the prompt: `stdin` or `arg`. It defaults to `arg` with `prompt_flag` or `pty_mode`, and else to `stdin`.',
  ),
  prompt_flag: word.describe('The flag that comes before a `custom` program’s prompt.'),
  pty_mode: flag.describe('Run the agent in a pseudo-terminal.'),
};

export const PROGRAM_KEYS = Object.keys(programShape);

const backendChoice = z.preprocess(
  (value) => (typeof value === 'string' ? { type: value } : value),
  z.strictObject({ type: backendName.describe('The backend.'), ...programShape }).partial(),
);

const priceSchema = z.strictObject({
  input: amount.describe('Dollars per million input tokens.'),
  output: amount.describe('Dollars per million output tokens.'),
  cache_read: amount.optional().describe('Dollars per million cached input tokens. It defaults to `input`.'),
});

/** The `cli` section: which agent runs, and how. */
export const cliSchema = z
  .strictObject({
    backend: backendName.describe('The agent to run. It defaults to `auto`.'),
    ...programShape,
    env: names.describe('Names of further environment variables to pass to the agent.'),
    timeout_secs: count.describe('The longest an iteration may take, retries included. 0 means no limit.'),
    idle_timeout_secs: count.describe(
      'The longest the agent may print nothing. 0 means no limit, and is the default for `custom`. A preset’s is ignored beside `pty_mode: false`.',
    ),
    retries: count.describe('How often an iteration is started again after a transient fault of the model’s service.'),
    retry_delay_secs: amount.describe('The wait before the first retry. It doubles each time, up to two minutes.'),
    fallback: list(backendChoice).describe('Backends to use, in order, while this one has no quota.'),
    prices: z
      .record(z.string(), priceSchema)
      .describe('Dollars per million tokens, by model or backend, for agents that report no cost.'),
    allow_project_config: flag.describe(
      'Let the agent run hooks, plugins and MCP servers that the working tree names.',
    ),
  })
  .partial()
  .describe('The agent, its model, time limits, fallback and prices.');

/** The keys with which a hat chooses its own agent. */
export const hatCliShape = {
  backend: backendChoice.optional().describe('The backend for this hat: a name, or `type` or `command` with `args`.'),
  model: word.optional().describe('The model for this hat.'),
  backend_args: list(text).optional().describe('Extra arguments for this hat’s agent.'),
  args: list(text).optional().describe('Another name for `backend_args`.'),
};

export type BackendName = (typeof BACKEND_NAMES)[number];
export type BackendChoice = z.infer<typeof backendChoice>;
export type HatCliSettings = z.infer<z.ZodObject<typeof hatCliShape>>;
export type CliSettings = z.infer<typeof cliSchema>;
