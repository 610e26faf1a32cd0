import * as z from 'zod';
import { cliSchema, hatCliShape } from './cli.ts';
import {
  amount,
  choice,
  count,
  flag,
  list,
  names,
  positiveCount,
  projectPath,
  shorthand,
  text,
  word,
} from './fields.ts';
import { hooksSchema } from './hooks.ts';

const eventLoopSchema = z
  .strictObject({
    starting_event: word.describe(
      'The event that starts the loop. It defaults to `task.start` if a hat has that trigger, or else to the first hat’s first.',
    ),
    completion_promise: word.describe('The last line, or event, with which a hat asks to finish.'),
    cancellation_promise: text.describe('The last line, or event, with which a hat stops the loop.'),
    required_events: names.describe('Events that must have been published before the loop may finish.'),
    approval_event: word.describe('An event that must have been published for the very tree that ships.'),
    final_events: names.describe(
      'Events that ask to finish when no hat listens to them, besides those whose name plainly means success.',
    ),
    produces: choice(['changes', 'report']).describe(
      '`report` lets a story finish with no change to the files. `changes` makes a local run need one too.',
    ),
    fixes_gates: flag.describe(
      'The preset is for fixing what fails. A story starts although a gate fails on the base, and gets more tries at that failure.',
    ),
    max_iterations: positiveCount.describe(
      'The most iterations in one loop. Finishing on the last counts as completed.',
    ),
    max_runtime_seconds: count.describe(
      'The most working time in one loop. It ends a running iteration too. No limit when absent or 0.',
    ),
    max_cost_usd: amount.describe('The most that one loop may cost. No limit when absent.'),
    max_consecutive_failures: positiveCount.describe('How many agent crashes and time-outs in a row end the loop.'),
    cooldown_delay_seconds: amount.describe('A pause between iterations.'),
    prompt: text.describe('The task for a local run that is given none.'),
    prompt_file: word.describe('A file that holds the task for a local run that is given none.'),
  })
  .partial()
  .describe('How a loop starts and ends, and its limits.');

const coreSchema = z
  .strictObject({
    guardrails: list(text).describe('Rules added to every prompt.'),
    specs_dir: word.describe('Where specifications are kept.'),
    scratchpad: shorthand('path', z.strictObject({ path: projectPath.optional() })).describe(
      'The file in which hats keep notes. It is never committed.',
    ),
  })
  .partial()
  .describe('What every hat is told.');

const hatSchema = z
  .strictObject({
    name: word.describe('The name shown to people.'),
    description: text.describe('What the hat is for.'),
    triggers: names.describe(
      'Events that start it. `*` stands for one segment, or alone for any event. The most exact trigger wins, then the first in the file.',
    ),
    publishes: names.describe('Events it may publish.'),
    default_publishes: word.describe('The event used when it publishes none.'),
    instructions: text.describe('Its prompt.'),
    extra_instructions: list(text).describe('Paragraphs added to its prompt, such as ones shared by YAML anchors.'),
    gate: flag.describe(
      'Run the gates when it hands off, and commit work that passes. Work that is turned back comes here.',
    ),
    commit: flag.describe(
      '`false` leaves work that passed the gates uncommitted. `true`, without `gate`, commits such work with this hat’s hand-off as the message.',
    ),
    disallowed_tools: names.describe(
      'Tools it may not use. With `edit` it is read-only: its changes are undone and reported.',
    ),
    max_activations: count.describe(
      'How often it may run. Past that, Ralph publishes `<key>.exhausted`. No limit when absent or 0.',
    ),
    single_task: flag.describe('Show it the first open task as its only one.'),
    timeout: positiveCount.describe(
      'The longest one of its iterations may take, in seconds, unless the config sets `cli.timeout_secs`.',
    ),
    concurrency: positiveCount.describe(
      'Above 1, each event of a wave gets an iteration of its own. A read-only hat runs so many at once, up to 8.',
    ),
    aggregate: z
      .strictObject({ mode: choice(['wait_for_all']).optional() })
      .describe('`{mode: wait_for_all}` waits for every other hat, then takes all its events together.'),
    ...hatCliShape,
  })
  .partial();

const backpressureSchema = z
  .strictObject({
    gates: list(z.strictObject({ name: word.optional(), command: word, on_fail: text.optional() })).optional(),
  })
  .describe('Further gates, in ralph-orchestrator’s form. The preset’s and the config’s both run.');

/** The sections that a config may give too. They override its preset's, except that `hats` make a preset of their own. */
export const overridableShape = {
  cli: cliSchema.optional(),
  core: coreSchema.optional(),
  event_loop: eventLoopSchema.optional(),
  hooks: hooksSchema.optional(),
  backpressure: backpressureSchema.optional(),
  hats: z
    .record(z.string(), hatSchema)
    .optional()
    .describe(
      'The roles, by key. In the config they make a preset named `project`, the default unless `preset` names another.',
    ),
};

/** Top-level keys of ralph-orchestrator's first format, and the nested keys that they override. */
export const FLAT_KEYS: Readonly<Record<string, readonly [section: string, key: string]>> = {
  agent: ['cli', 'backend'],
  prompt_file: ['event_loop', 'prompt_file'],
  completion_promise: ['event_loop', 'completion_promise'],
  max_iterations: ['event_loop', 'max_iterations'],
  max_runtime: ['event_loop', 'max_runtime_seconds'],
  max_cost: ['event_loop', 'max_cost_usd'],
};

export const presetSchema = z.strictObject({
  name: text.optional().describe('A title for whoever reads the file. Ralph calls a preset by its file name.'),
  description: text.optional().describe('One line, shown in lists of presets.'),
  ...overridableShape,
});

export type Preset = z.infer<typeof presetSchema>;
export type HatSettings = z.infer<typeof hatSchema>;
