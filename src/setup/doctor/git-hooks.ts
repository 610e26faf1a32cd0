import type { Verdict } from './finding.ts';
import { warning } from './finding.ts';

/** The files that set hooks up, each with the command that runs the same checks on every file. */
const HOOKS: readonly (readonly [RegExp, (path: string) => string])[] = [
  [/^\.pre-commit-config\.ya?ml$/, () => 'pre-commit run --all-files'],
  [/^\.?lefthook\.ya?ml$/, () => 'lefthook run pre-commit --all-files'],
  [/^\.(husky|githooks|hooks)\/pre-(commit|push)$/, (path) => `sh ${path}`],
];

/** Ralph makes its commits without git's hooks, so what they check is checked only if it is a gate. */
export function checkGitHooks(paths: readonly string[], gates: readonly { command: string }[]): Verdict[] {
  const hooks = HOOKS.flatMap(([pattern, commandFor]) =>
    paths.filter((path) => pattern.test(path)).map((path) => ({ path, command: commandFor(path) })),
  );
  const missing = hooks.filter(
    ({ command }) => !gates.some((gate) => gate.command.includes(command.split(' ', 2).join(' '))),
  );
  if (missing.length === 0) return [];
  const offered = missing.map(({ command }) => `\`- command: ${command}\``).join(' and ');
  return [
    warning(
      `Git hooks do not run on Ralph's commits: ${missing.map(({ path }) => path).join(', ')}.`,
      `If no gate covers what they check, add ${offered} to \`gates\`. A hook that looks only at staged files, as lint-staged does, needs the command for all files.`,
    ),
  ];
}
