import { workStepsOf } from '../../config/workflows/parse.ts';
import { usesLfs } from '../../git/lfs.ts';
import { submodulesOf } from '../../git/objects.ts';
import { sandboxProblem } from '../../workspace/sandbox/bubblewrap.ts';
import { describeFinding } from '../doctor/report.ts';
import { type GateReport, runGates } from '../gate-check/run.ts';
import type { FailedCheck } from '../gate-check/verdicts.ts';
import { workJobOf } from '../gate-check/work-job.ts';
import { printYaml } from '../yaml-style.ts';
import { type GateEdit, withGateEdits } from './gate-edits.ts';
import { printLike } from './print-like.ts';
import type { Proposal } from './proposal.ts';
import { readProposed } from './proposed-project.ts';
import type { ScratchClone } from './scratch-clone.ts';
import type { Prompts, SetupContext } from './step.ts';

/**
 * Runs the set-up command and every gate on the base with Ralph's files on top. Each failure may be dropped, edited or
 * kept, which changes the proposal's config, and they run again until nothing more is changed.
 */
export async function reviewGates(setup: SetupContext, clone: ScratchClone, proposal: Proposal): Promise<GateReport> {
  const kept = new Set<string>();
  for (;;) {
    const { report, config } = await runOnBase(setup, clone, proposal);
    for (const verdict of report.verdicts) setup.print(describeFinding({ check: 'gates', ...verdict }, []));
    const edits: GateEdit[] = [];
    for (const failure of report.failed) {
      const key = JSON.stringify([failure.name, failure.command]);
      if (!setup.prompts || kept.has(key)) continue;
      const command = await askAbout(setup.prompts, failure);
      if (command === failure.command) kept.add(key);
      else edits.push({ gate: failure.gate, command });
    }
    if (edits.length === 0) return report;
    const edited = withGateEdits(config.text, report.checks.gates, edits);
    proposal.files.set(
      config.path,
      printLike(config.text, edited, (document) => printYaml(document, proposal.made.style)),
    );
  }
}

async function runOnBase(
  setup: SetupContext,
  clone: ScratchClone,
  proposal: Proposal,
): Promise<{ report: GateReport; config: { path: string; text: string } }> {
  const { local } = setup;
  const { project, settings, config, base } = await readProposed(setup, clone, proposal);
  const { repository } = clone;
  const commit = await clone.commit(base.commit, proposal.files);

  const noSandbox = await sandboxProblem(local.environment);
  const steps = workStepsOf(project.own);
  const isConfined = !noSandbox && !steps.some((step) => step.with.sandbox === 'none');
  if (noSandbox) setup.print(`They run in a private copy, without a sandbox. ${noSandbox}`);
  // A clean checkout is what a runner has, but only the person's own has submodules and large files.
  const needsTheirs =
    (await submodulesOf(repository.git, commit)).length > 0 || (await usesLfs(repository.git, commit));
  const report = await runGates({ ...local, repository }, settings, {
    commit,
    where: `${base.branch} (${base.commit.slice(0, 7)})`,
    checkout: await (needsTheirs ? local.repository : repository).checkout(),
    sandbox: isConfined ? 'required' : 'none',
    job: workJobOf(project.own),
    skip: false,
  });
  return { report, config };
}

/** The command to use from now on. It is empty for one that is dropped. */
async function askAbout(prompts: Prompts, { gate, name, command, fault }: FailedCheck): Promise<string> {
  const subject = gate === 'setup' ? 'The set-up command' : `The gate "${name}"`;
  const choice = await prompts.select(`${subject} ${fault}. What should happen to it?`, [
    ['keep', 'Keep it'],
    ['edit', 'Edit it, and run the gates again'],
    ['drop', 'Drop it'],
  ]);
  if (choice === 'keep') return command;
  if (choice === 'drop') return '';
  // The prompt holds one line, so a script is typed anew.
  const initial = command.trim().includes('\n') ? '' : command.trim();
  const typed = await prompts.text('The command to run instead', initial);
  return typed === '' || typed === command.trim() ? command : typed;
}
