import * as z from 'zod';
import { list, shorthand, text, textValues } from '../../config/schema/fields.ts';

// The parts of a workflow or a composite action that say how a project is checked. An odd value reads as absent.

const optionalText = text.catch('');
const defaults = z
  .object({ run: z.object({ shell: optionalText, 'working-directory': optionalText }) })
  .optional()
  .catch(undefined);
const inputs = z.record(z.string(), z.object({ default: z.unknown().optional() }).catch({})).catch({});

const stepSchema = z.object({
  name: optionalText,
  if: optionalText,
  uses: optionalText,
  with: textValues,
  run: optionalText,
  shell: optionalText,
  env: textValues,
  'working-directory': optionalText,
  'continue-on-error': optionalText,
});
const steps = z.array(stepSchema).catch([]);

const containerSchema = shorthand(
  'image',
  z.object({
    image: text,
    env: textValues,
    ports: list(text).catch([]),
    options: optionalText,
    command: optionalText,
    credentials: z.unknown().optional(),
  }),
);

const jobSchema = z.object({
  name: optionalText,
  if: optionalText,
  needs: list(text).catch([]),
  'runs-on': z.unknown().optional(),
  'continue-on-error': optionalText,
  environment: z.unknown().optional(),
  container: containerSchema.optional().catch(undefined),
  services: z.record(z.string(), containerSchema).catch({}),
  strategy: z.object({ matrix: z.unknown() }).optional().catch(undefined),
  env: textValues,
  defaults,
  steps,
  uses: optionalText,
  with: z.record(z.string(), z.unknown()).catch({}),
});

export const workflowSchema = z.object({
  on: z
    .object({ workflow_call: z.object({ inputs }) })
    .optional()
    .catch(undefined),
  env: textValues,
  defaults,
  jobs: z.record(z.string(), jobSchema).catch({}),
});

export const compositeSchema = z.object({ inputs, runs: z.object({ using: z.literal('composite'), steps }) });

export type StepSyntax = z.infer<typeof stepSchema>;
export type JobSyntax = z.infer<typeof jobSchema>;
export type WorkflowSyntax = z.infer<typeof workflowSchema>;
export type ContainerSyntax = z.infer<typeof containerSchema>;

/** The values of declared inputs, with `given` laid over their defaults. */
export function inputValues(declared: z.infer<typeof inputs>, given: object): Record<string, unknown> {
  const defaultValues = Object.entries(declared).map(([name, input]) => [name, input.default ?? '']);
  return { ...Object.fromEntries(defaultValues), ...given };
}
