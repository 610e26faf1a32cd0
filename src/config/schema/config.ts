import * as z from 'zod';
import { HELD_BY_DEFAULT, WARNING_KINDS } from '../../story/warnings.ts';
import { amount, choice, count, flag, list, positiveCount, projectPath, shorthand, text, word } from './fields.ts';
import { overridableShape } from './preset.ts';
import { sandboxSchema } from './sandbox.ts';
import { trustSchema } from './trust.ts';

export const GATE_TIMEOUT_SECONDS = 900;

const gateSchema = shorthand(
  'command',
  z.strictObject({
    name: word.optional().describe('The name shown in reports. It defaults to the command.'),
    command: word.describe('A command that exits 0 when the work is good. `/bin/sh` runs it, with `CI=true`.'),
    cwd: projectPath.optional().describe('The folder to run it in, from the root. The root when absent.'),
    timeout_seconds: positiveCount
      .default(GATE_TIMEOUT_SECONDS)
      .describe('After this long the gate is ended, and fails.'),
  }),
);

const backlogSchema = z.strictObject({
  max_parallel: positiveCount.default(2).describe('Stories worked on at once.'),
  max_open_pull_requests: positiveCount
    .default(5)
    .describe('No new story starts while this many await review. A stack counts once.'),
  stack_depth: count
    .default(0)
    .describe(
      'How many unmerged stories deep a story may be built on its blockers. With 0, it waits until they are merged.',
    ),
  triage: flag
    .default(false)
    .describe(
      'Have one agent call look over new stories when three or more wait, so that its questions go out at once.',
    ),
  priority_labels: list(word)
    .optional()
    .describe(
      'Labels that order the queue, highest first. `"*"` stands for stories with none. The usual spellings when absent.',
    ),
  dashboard: flag.default(true).describe('Whether Ralph keeps a dashboard issue.'),
  keep_state_days: positiveCount.default(90).describe('How long a closed story’s state ref is kept.'),
  max_attempts: positiveCount
    .default(3)
    .describe(
      'Attempts at a story before it is parked. A loop that fails or stalls uses one, and so does a worker that dies or is cancelled.',
    ),
});

const mergeMethod = z.preprocess(
  (value) =>
    ({ true: 'squash', on: 'squash', yes: 'squash', false: 'off', no: 'off' })[String(value).toLowerCase()] ?? value,
  choice(['off', 'merge', 'squash', 'rebase']),
);

const pullRequestSchema = z.strictObject({
  base: word
    .optional()
    .describe('The branch that work starts from and is merged into. The default branch when absent.'),
  title: choice(['auto', 'conventional', 'issue'])
    .default('auto')
    .describe(
      '`auto` describes the change in the repository’s style, `conventional` as a Conventional Commit, and `issue` takes the issue’s title.',
    ),
  sign_off: flag.default(false).describe('End each commit with `Signed-off-by`, in Ralph’s own name.'),
  trust_local_gates: flag
    .default(false)
    .describe('For a repository with no CI: ready once Ralph’s own gates have passed.'),
  ci_wait_minutes: amount.default(30).describe('How long a pull request may have no checks before Ralph says so.'),
  expected_checks: list(word)
    .optional()
    .describe('The checks that must pass, by name, besides required ones. Ralph works them out when absent.'),
  hold_on: list(choice(WARNING_KINDS))
    .default(HELD_BY_DEFAULT)
    .describe('The kinds of warning that leave a merge to a person, and keep a local story from being marked done.'),
  max_repairs: count.default(3).describe('Rounds of CI repair before the story is parked.'),
  merge: mergeMethod.default('off').describe('`merge`, `squash` or `rebase` to have Ralph merge a green pull request.'),
});

const evidenceSchema = z.strictObject({
  mutation_minutes: amount
    .default(0)
    .describe(
      'How long Ralph may spend, on each version of the work, finding the changes that no test notices. 0 turns that off.',
    ),
  demo: word
    .optional()
    .describe(
      'A command that Ralph runs on the base and on the work. Its output, and the images that it writes to `$RALPH_EVIDENCE_DIR`, appear side by side.',
    ),
});

const budgetSchema = z.strictObject({
  story_usd: amount
    .default(15)
    .describe('The most that one story may cost, over all its attempts, repairs and reviews.'),
  daily_usd: amount.default(75).describe('The most that all stories may cost in one day, in UTC.'),
});

export const configSchema = z.strictObject({
  _extends: word
    .optional()
    .describe(
      'A config to build on, as `repo`, `owner/repo` or `repo:path`, such as `.github`. It applies on GitHub only.',
    ),
  preset: word.default('feature').describe('The preset for stories that name none.'),
  setup: text.optional().describe('The command that installs dependencies. Detected when absent; `""` for none.'),
  gates: list(gateSchema).optional().describe('Checks that Ralph runs itself. Detected when absent; `[]` for none.'),
  ...overridableShape,
  backlog: backlogSchema.prefault({}),
  pull_request: pullRequestSchema.prefault({}),
  evidence: evidenceSchema.prefault({}),
  budget: budgetSchema.prefault({}),
  trust: trustSchema.prefault({}),
  sandbox: sandboxSchema.prefault({}),
});

export type Config = z.infer<typeof configSchema>;
