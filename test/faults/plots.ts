import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { ROOT, SCHEDULE, usersWorkflow } from '../rig/project.ts';

/**
 * What happens in a fault run, when nothing goes wrong. A story's body tells agent.sh what to do, and `ends` is the
 * status label that it is left with. The maintainer squashes a story once the one that is `squashedAfter` has a pull request.
 */
const PLOTS = [
  { name: 'gate', app: false, stories: [{ body: 'Fail the gate once.', ends: 'ralph:in-review' }] },
  { name: 'repair', app: true, merge: 'squash', stories: [{ body: 'Fail CI once.', ends: undefined }] },
  {
    name: 'question',
    app: true,
    stories: [
      { body: 'Ask which colour.', answer: '/ralph resume Use blue', ends: 'ralph:in-review' },
      { body: 'Fail the gate once.', ends: 'ralph:in-review' },
    ],
  },
  {
    name: 'stack',
    app: true,
    stories: [
      { body: 'Extend the notes.', squashedAfter: 2, ends: undefined },
      { body: 'Extend the notes.\n\nDepends on #1', ends: 'ralph:in-review' },
    ],
  },
];

export function plotOf(seed, name = undefined) {
  return PLOTS.find((plot) => plot.name === name) ?? PLOTS[seed % PLOTS.length];
}

export function filesOf(plot, journal) {
  const workflow = parse(usersWorkflow());
  // The agent writes to the journal, which a sandbox would hide from it.
  for (const step of workflow.jobs.work.steps) if (step.with?.mode) step.with.sandbox = 'none';
  const steps = [{ uses: 'actions/checkout@v7' }, { run: 'test ! -e breaks-ci' }];
  return {
    'notes.txt': 'one\n',
    '.github/workflows/ralph.yml': stringify(workflow),
    ...SCHEDULE,
    '.github/workflows/ci.yml': stringify({ name: 'CI', on: ['pull_request'], jobs: { test: { steps } } }),
    '.github/ralph.yml': stringify({
      cli: { backend: 'custom', command: 'sh', args: [join(ROOT, 'test/faults/agent.sh'), journal] },
      gates: [{ name: 'test', command: 'if grep -q BUG ./*.txt; then echo found a "bug"; exit 1; fi' }],
      // Each worker that dies uses an attempt, and a seed can end more than the default three.
      backlog: { max_attempts: 10, dashboard: true, stack_depth: 4 },
      pull_request: { merge: plot.merge ?? 'off' },
    }),
  };
}
