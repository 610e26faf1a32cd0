import { stringify } from 'yaml';
import type { Config } from '../config/config-schema.ts';
import type { Checks } from '../config/gates.ts';

const yaml = (value: object): string => stringify(value, { lineWidth: 0 }).trimEnd();
const commented = (value: object): string => yaml(value).replace(/^/gm, '# ');

/** Only the gates are set. The keys that people look for first are shown switched off. */
export function configText({ gates, setup }: Checks, defaults: Config, app: boolean): string {
  const { story_usd, daily_usd } = defaults.budget;
  const sections = [
    ['# Ralph reads this file from the default branch. Every key is optional, and `ralph doctor` checks them.'],
    app ? ["# To inherit your organisation's defaults, from its .github repository:", '# _extends: .github'] : [],
    gates.length > 0
      ? [
          '# Ralph runs these itself, and commits only work that passes them all.',
          yaml({ gates: gates.map(({ name, command }) => ({ name, command })) }),
        ]
      : [
          '# No gates were detected. Name the commands that prove a change is good: Ralph commits only work that passes them.',
          commented({ gates: [{ name: 'test', command: 'make test' }] }),
        ],
    [
      `# How dependencies are installed.${setup ? ' This command was detected, and is used while the key is absent.' : ''}`,
      commented({ setup: setup ?? 'make install' }),
    ],
    ['# The agent. Without this, it is the one whose key is set.', commented({ cli: { backend: 'claude' } })],
    ['# The most to spend, in dollars.', commented({ budget: { story_usd, daily_usd } })],
    [
      '# pull_request:',
      '#   merge: squash # merge once CI is green',
      '#   trust_local_gates: true # for a repository with no CI: go by the gates alone',
    ],
  ];
  return `${sections.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
