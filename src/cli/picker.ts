import { cancel, intro, isCancel, outro, select, text } from '@clack/prompts';
import type { Policy } from '../config/policy.ts';
import { listPresets } from '../config/presets/list.ts';
import type { LoopView } from '../local/listing.ts';
import { PLAN_PRESET } from '../story/plan/machine.ts';
import { firstLine } from '../text/strings.ts';
import type { FoundLoop } from './find-loop.ts';
import { printable } from './output.ts';
import type { Resume, Start } from './run-request.ts';

const LOOPS_OFFERED = 3;

interface Known {
  /** The preset that the command line named. */
  preset: string | undefined;
  loops: readonly FoundLoop[];
  /** The task that a preset runs when it is given none. */
  promptOf(preset: string): Promise<string | undefined>;
}

/** Asks for what the command line left out. Undefined when the person cancels. */
export async function pick(policy: Policy, known: Known): Promise<Start | Resume | undefined> {
  intro('Ralph');
  const choice = known.preset ?? (await choose(policy, known.loops));
  const request = choice === undefined ? undefined : await toRequest(choice, known);
  if (request) outro('Ctrl-C stops the loop, and loses nothing.');
  else cancel('Nothing was started.');
  return request;
}

/** A preset's name, or a loop to resume. */
async function choose(policy: Policy, loops: readonly FoundLoop[]): Promise<string | LoopView | undefined> {
  const presets = listPresets(policy);
  const resumable = loops
    .map(({ view }) => view)
    .filter(({ story, preset, next }) => story === null && preset !== PLAN_PRESET && next !== null);
  const choice = await select<string | LoopView>({
    message: resumable.length > 0 ? 'Start a preset, or resume a loop' : 'Which preset?',
    options: [
      ...presets.map(({ name, description, problem }) => ({
        value: name,
        label: printable(name),
        hint: printable(problem ?? description),
      })),
      ...resumable.slice(0, LOOPS_OFFERED).map((view) => ({
        value: view,
        label: `Resume: ${printable(firstLine(view.title, 50))}`,
        hint: `${view.id}, ${view.status}`,
      })),
    ],
    initialValue: presets.find(({ isDefault }) => isDefault)?.name,
  });
  return isCancel(choice) ? undefined : choice;
}

function toRequest(choice: string | LoopView, known: Known): Promise<Start | Resume | undefined> {
  return typeof choice === 'string' ? toStart(choice, known) : toResume(choice);
}

async function toStart(preset: string, { promptOf }: Known): Promise<Start | undefined> {
  const prompt = await ask('What should Ralph do?', await promptOf(preset));
  return prompt === undefined ? undefined : { preset, prompt };
}

async function toResume({ id, status, reason }: LoopView): Promise<Resume | undefined> {
  const instruction = status === 'needs_input' ? await ask(printable(reason)) : '';
  return instruction === undefined ? undefined : { id, instruction };
}

/** With a `fallback`, an empty answer takes it. */
async function ask(message: string, fallback?: string): Promise<string | undefined> {
  const answer = await text({
    message,
    placeholder: fallback && `Enter for: ${printable(firstLine(fallback, 50))}`,
    validate: (value) => (value?.trim() || fallback ? undefined : 'Type something, or press Ctrl-C.'),
  });
  return isCancel(answer) ? undefined : answer?.trim() || fallback;
}
