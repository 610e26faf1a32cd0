import { cancel, intro, isCancel, outro, select, text } from '@clack/prompts';
import { type Policy, readPreset } from '../config/policy.ts';
import { ConfigError } from '../config/problem.ts';
import type { Source } from '../config/source.ts';
import { firstLine } from '../loop/text.ts';
import type { FoundLoop } from './find-loop.ts';
import { printable } from './output.ts';
import type { Resume, Start } from './run-request.ts';

const LOOPS_OFFERED = 3;

type Choice = Resume | { preset: string };

/** Asks for what the command line left out. Undefined when the person cancels. */
export async function pick(
  policy: Policy,
  preset: string | undefined,
  loops: readonly FoundLoop[],
): Promise<Start | Resume | undefined> {
  intro('Ralph');
  const choice = preset === undefined ? await choose(policy, loops) : { preset };
  const request = choice && (await complete(choice, loops));
  if (request) outro('Ctrl-C stops the loop, and loses nothing.');
  else cancel('Nothing was started.');
  return request;
}

async function choose(policy: Policy, loops: readonly FoundLoop[]): Promise<Choice | undefined> {
  const presets = [...policy.presets]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([preset, source]) => ({ value: { preset }, label: printable(preset), hint: descriptionOf(source) }));
  const resumable = loops
    .filter(({ view }) => view.story === null && view.next !== null)
    .slice(0, LOOPS_OFFERED)
    .map(({ view: { id, title, status } }) => ({
      value: { id, instruction: '' },
      label: `Resume: ${printable(firstLine(title, 50))}`,
      hint: `${id}, ${status}`,
    }));
  const choice = await select<Choice>({
    message: resumable.length > 0 ? 'Start a preset, or resume a loop' : 'Which preset?',
    options: [...presets, ...resumable],
    initialValue: presets.find(({ value }) => value.preset === policy.config.preset.toLowerCase())?.value,
  });
  return isCancel(choice) ? undefined : choice;
}

async function complete(choice: Choice, loops: readonly FoundLoop[]): Promise<Start | Resume | undefined> {
  if ('preset' in choice) {
    const prompt = await ask('What should Ralph do?');
    return prompt === undefined ? undefined : { ...choice, prompt };
  }
  const view = loops.find((loop) => loop.view.id === choice.id)?.view;
  const instruction = view?.status === 'needs_input' ? await ask(printable(view.reason)) : '';
  return instruction === undefined ? undefined : { ...choice, instruction };
}

async function ask(message: string): Promise<string | undefined> {
  const answer = await text({
    message,
    validate: (value) => (value?.trim() ? undefined : 'Type something, or press Ctrl-C.'),
  });
  return isCancel(answer) ? undefined : answer.trim();
}

function descriptionOf(source: Source): string {
  try {
    return printable(firstLine(readPreset(source).value.description ?? '', 80));
  } catch (error) {
    if (error instanceof ConfigError) return 'has errors';
    throw error;
  }
}
