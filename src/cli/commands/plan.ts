import type { Command } from 'commander';
import { loadLocalPolicy } from '../../config/local-policy.ts';
import { type LocalContext, warnOfUncommitted, withLock } from '../../local/context.ts';
import { lockNameOf } from '../../local/loop.ts';
import { mergeOverrides } from '../../local/overrides.ts';
import { runDialogue } from '../../local/plan/dialogue.ts';
import { LocalPlan, newPlanLoop } from '../../local/plan/plan.ts';
import type { Overrides } from '../../local/record.ts';
import { type LocalLoop, readLoop } from '../../local/refs.ts';
import type { UserRepository } from '../../local/repository.ts';
import { MAX_INSTRUCTION_CHARACTERS } from '../../story/commands/parse.ts';
import { PLAN_PRESET } from '../../story/plan/machine.ts';
import { exitCodeOf, UsageError } from '../exit-codes.ts';
import { findLoops } from '../find-loop.ts';
import { openLocalContext } from '../local-context.ts';
import { type LoopFlags, withLoopOptions } from '../loop-options.ts';
import { print } from '../output.ts';
import { findPaths, openRepository } from '../paths.ts';
import { Dialogue } from '../plan-dialogue.ts';
import { readPromptFile } from '../run-request.ts';

interface PlanFlags extends LoopFlags {
  resume?: boolean;
  promptFile?: string;
  repo?: string;
}

export function addPlanCommand(program: Command): void {
  const command = program
    .command('plan')
    .description('Turn a rough idea into requirements, research, a design and steps, on a branch of its own.')
    .usage('[options] [idea]\n       ralph plan [options] --resume [id]')
    .argument('[words...]')
    .option('--resume', 'take up a plan again, by default the latest that is unfinished')
    .option('--prompt-file <file>', 'read the idea from a file')
    .option('--repo <owner/name>', 'where to file the steps; by default, the repository that origin points to');
  withLoopOptions(command, 'each draft').action(plan);
}

async function plan(words: string[], flags: PlanFlags): Promise<void> {
  const { json, quiet, resume, promptFile, repo, ...overrides } = flags;
  if (promptFile === '-')
    throw new UsageError('Standard input is for your replies, so the idea needs a file of its own.');
  if (promptFile !== undefined && (resume || words.length > 0))
    throw new UsageError('Give an idea, --prompt-file or --resume, and only one of them.');
  const repository = await openRepository();
  const policy = await loadLocalPolicy(await findPaths());
  const context = openLocalContext(repository, { json, quiet });
  const dialogue = new Dialogue({ json });
  try {
    const given = promptFile === undefined ? words.join(' ').trim() : await readPromptFile(promptFile);
    const idea = resume ? undefined : given || (await askForIdea(context, dialogue, json));
    context.interrupted.throwIfAborted();
    if (idea !== undefined && idea.length > MAX_INSTRUCTION_CHARACTERS)
      throw new UsageError(
        `The idea may have at most ${MAX_INSTRUCTION_CHARACTERS} characters. Commit the detail as a file, and name that.`,
      );
    const started = idea === undefined ? undefined : await newPlanLoop(context, policy, idea, overrides);
    if (started) await warnOfUncommitted(context, policy);
    const id = started?.record.id ?? (await planToResume(repository, given));
    const outcome = await withLock(context, { name: lockNameOf(id), what: `Plan ${id}` }, async (context) => {
      const loop = started ?? withMore(await readLoop(repository.git, id), overrides);
      return runDialogue(context, policy, new LocalPlan(context, policy, loop), {
        answer: (signal) => dialogue.answer(signal),
        github: async () => (await (await import('../github.ts')).signInTo(repo)).github,
      });
    });
    process.exitCode = exitCodeOf(outcome, context.interrupted);
  } finally {
    dialogue.close();
  }
}

async function askForIdea(
  { interrupted }: LocalContext,
  dialogue: Dialogue,
  json: boolean | undefined,
): Promise<string> {
  if (process.stdin.isTTY && !json) print('What is the idea?');
  const said = await dialogue.read(interrupted);
  if (!said && !interrupted.aborted) throw new UsageError('Say what to plan: ralph plan "<idea>"');
  return said?.text ?? '';
}

async function planToResume(repository: UserRepository, id: string): Promise<string> {
  const loops = await findLoops(repository, id || undefined);
  const plans = loops.filter(({ record }) => id !== '' || record.preset === PLAN_PRESET);
  const found = plans.find(({ view }) => view.next !== null) ?? plans.find(({ record }) => !record.plan?.released);
  if (found) return found.view.id;
  throw new UsageError(
    plans.length > 0
      ? 'That plan’s steps have been filed, so there is nothing to resume.'
      : 'There is no plan to resume. Start one: ralph plan "<idea>"',
  );
}

function withMore(loop: LocalLoop, added: Overrides): LocalLoop {
  const overrides = mergeOverrides(loop.record.overrides, added);
  return { ...loop, record: { ...loop.record, overrides } };
}
