import type { RalphStep } from '../../config/workflows/parse.ts';
import { ok, problem, unchecked, type Verdict } from './finding.ts';

const EXPOSED = "the agent can reach the job's token and secrets";

/** `here` is why this machine has no sandbox, if it has none. */
export function checkSandboxOnRunner({ job, with: inputs }: RalphStep, here: string | undefined): Verdict {
  const labels = job['runs-on'];
  const runner = job.container ? 'a container' : labels.join(', ') || 'its runner';
  const isHosted = !job.container && labels.length === 1 && /^ubuntu-(latest|\d+\.\d+)(-arm)?$/.test(runner);
  const cannot = job.container || labels.some((label) => /^(macos|windows|ubuntu-slim)/i.test(label));
  if (inputs.sandbox?.trim().toLowerCase() === 'none') {
    return isHosted
      ? problem(
          `The workflow turns the sandbox off, so ${EXPOSED}.`,
          `Remove \`sandbox: none\`: ${runner} can have one.`,
        )
      : ok(`The workflow turns the sandbox off, so Ralph will run on ${runner}.`, `There, ${EXPOSED}.`);
  }
  if (isHosted) return ok(`The agent runs in a sandbox, which Ralph sets up on ${runner}.`);
  const disableHint = `run the job directly on ubuntu-latest, or set the input \`sandbox: none\`, with which ${EXPOSED}`;
  if (cannot) return problem(`Ralph needs a sandbox, and cannot set one up on ${runner}.`, `Either ${disableHint}.`);
  const thisMachine = here ? `This machine cannot: ${here}` : 'This machine can.';
  return unchecked(`Whether ${runner} can have a sandbox.`, `Run \`ralph doctor\` there. ${thisMachine}`);
}

/** On the command line it is opt-in. */
export function checkSandboxHere(wanted: boolean, here: string | undefined): Verdict {
  if (here === undefined) return ok(`This machine can have one${wanted ? '' : ', which `--sandbox` turns on'}.`);
  if (wanted) return problem(`The config asks for a sandbox. ${here}`, 'Fix that, or remove `sandbox.local`.');
  return ok('Loops on this machine run without one.', `\`--sandbox\` would not work here. ${here}`);
}
