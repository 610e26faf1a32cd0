import type { Policy } from '../config/policy.ts';
import { describeProblem } from '../config/problem.ts';
import { resolveSettings, type Settings } from '../config/settings.ts';
import { resumeLoop } from '../loop/advance.ts';
import { SetupError } from '../process/setup-error.ts';
import { type LocalContext, warnOfUncommitted, withLock } from './context.ts';
import type { LoopEnded } from './events.ts';
import { lockNameOf, newLoop, runLocalLoop, titleFrom } from './loop.ts';
import { mergeOverrides, withOverrides } from './overrides.ts';
import type { Overrides } from './record.ts';
import { readLoop } from './refs.ts';

// `ralph run`: one loop on a prompt.

/** Resolves the settings, and reports their warnings. Throws a ConfigError. */
export function localSettings(
  context: LocalContext,
  policy: Policy,
  preset: string | undefined,
  overrides: Overrides,
): Settings {
  const settings = resolveSettings(withOverrides(policy, overrides), preset);
  for (const warning of settings.warnings) context.report({ type: 'warning', message: describeProblem(warning) });
  return settings;
}

export async function startRun(
  context: LocalContext,
  policy: Policy,
  { preset, prompt, overrides }: { preset: string | undefined; prompt: string; overrides: Overrides },
): Promise<LoopEnded> {
  const settings = localSettings(context, policy, preset, overrides);
  const title = titleFrom(context, prompt);
  const task = { id: '', title, body: prompt === title ? '' : prompt, criteria: [] };
  const loop = await newLoop(context, settings, { task, story: null, overrides });
  await warnOfUncommitted(context, policy);
  const { produces } = settings.rules;
  const options = { settings, mustChange: produces === 'changes', resumed: false, checkBase: produces !== 'report' };
  const { id } = loop.record;
  return withLock(
    context,
    { name: lockNameOf(id), what: `Loop ${id}` },
    async (context) => (await runLocalLoop(context, loop, options)).ended,
  );
}

/** `instruction` is an answer or a correction for the next hat; it may be empty. */
export function resumeRun(
  context: LocalContext,
  policy: Policy,
  { id, instruction, overrides: added }: { id: string; instruction: string; overrides: Overrides },
): Promise<LoopEnded> {
  return withLock(context, { name: lockNameOf(id), what: `Loop ${id}` }, async (context) => {
    const found = await readLoop(context.repository.git, id);
    const { story, progress, preset, branch } = found.record;
    if (story) throw new SetupError(`Loop ${id} works on a story of ${story.prd}. "ralph backlog" continues it.`);
    if (progress.loop.ending?.outcome === 'completed') {
      const where = progress.head === progress.base ? '' : ` Its work is on the branch ${branch}.`;
      throw new SetupError(`Loop ${id} has completed, so there is nothing to resume.${where}`);
    }
    const overrides = mergeOverrides(found.record.overrides, added);
    const settings = localSettings(context, policy, preset, overrides);
    const open = resumeLoop(settings.rules, progress.loop);
    const { ending } = progress.loop;
    // The hat that asked has no memory of its question.
    const asked = ending?.outcome === 'needs_input' ? `You asked: ${ending.reason}\n\nThe answer: ` : '';
    const loop = instruction === '' ? open : { ...open, steering: [...open.steering, asked + instruction] };
    const record = { ...found.record, overrides, progress: { ...progress, loop } };
    const options = { settings, mustChange: settings.rules.produces === 'changes', resumed: true, checkBase: false };
    return (await runLocalLoop(context, { ...found, record }, options)).ended;
  });
}
