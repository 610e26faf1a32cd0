import * as z from 'zod';
import { didYouMean } from '../problem.ts';
import { choice, flag, list, positiveCount, projectPath, shorthand, text, word } from './fields.ts';

const MOMENTS = [
  'loop.start',
  'iteration.start',
  'plan.created',
  'human.interact',
  'loop.complete',
  'loop.error',
] as const;
const PHASES = MOMENTS.flatMap((moment) => [`pre.${moment}`, `post.${moment}`]);
const DEFAULT_TIMEOUT_SECONDS = 30;

export type Moment = (typeof MOMENTS)[number];

/** A command that runs at a moment in a loop's life. */
export interface Hook {
  name: string;
  moment: Moment;
  phase: 'pre' | 'post';
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  timeoutSeconds: number;
  onError: 'warn' | 'block' | 'suspend';
  /** Whether a failure is tried again before `onError` applies. */
  retries: boolean;
}

const tuningShape = {
  timeout_seconds: positiveCount.optional().describe('A hook fails after this long. The default is 30.'),
  suspend_mode: choice(['wait_for_resume', 'retry_backoff', 'wait_then_retry'])
    .optional()
    .describe(
      '`retry_backoff` tries a hook three times before it suspends the loop. `wait_for_resume` and `wait_then_retry` suspend it at once, and the hook runs again when it is resumed.',
    ),
};

const hookSchema = shorthand(
  'command',
  z.strictObject({
    name: word.optional().describe('The name shown in logs. It defaults to the command.'),
    command: z
      .preprocess(
        (value) => (typeof value === 'string' && value.trim() ? ['sh', '-c', value] : value),
        z.array(text).min(1),
      )
      .describe('A shell command, or a program and its arguments as a list.'),
    on_error: choice(['warn', 'block', 'suspend'])
      .default('block')
      .describe(
        'After a failure, `warn` goes on, `block` ends the loop as `blocked`, and `suspend` holds it until it is resumed.',
      ),
    cwd: projectPath.default('.').describe('The folder it runs in, within the project.'),
    env: z.record(z.string(), text).default({}).describe('Variables to set for it.'),
    ...tuningShape,
  }),
);

export const hooksSchema = z
  .strictObject({
    enabled: flag.describe('`false` turns every hook off.'),
    defaults: z.strictObject(tuningShape).describe('`timeout_seconds` and `suspend_mode` for every hook.'),
    events: z
      .record(z.string(), list(hookSchema))
      .superRefine((events, context) => {
        for (const phase of Object.keys(events).filter((key) => !PHASES.includes(key.toLowerCase()))) {
          const advice = didYouMean(phase, PHASES) || ` Write "pre." or "post." before one of ${MOMENTS.join(', ')}.`;
          context.addIssue({ code: 'custom', path: [phase], message: `There is no such phase.${advice}` });
        }
      })
      .meta({ description: 'Hooks by phase, such as `pre.loop.start`.', propertyNames: { enum: PHASES } }),
  })
  .partial()
  .describe('Commands to run at moments in the loop’s life.');

type HookSettings = z.infer<typeof hooksSchema>;

/** The hooks in running order. A phase that the config lists replaces the preset's. */
export function resolveHooks(preset: HookSettings = {}, config: HookSettings = {}): Hook[] {
  const given = [preset, config].filter(({ enabled }) => (config.enabled ?? enabled) !== false);
  const events = new Map(
    given.flatMap((hooks) =>
      Object.entries(hooks.events ?? {}).map(([key, list]) => [key.toLowerCase(), list] as const),
    ),
  );
  const defaults = { ...preset.defaults, ...config.defaults };
  return MOMENTS.flatMap((moment) =>
    (['pre', 'post'] as const).flatMap((phase) =>
      (events.get(`${phase}.${moment}`) ?? []).map((hook) => ({
        name: hook.name ?? hook.command.join(' ').replace(/^sh -c /, ''),
        moment,
        phase,
        argv: hook.command,
        cwd: hook.cwd,
        env: hook.env,
        timeoutSeconds: hook.timeout_seconds ?? defaults.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS,
        onError: hook.on_error,
        retries: hook.on_error === 'suspend' && (hook.suspend_mode ?? defaults.suspend_mode) === 'retry_backoff',
      })),
    ),
  );
}
