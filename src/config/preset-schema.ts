import * as z from 'zod';
import { cliSchema, hatCliShape } from './cli-schema.ts';
import { amount, choice, count, flag, list, names, positiveCount, text, word } from './fields.ts';

const eventLoopSchema = z
  .strictObject({
    starting_event: word.describe('The event that starts the loop. With no listener, the first hat starts.'),
    completion_promise: word.describe('The last line, or event, with which a hat asks to finish.'),
    cancellation_promise: text.describe('The last line, or event, with which a hat stops the loop.'),
    required_events: names.describe('Events that must have been published before the loop may finish.'),
    approval_event: word.describe('An event that must have been published for the very tree that ships.'),
    produces: choice(['changes', 'report']).describe('`report` lets a story finish with no change to the files.'),
    max_iterations: positiveCount.describe('The most iterations in one loop.'),
    max_runtime_seconds: count.describe('The most working time in one loop. 0 means no limit.'),
    max_cost_usd: amount.describe('The most one loop may cost.'),
    max_consecutive_failures: positiveCount.describe('How many agent failures in a row end the loop.'),
    cooldown_delay_seconds: amount.describe('A pause between iterations.'),
  })
  .partial();

const coreSchema = z
  .strictObject({
    guardrails: list(text).describe('Rules added to every prompt.'),
    specs_dir: word.describe('Where specifications are kept.'),
  })
  .partial();

const hatSchema = z
  .strictObject({
    name: word.describe('The name shown to people.'),
    description: text.describe('What the hat is for.'),
    triggers: names.describe('Events that start it. `*` stands for one segment, or alone for any event.'),
    publishes: names.describe('Events it may publish.'),
    default_publishes: word.describe('The event used when it publishes none.'),
    instructions: text.describe('Its prompt.'),
    gate: flag.describe('Run the gates when it hands off, and commit work that passes.'),
    commit: flag.describe('`false` leaves work that passed the gates uncommitted, for a later hat to commit.'),
    disallowed_tools: names.describe('Tools it may not use. `edit` makes it read-only.'),
    max_activations: count.describe('How often it may run. 0 means no limit.'),
    single_task: flag.describe('Show it the first open task as its only one.'),
    ...hatCliShape,
  })
  .partial();

/** The sections that a config may give too, to override its preset's. */
export const overridableShape = {
  cli: cliSchema.optional(),
  core: coreSchema.optional(),
  event_loop: eventLoopSchema.optional(),
};

export const presetSchema = z.strictObject({
  name: text.optional(),
  description: text.optional().describe('One line, shown in lists of presets.'),
  ...overridableShape,
  hats: z.record(z.string(), hatSchema).optional(),
});

export type Preset = z.infer<typeof presetSchema>;
export type HatSettings = z.infer<typeof hatSchema>;
