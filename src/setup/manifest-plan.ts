import type { Folder } from '../config/detect/folder.ts';
import { type FoundToolchain, gatesOf } from '../config/detect/manifests.ts';
import { GATE_KINDS } from '../config/detect/toolchain.ts';
import { signatureOf } from './ci/check-kind.ts';
import type { JobPlan, LeftToCi } from './ci/job-plan.ts';
import { emptyPlan } from './ci/plan-job.ts';
import { sandboxObstacle } from './ci/roles.ts';
import { commandsOf } from './ci/shell.ts';
import { commandsBehind } from './ci/tasks.ts';

export interface ManifestPlan extends JobPlan {
  toolchain: FoundToolchain;
}

/** What the manifests say, in the form that a CI job has: one plan for each toolchain. */
export async function manifestPlans(root: Folder, toolchains: readonly FoundToolchain[]): Promise<ManifestPlan[]> {
  const left = new Map<FoundToolchain, LeftToCi[]>();
  // A command that cannot run is taken out first, so that the next best of its kind is used.
  for (const toolchain of toolchains) {
    const gates = { ...toolchain.gates };
    const usable = { ...toolchain, gates };
    left.set(usable, []);
    for (const kind of GATE_KINDS) {
      const what = gates[kind] ?? '';
      const why = sandboxObstacle(await commandsBehind(commandsOf(what), root.folder(toolchain.folder)));
      if (why === undefined) continue;
      gates[kind] = undefined;
      left.get(usable)?.push({ source: sourceOf(toolchain, root), what, why, kind });
    }
  }
  const gates = gatesOf([...left.keys()]);
  return [...left].map(([toolchain, unusable]) => {
    const { folder: cwd, setup, runnerSetup = '' } = toolchain;
    const source = sourceOf(toolchain, root);
    const job = { source, title: '', workflowTitle: '', onlyPrepares: false, runsOn: '', image: undefined };
    const plan = emptyPlan({ ...job, env: {}, ownVariables: [], services: {}, steps: [] });
    const commandOf = (line: string): JobPlan['installs'][number] => ({ lines: [line], cwd, env: {} });
    // A project with a virtual environment of its own gets the rest there too.
    const packages = setup?.includes('.venv') ? runnerSetup.replace('python3', '.venv/bin/python') : runnerSetup;
    const isBrowsers = runnerSetup.includes('playwright');
    const own = gates.filter((gate) => gate.toolchain === toolchain);
    return {
      ...plan,
      toolchain,
      tools: toolchain.steps,
      installs: [setup, isBrowsers ? '' : packages].flatMap((line) => (line ? commandOf(line) : [])),
      browsers: isBrowsers ? commandOf(runnerSetup) : undefined,
      checks: own.map(({ kind, command }) => {
        const signature = signatureOf(commandsOf(command)[0] ?? []);
        return { ...commandOf(command), kind, signature, afterBrowsers: false };
      }),
      left: unusable,
      usesPip: `${setup} ${packages}`.includes(' -m pip '),
    };
  });
}

function sourceOf({ folder, manifest }: FoundToolchain, root: Folder): string {
  return root.folder(folder).fromRoot(manifest);
}
