import type { Command } from 'commander';
import { loadLocalPolicy } from '../../config/local-policy.ts';
import type { Policy } from '../../config/policy.ts';
import { resolveSettings } from '../../config/settings.ts';
import { withOverrides } from '../../local/overrides.ts';
import type { UserRepository } from '../../local/repository.ts';
import { resumeRun, startRun } from '../../local/run.ts';
import { EXIT, exitCodeOf, UsageError } from '../exit-codes.ts';
import { findLoops } from '../find-loop.ts';
import { openLocalContext } from '../local-context.ts';
import { type LoopFlags, withLoopOptions } from '../loop-options.ts';
import { findPaths, openRepository } from '../paths.ts';
import { type Resume, readPromptFile, readResume, readStart, type Start, savedPrompt } from '../run-request.ts';

interface RunFlags extends LoopFlags {
  resume?: boolean;
  promptFile?: string;
}

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('Run a loop on a prompt, on a branch of its own.')
    .usage('[options] [preset] <prompt>\n       ralph run [options] --resume [id] [instruction]')
    .argument('[words...]')
    .option('--resume', 'continue a loop, by default the latest that is unfinished')
    .option('--prompt-file <file>', 'read the prompt, up to 512 KB, from a file, or from standard input with -');
  withLoopOptions(command, 'the loop').action(run);
}

async function run(words: string[], flags: RunFlags): Promise<void> {
  const { json, quiet, resume, promptFile, ...overrides } = flags;
  const repository = await openRepository();
  const policy = await loadLocalPolicy(await findPaths());
  const request = await (resume
    ? toResume(repository, words, promptFile)
    : toStart(repository, withOverrides(policy, overrides), words, flags));
  if (!request) {
    process.exitCode = EXIT.interrupted;
    return;
  }
  const context = openLocalContext(repository, { json, quiet });
  const { outcome } = await ('id' in request
    ? resumeRun(context, policy, { ...request, overrides })
    : startRun(context, policy, { ...request, overrides }));
  process.exitCode = exitCodeOf(outcome, context.interrupted);
}

async function toResume(repository: UserRepository, words: string[], promptFile: string | undefined): Promise<Resume> {
  const given = promptFile === undefined ? words : [...words, await readPromptFile(promptFile)];
  return readResume(given, await findLoops(repository));
}

/** Undefined when the person cancels the picker. */
async function toStart(
  repository: UserRepository,
  policy: Policy,
  words: string[],
  { promptFile, json }: RunFlags,
): Promise<Start | Resume | undefined> {
  const { preset, prompt } = readStart(words, policy, promptFile !== undefined);
  if (promptFile !== undefined) {
    if (prompt !== '') throw new UsageError('Give a prompt or --prompt-file, not both.');
    return { preset, prompt: await readPromptFile(promptFile) };
  }
  if (prompt !== '') return { preset, prompt };
  const interactive = !json && process.stdin.isTTY && process.stdout.isTTY;
  const promptOf = (name: string | undefined): Promise<string | undefined> =>
    savedPrompt(resolveSettings(policy, name), repository.root);
  const saved = interactive && preset === undefined ? undefined : await promptOf(preset);
  if (saved !== undefined) return { preset, prompt: saved };
  if (interactive) {
    const { pick } = await import('../picker.ts');
    return pick(policy, { preset, loops: await findLoops(repository), promptOf });
  }
  const missing = resolveSettings(policy, preset).promptFile;
  const cause = missing === undefined ? '' : `The prompt_file ${missing} does not exist. `;
  throw new UsageError(
    `${cause}Say what to do: ralph run [preset] "<prompt>", or ralph run [preset] --prompt-file <file>`,
  );
}
