import type { Policy } from '../../config/policy.ts';
import { describeProblem } from '../../config/problem.ts';
import type { PrdDocument } from './parse.ts';

/** What to tell a person before a PRD is used: what was not understood, and the gates that its rules suggest. `tag` is `--tag`. */
export function warningsOf(
  prd: PrdDocument,
  { config, configPath }: Pick<Policy, 'config' | 'configPath'>,
  tag?: string,
): string[] {
  const gates = [...(config.gates ?? []), ...(config.backpressure?.gates ?? [])].map(({ command }) => command);
  const chains = [...gates, ...prd.commands].filter((command) => command.includes(' && '));
  const covered = [...gates, ...chains.flatMap((chain) => chain.split(' && '))];
  const offered = prd.commands.filter((command) => !covered.includes(command));
  const warnings = prd.notices.map(describeProblem);
  if (tag !== undefined && prd.tag === undefined)
    warnings.push(`--tag has no effect, since ${prd.source.path} has no Task Master tags.`);
  if (offered.length === 0) return warnings;
  const advice = config.gates
    ? `add them to the gates in ${configPath}:`
    : `put this in ${configPath}, where it replaces the gates that Ralph detects:\ngates:`;
  const lines = offered.map((command) => `  - ${JSON.stringify(command)}`);
  const offer = `${prd.source.path} names commands that look like checks. Ralph runs no command from a PRD. To hold every story to them, ${advice}`;
  return [...warnings, [offer, ...lines].join('\n')];
}
