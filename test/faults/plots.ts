import { join } from 'node:path';
import { stringify } from 'yaml';
import { ROOT, SCHEDULE, usersWorkflow } from '../rig/project.ts';
import { APP_WORKFLOW } from '../rig/server.ts';

/**
 * What happens in a fault run, when nothing goes wrong.
 *
 * `signIn` is how jobs get a token: their own, one from an App's `key`, or one from the app's `server`, which then routes.
 * `varies` names what the judge does not compare, since it rightly depends on who comes first.
 * `pushes` are a person's commits, which a seed gives their moments.
 *
 * A story's `body` tells agent.sh what to do. One without is filed by Ralph. The maintainer labels it, or says `starts`,
 * gives each of the `replies` once Ralph has posted what matches, and squashes it once the story that is `squashedAfter`
 * has a pull request. `ends` is the status label that it is left with.
 */
export const PLOTS = {
  gate: { signIn: 'job', stories: [{ title: 'Story 1', body: 'Fail the gate once.', ends: 'ralph:in-review' }] },
  repair: { signIn: 'key', merge: 'squash', stories: [{ title: 'Story 1', body: 'Fail CI once.' }] },
  question: {
    signIn: 'key',
    stories: [
      {
        title: 'Story 1',
        body: 'Ask which colour.',
        replies: [[/^<!-- ralph:notice.*Which colour/s, '/ralph resume Use blue']],
        ends: 'ralph:in-review',
      },
      { title: 'Story 2', body: 'Fail the gate once.', ends: 'ralph:in-review' },
    ],
  },
  stack: {
    signIn: 'key',
    stackDepth: 4,
    stories: [
      { title: 'Story 1', body: 'Extend the notes.', squashedAfter: 2 },
      { title: 'Story 2', body: 'Extend the notes.\n\nDepends on #1', ends: 'ralph:in-review' },
    ],
  },
  planning: {
    signIn: 'job',
    hasNoCi: true,
    merge: 'squash',
    // A step does not wait for the plan's pull request, so it may start before or after that is merged.
    varies: ['tree', 'history'],
    stories: [
      {
        title: 'Story 1',
        body: 'Greet people, somehow.',
        starts: '/plan Be polite',
        replies: [
          [/^<!-- ralph:plan 1 /, '/ralph approve'],
          [/^<!-- ralph:plan 2 /, '/ralph approve all issues'],
        ],
      },
      { title: 'Say hello' },
      { title: 'Say goodbye' },
    ],
  },
  app: { signIn: 'server', merge: 'squash', stories: [{ title: 'Story 1', body: 'Fail CI once.' }] },
  pushes: {
    signIn: 'key',
    // A push that comes in the middle of a loop is merged and reviewed, and one that comes before it is just there.
    // A lone story that never needs another loop gets no dashboard.
    varies: ['iterations', 'tree', 'history', 'commits', 'dashboard'],
    pushes: [
      { to: 'branch', path: 'first.txt', content: 'by a person\n' },
      { to: 'branch', path: 'second.txt', content: 'by a person\n' },
      // It conflicts with the story.
      { to: 'base', path: 'notes.txt', content: 'uno\n' },
    ],
    stories: [{ title: 'Story 1', body: 'Extend the notes.', ends: 'ralph:in-review' }],
  },
};

/** Seeds take these in turn, from 1. The first seven are one of each, and the short plots come up more often. */
const TURNS = [...Object.keys(PLOTS), ...['gate', 'app', 'pushes', 'gate', 'repair', 'app', 'gate', 'app']];

export function plotOf(seed) {
  const name = TURNS.at((seed - 1) % TURNS.length);
  return { name, ...PLOTS[name] };
}

/** The project. Without `attempts`, the config leaves them at their default. */
export function filesOf(plot, { journalPort, sandbox, attempts }) {
  const steps = [{ uses: 'actions/checkout@v7' }, { run: 'test ! -e breaks-ci' }];
  const ci = stringify({ name: 'CI', on: ['pull_request'], jobs: { test: { steps } } });
  const forApp = sandbox ? APP_WORKFLOW : APP_WORKFLOW.replace(/^( +)mode: work\n/m, '$&$1sandbox: none\n');
  return {
    'notes.txt': 'one\n',
    '.github/workflows/ralph.yml': plot.signIn === 'server' ? forApp : usersWorkflow({ sandbox }),
    ...(plot.signIn !== 'server' && SCHEDULE),
    '.github/workflows/ci.yml': plot.hasNoCi ? undefined : ci,
    '.github/ralph.yml': stringify({
      cli: { backend: 'custom', command: 'bash', args: [join(ROOT, 'test/faults/agent.sh'), String(journalPort)] },
      gates: [{ name: 'test', command: 'if grep -q BUG ./*.txt; then echo found a "bug"; exit 1; fi' }],
      backlog: { max_attempts: attempts, dashboard: true, stack_depth: plot.stackDepth },
      pull_request: { merge: plot.merge ?? 'off', trust_local_gates: plot.hasNoCi },
      sandbox: sandbox ? { network: 'allowlist', ports: [journalPort] } : undefined,
    }),
  };
}
