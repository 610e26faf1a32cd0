import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readSource } from '../config/parse/read-file.ts';
import { decode, MAX_FILE_BYTES } from '../config/parse/source.ts';
import type { Policy } from '../config/policy.ts';
import { ConfigError, didYouMean } from '../config/problem.ts';
import type { Settings } from '../config/settings.ts';
import { PLAN_PRESET } from '../story/plan/machine.ts';
import { UsageError } from './exit-codes.ts';
import { type FoundLoop, isActive } from './find-loop.ts';

export interface Start {
  preset: string | undefined;
  prompt: string;
}

export interface Resume {
  id: string;
  /** An answer or a correction for the loop; empty for none. */
  instruction: string;
}

/** Splits `[preset] <prompt>`. `promptElsewhere` means that a lone word can only be the preset. */
export function readStart(words: readonly string[], policy: Policy, promptElsewhere: boolean): Start {
  const [first = '', ...rest] = words;
  if (policy.presets.has(first.toLowerCase())) return { preset: first.toLowerCase(), prompt: rest.join(' ').trim() };
  if (words.length === (promptElsewhere ? 1 : 2) && /^\S+$/.test(first)) {
    const known = [...policy.presets.keys()].sort();
    const advice = promptElsewhere ? '' : ' If it is the start of the prompt, put the whole prompt in quotes.';
    throw new UsageError(
      `There is no preset "${first}".${didYouMean(first.toLowerCase(), known)} The presets are: ${known.join(', ')}.${advice}`,
    );
  }
  return { preset: undefined, prompt: words.join(' ').trim() };
}

/** Reads `[id] [instruction]`, or the words that a loop was started with. With neither, it is the latest unfinished. */
export function readResume(words: readonly string[], loops: readonly FoundLoop[]): Resume {
  const [first = '', ...rest] = words;
  const named = loops.filter(({ view }) => /^[0-9a-f]{4,}$/.test(first) && view.id.startsWith(first));
  if (named.length > 1) throw new UsageError(`The ids of several loops start with "${first}". Give more of it.`);
  const id = named[0]?.view.id ?? (/^[0-9a-f]{8}$/.test(first) ? first : undefined);
  if (named[0]?.view.preset === PLAN_PRESET)
    throw new UsageError(`Loop ${id} is a plan. To take it up: ralph plan --resume ${id}`);
  if (id !== undefined) return { id, instruction: rest.join(' ').trim() };

  const text = words.join(' ').trim();
  const open = loops.filter(
    ({ view }) => view.story === null && view.preset !== PLAN_PRESET && view.status !== 'completed',
  );
  const repeated = open.find(({ record: { preset, task } }) => {
    const prompt = task.body || task.title;
    return [prompt, preset, `${preset} ${prompt}`].includes(text);
  });
  const chosen = repeated ?? open.find((loop) => !isActive(loop)) ?? open[0];
  if (!chosen) {
    const story = loops.find(({ view }) => view.next !== null)?.view;
    throw new UsageError(
      `There is no unfinished loop to resume.${story ? ` To go on with ${story.story ?? 'the plan'}: ${story.next}` : ''}`,
    );
  }
  return { id: chosen.view.id, instruction: repeated ? '' : text };
}

/** The task that a preset or the config gives for a run that has none. A file that is not there gives none. */
export async function savedPrompt({ prompt, promptFile }: Settings, root: string): Promise<string | undefined> {
  if (prompt?.trim()) return prompt.trim();
  const path = promptFile === undefined ? undefined : resolve(root, promptFile);
  return path !== undefined && existsSync(path) ? readPromptFile(path) : undefined;
}

/** `-` is the standard input. Throws a ConfigError. */
export async function readPromptFile(path: string): Promise<string> {
  const file = path === '-' ? 'standard input' : path;
  const source = await readSource(path === '-' ? process.stdin : path, file, MAX_FILE_BYTES);
  const text = decode(source).replace(/\r\n?/g, '\n').trim();
  if (text === '') throw new ConfigError({ file, message: 'The prompt is empty.' });
  return text;
}
