import { posix } from 'node:path';
import { inFolder } from '../../config/detect/manifests.ts';
import { CREATE_VENV } from '../../config/detect/toolchains/python.ts';
import { shellWord } from '../../text/shell.ts';
import type { Command, JobPlan } from './job-plan.ts';
import { PROJECT_INSTALL } from './patterns.ts';
import { commandsOf, ELSEWHERE, lineOf, needsBash, splitScript } from './shell.ts';
import { plainVariables, variablesReadBy } from './variables.ts';

// Writes what CI runs as a command for `/bin/sh`, in a sandbox that has none of a runner's variables.

type Variables = Readonly<Record<string, string>>;

const ONE_LINE_CHARACTERS = 100;

/** `shared` are the variables that the work job has. */
export function gateCommand(command: Command, plan: JobPlan, shared: Variables): string {
  const needsVenv = plan.usesPip && !command.lines.join().startsWith('.venv/');
  const activation = needsVenv ? [`. ${posix.relative(command.cwd, '.venv/bin/activate')}`] : [];
  return script([...activation, ...withVariables(command, plan, shared)], command.pipefail);
}

/** One command for all the installs of these jobs, with each made once. */
export function setupCommand(plans: readonly JobPlan[], shared: Variables): string {
  const installs = plans.flatMap((plan) =>
    [...plan.installs, ...(plan.browsers ? [withoutRoot(plan.browsers)] : [])].map((command) => {
      const manager = PROJECT_INSTALL.exec(lineOf(commandsOf(command.lines.at(-1) ?? '')[0] ?? []))
        ?.slice(1)
        .join('');
      const text = script(withVariables(command, plan, shared), command.pipefail);
      return {
        key: `${command.cwd} ${manager ? `${manager}${text.match(ELSEWHERE) ?? ''}` : text}`,
        cwd: command.cwd,
        text,
      };
    }),
  );
  // Of a folder's installs, the one with the fewest options leaves out the least.
  const chosen = new Map<string, (typeof installs)[number]>();
  for (const install of installs) {
    const earlier = chosen.get(install.key);
    if (!earlier || install.text.length < earlier.text.length) chosen.set(install.key, install);
  }
  const steps = [...chosen.values()].map(({ cwd, text }, index, all) => {
    // A second `uv sync` would remove what only the first asked for.
    const syncsAgain = all.slice(0, index).some((other) => other.cwd === cwd && other.text.includes('uv sync'));
    const kept = syncsAgain ? text.replace('uv sync', 'uv sync --inexact') : text;
    const isOneCommand =
      splitScript(kept)?.every(({ simple, text }) => simple || text.startsWith('(')) && !kept.includes('\n');
    return inFolder(
      cwd,
      (isOneCommand && !/^(export|cd) /.test(kept)) || (cwd !== '.' && !kept.includes('\n')) ? kept : subshell(kept),
    );
  });
  const usesPip = plans.some((plan) => plan.usesPip);
  const all = usesPip
    ? [
        CREATE_VENV,
        '. .venv/bin/activate',
        ...steps.map((step) => (step.startsWith(CREATE_VENV) ? step.replace(`${CREATE_VENV} && `, '') : step)),
      ]
    : steps;
  const line = all.join(' && ');
  return line.length <= ONE_LINE_CHARACTERS ? line : all.join(' &&\n');
}

/** `set -e` has no effect in a subshell that is part of a chain, so a script gets a shell of its own. */
function subshell(text: string): string {
  return text.startsWith('set -e\n') ? `sh -c ${shellWord(text)}` : `(${text})`;
}

/** The work job installs the browsers' libraries. */
function withoutRoot(command: Command): Command {
  return {
    ...command,
    lines: command.lines.map((line) => line.replace(' --with-deps', '').replace('install-deps', 'install')),
  };
}

/** Its lines, with the variables that it cannot count on the work job for. */
function withVariables({ lines, env }: Command, { job }: JobPlan, shared: Variables): string[] {
  const read = variablesReadBy(lines.join('\n'));
  const all = { ...(read.includes('RUNNER_OS') && { RUNNER_OS: 'Linux' }), ...plainVariables({ ...job.env, ...env }) };
  const own = Object.entries(all).filter(([name, value]) => shared[name] !== value || read.includes(name));
  const assignments = own
    .map(([name, value]) => `${name}=${/\$(GITHUB|RUNNER)_/.test(value) ? JSON.stringify(value) : shellWord(value)}`)
    .join(' ');
  if (!assignments) return lines;
  const [only, second] = splitScript(lines.join('\n')) ?? [];
  const takesPrefix = only?.simple && !second && !own.some(([name]) => read.includes(name));
  return takesPrefix ? [`${assignments} ${only.text}`] : [`export ${assignments}`, ...lines];
}

function script(written: readonly string[], pipefail = false): string {
  const lines = written.map((line) =>
    line
      .replace(/\$\{?GITHUB_WORKSPACE\}?/g, '$(git rev-parse --show-toplevel)')
      .replace(/\$\{?RUNNER_TEMP\}?/g, '$TMPDIR'),
  );
  const chains = lines.length === 1 || lines.every((line) => /^\(.*\)$/.test(line) || !/\n|\|\||&$/.test(line));
  const chain = lines.join(' && ');
  const isShort = chains && (lines.length <= 2 || chain.length <= ONE_LINE_CHARACTERS) && !chain.includes('\n');
  const text = isShort ? chain : lines.join('\n');
  const hasPipe = pipefail && /[^|]\|[^|]/.test(text.replace(/'[^']*'|"[^"]*"/g, ''));
  if (hasPipe || needsBash(text)) return `bash -e${hasPipe ? 'o pipefail -' : ''}c ${shellWord(text)}`;
  return isShort ? text : `set -e\n${text}`;
}
