import type { PolicyFolders } from '../../config/local-policy.ts';
import { denialOf, withoutDocsLink } from '../../github/client/api.ts';
import { errorMessage } from '../../text/strings.ts';
import { isAboutUnpushed } from '../doctor/config.ts';
import type { Finding } from '../doctor/finding.ts';
import { describeFinding, describeTally, tallyOf } from '../doctor/report.ts';
import { examine } from '../doctor/run-checks.ts';
import type { GateReport } from '../gate-check/run.ts';
import type { SetupPlan } from './plan.ts';
import { readProposed } from './proposed-project.ts';
import { publish, pullByHand } from './pull-request.ts';
import { reviewGates } from './review-gates.ts';
import type { ScratchClone } from './scratch-clone.ts';
import { Cancelled, type SetupContext, type StepResult } from './step.ts';

/** Does what was planned. A step that fails is left to the person, and the rest goes on. True if none was left. */
export async function carryOut(
  setup: SetupContext,
  clone: ScratchClone,
  { proposal, steps }: SetupPlan,
  folders: PolicyFolders,
): Promise<boolean> {
  const { print, local } = setup;
  print('\nRunning the gates.');
  const gates = await reviewGates(setup, clone, proposal);
  const left = leftOfGates(gates);
  const attempt = async (run: () => Promise<StepResult>, byHand: string): Promise<void> => {
    local.interrupted.throwIfAborted();
    const result = await run().catch((error: unknown): StepResult => {
      if (error instanceof Cancelled || local.interrupted.aborted) throw error;
      return { left: `${byHand}\n${whyNot(error)}` };
    });
    if ('left' in result) left.push(result.left);
    print('left' in result ? `Left to you: ${result.left}` : result.done);
  };

  print('');
  for (const step of steps) if (step.run) await attempt(step.run, step.byHand);
  const failing = failingOf(gates);
  let pull: string | undefined;
  await attempt(
    async () => {
      const result = await publish(setup, clone, { proposal, failing });
      pull = result.url;
      return result;
    },
    pullByHand(setup, proposal),
  );

  print('\nRunning `ralph doctor`, as if the files were merged.');
  const problems = await runDoctor(setup, clone, { proposal, folders });
  const next = [
    ...left,
    ...(problems > 0 ? ['Fix what `ralph doctor` found, above.'] : []),
    ...(pull ? [`Merge ${pull}`] : []),
    'Open an issue that says what should change, and label it `ralph`.',
  ];
  print(`\nNext:\n${next.map((step, i) => `${i + 1}. ${step.replaceAll('\n', '\n   ')}`).join('\n')}`);
  return left.length === 0;
}

function failingOf({ failed }: GateReport): string[] {
  return failed.filter(({ fault }) => fault === 'fails').map(({ name }) => name);
}

function leftOfGates(gates: GateReport): string[] {
  const failing = failingOf(gates).map((name) => `"${name}"`);
  if (failing.length === 0)
    return gates.verdicts.flatMap((verdict) =>
      verdict.status === 'problem' ? `${verdict.message} ${verdict.fix}` : [],
    );
  return [
    `These fail here, and are still in the config: ${failing.join(', ')}. Fix or change them.\nNo story can finish while one fails on the runner too. Until the files are merged, \`ralph setup\` on a terminal offers to drop or edit each.`,
  ];
}

function whyNot(error: unknown): string {
  const denial = denialOf(error);
  if (denial !== undefined) return `Your token may not do this. GitHub said: ${denial}`;
  return `Ralph could not: ${withoutDocsLink(errorMessage(error))}`;
}

/** Returns how many problems it found. The gates have just run, and the files are known not to be merged. */
async function runDoctor(
  setup: SetupContext,
  clone: ScratchClone,
  { proposal, folders }: Pick<SetupPlan, 'proposal'> & { folders: PolicyFolders },
): Promise<number> {
  const { local, context } = setup;
  const { project } = await readProposed(setup, clone, proposal);
  const { environment, interrupted: signal } = local;
  const shown: Finding[] = [];
  await examine({ project, folders, environment, signal, local, context, skipGates: true }, (finding) => {
    if (finding.check === 'gates' || isAboutUnpushed(finding)) return;
    setup.print(describeFinding(finding, shown));
    shown.push(finding);
  });
  const tally = tallyOf(shown);
  setup.print(describeTally(tally));
  return tally.problem;
}
