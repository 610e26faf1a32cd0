import * as z from 'zod';
import { amount, choice, count, flag, list, names, shorthand, text, word } from './fields.ts';
import { mcpServersSchema } from './mcp.ts';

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
  'session',
] as const;

const backendName = choice(['auto', ...BACKEND_NAMES]);

/** The keys that mean something to one backend only, and are not carried over to another. */
const programShape = {
  command: word.describe(
    'The program to start. `custom` and `acp` need it. With `auto` its name picks the backend, and an unknown name means `custom`.',
  ),
  args: list(text).describe('Extra arguments.'),
  model: word.describe('The model to ask for. For Amp, the mode. A `custom` program is not told it: use `args`.'),
  agent: word.describe('A named agent of Kiro, Claude Code, Copilot, OpenCode or Forge.'),
  prompt_mode: choice(['stdin', 'arg']).describe(
    'How a `custom` program gets the prompt: `stdin` or `arg`. It defaults to `arg` with `prompt_flag` or `pty_mode`, and else to `stdin`.',
  ),
  prompt_flag: word.describe('The flag that comes before a `custom` program’s prompt.'),
  pty_mode: flag.describe('Run the agent in a pseudo-terminal.'),
};

export const PROGRAM_KEYS = Object.keys(programShape);

const effort = choice(['low', 'medium', 'high', 'xhigh', 'max']);

const choiceSchema = z
  .strictObject({
    type: backendName.describe('The backend.'),
    backend: backendName.describe('Another name for `type`.'),
    ...programShape,
    effort: effort.describe('How hard its model thinks.'),
  })
  .partial();

const backendChoice = shorthand('type', choiceSchema);

/** A word that names no backend is a model. */
const strongerChoice = z.preprocess((value) => {
  if (typeof value !== 'string') return value;
  return backendName.safeParse(value).success ? { type: value } : { model: value };
}, choiceSchema);

const priceSchema = z.strictObject({
  input: amount.describe('Dollars per million input tokens.'),
  output: amount.describe('Dollars per million output tokens.'),
  cache_read: amount.optional().describe('Dollars per million cached input tokens. It defaults to `input`.'),
  cache_write: amount.optional().describe('Dollars per million tokens written to a cache. It defaults to `input`.'),
});

/** The `cli` section: which agent runs, and how. */
export const cliSchema = z
  .strictObject({
    backend: backendName.describe('The agent to run. It defaults to `auto`.'),
    ...programShape,
    effort: effort.describe('How hard the model thinks: `low`, `medium`, `high`, `xhigh` or `max`.'),
    env: names.describe('Names of further environment variables to pass to the agent.'),
    timeout_secs: count.describe('The longest an iteration may take, retries included. 0 means no limit.'),
    idle_timeout_secs: count.describe(
      'The longest the agent may print nothing. 0 means no limit, and is the default for `custom`. A preset’s is ignored beside `pty_mode: false`.',
    ),
    retries: count.describe('How often an iteration is started again after a transient fault of the model’s service.'),
    retry_delay_secs: amount.describe('The wait before the first retry. It doubles each time, up to two minutes.'),
    fallback: list(backendChoice).describe('Backends to use, in order, while this one has no quota.'),
    escalate: list(strongerChoice).describe(
      'Backends or models to move up to, in order, when an attempt fails or the reviewer has rejected twice.',
    ),
    mcp_servers: mcpServersSchema.describe('MCP servers for the agent, by name.'),
    prices: z
      .record(z.string(), priceSchema)
      .describe('Dollars per million tokens, by model or backend. They override the bundled prices.'),
    allow_project_config: flag.describe(
      'Let the agent run hooks, plugins and MCP servers that the working tree names.',
    ),
  })
  .partial()
  .describe('The agent, its model, time limits, fallback, prices and MCP servers.');

/** The keys with which a hat chooses its own agent. */
export const hatCliShape = {
  backend: backendChoice.optional().describe('The backend for this hat: a name, or `type` or `command` with `args`.'),
  model: word.optional().describe('The model for this hat.'),
  effort: effort.optional().describe('How hard this hat’s model thinks.'),
  escalate: list(strongerChoice).optional().describe('What this hat moves up to, in place of `cli.escalate`.'),
  mcp_servers: mcpServersSchema.optional().describe('Further MCP servers for this hat.'),
  backend_args: list(text).optional().describe('Extra arguments for this hat’s agent.'),
  args: list(text).optional().describe('Another name for `backend_args`.'),
};

export type BackendName = (typeof BACKEND_NAMES)[number];
export type Effort = z.infer<typeof effort>;
export type Price = z.infer<typeof priceSchema>;
export type BackendChoice = z.infer<typeof backendChoice> & Detection;
export type HatCliSettings = z.infer<z.ZodObject<typeof hatCliShape>>;
export type CliSettings = z.infer<typeof cliSchema> & Detection;

interface Detection {
  /** Not a key of the config: `auto` chose this backend. */
  detected?: boolean | undefined;
}
