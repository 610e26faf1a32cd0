import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { planSetup } from '../../setup/install/plan.ts';
import { type Proposal, propose } from '../../setup/install/proposal.ts';
import { carryOut } from '../../setup/install/run-steps.ts';
import { ScratchClone } from '../../setup/install/scratch-clone.ts';
import { Cancelled, type SetupContext } from '../../setup/install/step.ts';
import { ACTION_NAME, ACTION_PLACEHOLDER } from '../../setup/workflows/ralph-workflow.ts';
import { EXIT, UsageError } from '../exit-codes.ts';
import { wasInterrupted } from '../local-context.ts';
import { print } from '../output.ts';
import { findPaths } from '../paths.ts';
import { openSetupContext } from '../setup-context.ts';
import { planInit } from './init-action.ts';

export interface SetupFlags {
  yes?: true;
  dryRun?: true;
  /** False with `--no-app`. */
  app: boolean;
  action?: string;
  repo?: string;
}

const UNKNOWN_ACTION =
  'Ralph cannot tell where this copy of it came from, and the workflow has to name that. Pass --action owner/repo@ref, such as acme/ralph@v1.';

export async function setup(flags: SetupFlags): Promise<void> {
  const canAsk = process.stdin.isTTY && process.stdout.isTTY && !flags.yes && !flags.dryRun;
  const context = await openSetupContext(flags.repo, canAsk);
  const folder = await mkdtemp(join(context.local.temporaryDirectory, 'ralph-setup-'));
  try {
    const clone = await ScratchClone.create(folder, context.local, context.context);
    process.exitCode = await planAndRun(context, clone, flags);
  } catch (error) {
    if (!(error instanceof Cancelled) && !wasInterrupted()) throw error;
    print('Interrupted. Run `ralph setup` again to go on from here.', process.stderr);
    process.exitCode = EXIT.interrupted;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function planAndRun(context: SetupContext, clone: ScratchClone, flags: SetupFlags): Promise<number> {
  const { prompts } = context;
  const proposal = await proposeFiles(context, clone, flags.action);
  const knowsAction = proposal.action !== ACTION_PLACEHOLDER;
  if (!knowsAction && flags.yes && !flags.dryRun) throw new UsageError(`${UNKNOWN_ACTION} Nothing was changed.`);

  const plan = await planSetup(context, clone, { proposal, wantsApp: flags.app });
  if (!plan.hasWork) {
    print('Ralph is set up here, and there is nothing to do. `ralph doctor` checks the set-up and runs the gates.');
    return EXIT.completed;
  }
  print(plan.description);
  if (!knowsAction) print(`\n${UNKNOWN_ACTION}`);
  if (flags.dryRun) {
    print('\nThis was a dry run, and nothing was changed.');
    return EXIT.completed;
  }
  if (!prompts && !flags.yes)
    throw new UsageError('Nothing was changed, since there is no terminal to ask on. Pass --yes to go ahead.');
  if (prompts && !(await prompts.confirm('Go ahead?', true))) {
    print('Nothing was changed.');
    return EXIT.notCompleted;
  }
  return (await carryOut(context, clone, plan, await findPaths())) ? EXIT.completed : EXIT.notCompleted;
}

async function proposeFiles(context: SetupContext, clone: ScratchClone, action: string | undefined): Promise<Proposal> {
  const proposal = await propose(context, clone, (directory) => planInit({ action }, false, directory));
  if (proposal.action !== ACTION_PLACEHOLDER || !context.prompts) return proposal;
  let answer = await context.prompts.text('Where is the Ralph action published? Type owner/repo@ref');
  while (!ACTION_NAME.test(answer) || answer === ACTION_PLACEHOLDER)
    answer = await context.prompts.text('That is not owner/repo@ref, such as acme/ralph@v1. Try again', answer);
  await clone.commit(context.context.overview.commit, new Map());
  return proposeFiles(context, clone, answer);
}
