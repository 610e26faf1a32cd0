import { parseDocument, stringify } from 'yaml';
import type { Config } from '../config/schema/config.ts';
import { firstLine } from '../text/strings.ts';
import { FIRST_FREE_PORT } from '../workspace/network/network.ts';
import { SECRET, UNKNOWN } from './ci/expressions.ts';
import type { LeftToCi } from './ci/job-plan.ts';
import { publishedPorts } from './ci/services.ts';
import type { Learned } from './learn.ts';
import { printYaml, type YamlStyle } from './yaml-style.ts';

const MAX_LEFT_LISTED = 15;
const MUTATION_MINUTES = 5;

const yaml = (value: object): string => stringify(value, { lineWidth: 0 }).trimEnd();
const commented = (value: object): string => yaml(value).replace(/^/gm, '# ');

/** What was learned is set. The other keys that people look for first are shown switched off. */
export function configText(learned: Learned, defaults: Config, app: boolean, style: YamlStyle): string {
  const { story_usd, daily_usd } = defaults.budget;
  const sections = [
    ['# Ralph reads this file from the default branch. Every key is optional, and `ralph doctor` checks them.'],
    app ? ["# To inherit your organisation's defaults, from its .github repository:", '# _extends: .github'] : [],
    ['# The agent. Without this, it is the one whose key is set.', commented({ cli: { backend: 'claude' } })],
    ['# The most to spend, in dollars.', commented({ budget: { story_usd, daily_usd } })],
    [
      '# Stories are built on blockers that are not merged yet, and one agent call looks over a batch before any is built.',
      yaml({ backlog: { stack_depth: 4, max_open_pull_requests: 20, triage: true } }),
    ],
    pullRequestSection(learned),
    [
      '# Minutes to spend on finding the changes that no test notices. `demo` adds a before and after to pull requests.',
      yaml({ evidence: { mutation_minutes: MUTATION_MINUTES } }),
    ],
    sandboxSection(learned),
    setupSection(learned),
    leftSection(learned.left),
    // Last, because releases of Prettier disagree about comments at the end of a file.
    gatesSection(learned),
  ];
  return printYaml(parseDocument(`${sections.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`), style);
}

function pullRequestSection({ signsOff }: Learned): string[] {
  const offered = [
    'merge: squash # merge once CI is green',
    'trust_local_gates: true # for a repository with no CI: go by the gates alone',
  ];
  if (!signsOff) return ['# pull_request:', ...offered.map((line) => `#   ${line}`)];
  return [
    'pull_request:',
    ...offered.map((line) => `  # ${line}`),
    "  # This repository checks for Signed-off-by. Ralph's is in its own name.",
    '  sign_off: true',
  ];
}

function sandboxSection({ env, services }: Learned): string[] {
  const variables = Object.keys(env);
  const ports = publishedPorts(services);
  // The sandbox cannot be offered such a port, and would lose the service.
  const network = ports.some((port) => port < FIRST_FREE_PORT) ? 'open' : 'allowlist';
  const key = (about: string, value: object): string => `# ${about}\n${yaml(value)}`.replace(/^/gm, '  ');
  const about = {
    open: `\`allowlist\` would be safer. It needs the services to be on ports from ${FIRST_FREE_PORT} up.`,
    allowlist: "Agents and gates reach only package registries, the agent's service, and what `allow_hosts` lists.",
  };
  return [
    'sandbox:',
    key(about[network], { network }),
    ...(ports.length > 0 ? [key("The ports of the `work` job's services.", { ports })] : []),
    ...(variables.length > 0
      ? [
          key("Gates and agents get these variables. Their values are in the workflow's `work` job.", {
            env: variables,
          }),
        ]
      : []),
  ];
}

function setupSection({ setup, setupSources, gates }: Learned): string[] {
  const about = '# How dependencies are installed, in the sandbox.';
  if (setup) return [`${about} From ${oneLine(setupSources.join('; '))}.`, yaml({ setup })];
  if (gates.length > 0) return [`${about} These gates need nothing.`, yaml({ setup })];
  return [about, commented({ setup: 'make install' })];
}

function gatesSection({ gates, left }: Learned): string[] {
  // With the key absent, Ralph would detect the very tests that cannot run.
  if (gates.length === 0 && left.some(({ kind }) => kind === 'test'))
    return [
      '# None of the checks can run in the sandbox. Name any that can: Ralph commits only work that passes them.',
      yaml({ gates: [] }),
    ];
  if (gates.length === 0) {
    return [
      '# No gates were detected. Name the commands that prove a change is good: Ralph commits only work that passes them.',
      commented({ gates: [{ name: 'test', command: 'make test' }] }),
    ];
  }
  const items = gates.map(({ source, ...gate }) =>
    `# From ${oneLine(source)}.\n${yaml([gate])}`.replace(/^(?=.)/gm, '  '),
  );
  return ['# Ralph runs these itself, and commits only work that passes them all.', 'gates:', ...items];
}

function leftSection(left: readonly LeftToCi[]): string[] {
  if (left.length === 0) return [];
  const more = left.length - MAX_LEFT_LISTED;
  return [
    '# These checks are left to CI, which must still pass before a pull request is ready.',
    ...left.slice(0, MAX_LEFT_LISTED).map((one) => `# - ${describeLeft(one)}`),
    ...(more > 0 ? [`# - and ${more} more`] : []),
  ];
}

export function describeLeft({ what, why, source }: LeftToCi): string {
  const shown = firstLine(what.replace(new RegExp(`${UNKNOWN}|${SECRET}\\w*`, 'g'), '…'), 60);
  return oneLine(`\`${shown}\` ${why} (${source}).`);
}

/** A name in a workflow may hold anything, and must not end the comment that shows it. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}
