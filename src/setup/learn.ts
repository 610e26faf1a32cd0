import { checksSignOff } from '../config/detect/conventions.ts';
import type { Folder } from '../config/detect/folder.ts';
import { findToolchains } from '../config/detect/manifests.ts';
import type { ToolStep } from '../config/detect/tool-steps.ts';
import { GATE_KINDS } from '../config/detect/toolchain.ts';
import { chooseJobs } from './ci/choose.ts';
import type { Check, JobPlan, LeftToCi } from './ci/job-plan.ts';
import { readJobs, type System } from './ci/jobs.ts';
import { planJob } from './ci/plan-job.ts';
import type { Service } from './ci/services.ts';
import { commandsOf, lineOf } from './ci/shell.ts';
import { commandsBehind } from './ci/tasks.ts';
import { sharedVariables } from './ci/variables.ts';
import { gateCommand, setupCommand } from './ci/write-command.ts';
import { whatCiLacks } from './manifest-fallback.ts';
import { manifestPlans } from './manifest-plan.ts';
import type { Project } from './project.ts';
import { workJobSteps } from './workflows/work-job-steps.ts';

export interface LearnedGate {
  name: string;
  command: string;
  cwd: string | undefined;
  /** The workflow and job, or the manifest, that it came from. */
  source: string;
}

/** How to install and check a project on a runner. */
export interface Learned {
  gates: LearnedGate[];
  /** Empty when there is nothing to install. */
  setup: string;
  setupSources: string[];
  left: LeftToCi[];
  /** For the work job. */
  steps: ToolStep[];
  services: Record<string, Service>;
  env: Record<string, string>;
  /** The runner that CI's system packages are named for, where that is not the latest. */
  runsOn: string | undefined;
  /** CI wants `Signed-off-by` in each commit. */
  signsOff: boolean;
}

/** Learns from the repository's CI, and from its manifests where CI says nothing usable. */
export async function learn({ files: root, others, defaultBranch }: Project): Promise<Learned> {
  const toolchains = await findToolchains(root);
  const plansOn = async (system: System): Promise<JobPlan[]> =>
    Promise.all((await readJobs(root, others, defaultBranch, system)).map((job) => planJob(job, root)));
  const onLinux = await plansOn('linux');
  const hasTests = onLinux.some(({ checks, left }) => [...checks, ...left].some(({ kind }) => kind === 'test'));
  const ci = chooseJobs(hasTests ? onLinux : [...onLinux, ...(await plansOn('macos'))]);
  const manifests = whatCiLacks(await manifestPlans(root, toolchains), ci);
  // The environment that the manifests install into is the one that CI's checks then need.
  const inVenv = manifests.some(({ usesPip }) => usesPip);
  const fromCi = ci.plans.map((plan) => ({ ...plan, usesPip: plan.usesPip || (inVenv && plan.mayInstall) }));
  const plans = [...fromCi, ...manifests];
  const ranked = [...ci.ranked, ...manifests];

  const commands = ranked.flatMap((plan) =>
    (plan.checks.length > 0 ? plan.checks : plan.installs).map(({ env }) => ({ job: plan.job.env, step: env })),
  );
  const env = sharedVariables(commands);
  const order: readonly string[] = GATE_KINDS;
  const byKind = ({ check }: { check: Check }): number => order.indexOf(check.kind);
  const checksOf = (plan: JobPlan): { check: Check; plan: JobPlan }[] => plan.checks.map((check) => ({ check, plan }));
  const checks = [...fromCi.flatMap(checksOf), ...manifests.flatMap(checksOf).sort((a, b) => byKind(a) - byKind(b))];
  const names = namesOf(checks.map(({ check }) => check));
  const lines = await commandLines(plans, root);
  const used = toolchains.filter(({ programs }) => programs.test(lines));
  const usual = used.flatMap(({ steps }) => steps);
  // A job that no gate came from may still be the only one to say which version of a toolchain to use.
  const named = ci.tools.filter((step) => usual.some(({ tool }) => tool === step.tool));
  const wanted = [...ci.ranked.flatMap(({ tools }) => tools), ...named, ...usual];
  const forPackages = ranked.find(({ tools }) => tools.some(({ tool }) => tool.startsWith('apt:')))?.job.runsOn;
  const gates = checks.map(({ check, plan }, index) => ({
    name: names[index] ?? check.kind,
    command: gateCommand(check, plan, env),
    cwd: check.cwd === '.' ? undefined : check.cwd,
    source: plan.job.source,
  }));
  // A manifest may have supplied the very command that could not be taken from CI.
  const isGate = ({ what }: LeftToCi): boolean => gates.some(({ command, cwd }) => command === what && !cwd);
  return {
    gates,
    setup: setupCommand(plans, env),
    setupSources: [...new Set(plans.filter(({ installs }) => installs.length > 0).map(({ job }) => job.source))],
    left: summary([...ci.left, ...manifests.flatMap(({ left }) => left)].filter((one) => !isGate(one))),
    steps: workJobSteps(
      wanted,
      plans.some(({ browsers }) => browsers),
    ),
    services: Object.assign({}, ...ranked.toReversed().map(({ job }) => job.services)),
    env,
    signsOff: await checksSignOff(root),
    runsOn: /^ubuntu-(2[2-9]|[3-9]\d)\.04$/.exec(forPackages ?? '')?.[0],
  };
}

/** Every command that the plans lead to, one a line. */
async function commandLines(plans: readonly JobPlan[], root: Folder): Promise<string> {
  const commands = plans.flatMap(({ installs, checks }) => [...installs, ...checks]);
  const texts = commands.map(async ({ lines, cwd }) => {
    const behind = await commandsBehind(lines.flatMap(commandsOf), root.folder(cwd));
    return [...lines, ...behind.map(lineOf)];
  });
  return (await Promise.all(texts)).flat().join('\n');
}

/** Each gate is named for its kind, and for what tells it from others of that kind. */
function namesOf(checks: readonly Check[]): string[] {
  const names = checks.map((check) => {
    const sameKind = checks.filter(({ kind }) => kind === check.kind);
    const neighbours = sameKind.filter(({ cwd }) => cwd === check.cwd);
    const task = check.signature.replace(/^(npm|pnpm|yarn|bun|make|deno|composer) /, '');
    const labels = [
      check.cwd === '.' ? [] : check.cwd,
      neighbours.some(({ signature }) => signature !== check.signature) && task !== check.kind ? task : [],
    ].flat();
    return labels.length > 0 ? `${check.kind} (${labels.join(', ')})` : check.kind;
  });
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((other) => other === name).length;
    return repeats > 0 ? `${name} ${repeats + 1}` : name;
  });
}

/** One for each job and reason: its tests, if they are among them. */
function summary(left: readonly LeftToCi[]): LeftToCi[] {
  const chosen = new Map<string, LeftToCi>();
  for (const one of left) {
    const key = `${one.source} ${one.why}`;
    if (!chosen.has(key) || (one.kind === 'test' && chosen.get(key)?.kind !== 'test')) chosen.set(key, one);
  }
  return [...chosen.values()];
}
