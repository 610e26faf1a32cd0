import { readFileSync } from 'node:fs';
import { approveRun, tick } from '../sim/events.ts';
import { heading, indented, paint, showLine } from './print.ts';

const TITLE = 'Show minutes and hours in durations';
const BODY = `\`formatDuration(3725)\` gives \`3725s\`, which nobody can read.

## Acceptance criteria
- 3725 seconds is shown as \`1h 2m 5s\`
- Units that are zero are left out: 3600 is \`1h\`
- No time at all is still \`0s\``;

const source = (minutes, fallback) => `/** Formats a number of seconds for people. */
export function formatDuration(seconds) {
  const parts = [
    [Math.floor(seconds / 3600), 'h'],
    [${minutes}, 'm'],
    [seconds % 60, 's'],
  ];
  const shown = parts.filter(([count]) => count > 0);
  return shown.map(([count, unit]) => count + unit).join(' ')${fallback};
}
`;

const tests = `${readFileSync(new URL('sample/test/duration.test.js', import.meta.url), 'utf8')}\
test('every unit', () => assert.equal(formatDuration(3725), '1h 2m 5s'));
test('zero units are left out', () => assert.equal(formatDuration(3600), '1h'));
`;

/** What the scripted agent does, call by call. */
const SCRIPT = {
  builder: [
    {
      write: { 'src/duration.js': source('Math.floor(seconds / 60)', ''), 'test/duration.test.js': tests },
      say: '>>> EVENT: build.done\nShow hours and minutes in durations',
    },
    {
      write: { 'src/duration.js': source('Math.floor(seconds / 60) % 60', '') },
      say: 'The minutes also counted the whole hours.\n>>> EVENT: build.done\nShow hours and minutes in durations',
    },
    {
      write: {
        'src/duration.js': source('Math.floor(seconds / 60) % 60', " || '0s'"),
        'test/duration.test.js': `${tests}test('no time', () => assert.equal(formatDuration(0), '0s'));\n`,
      },
      say: '>>> EVENT: build.done\nShow no time as 0s',
    },
  ],
  reviewer: [
    {
      say: '>>> EVENT: review.changes_requested\nsrc/duration.js:9 gives an empty string for 0, and no test covers it.',
    },
    {
      say: `>>> EVENT: review.approved
Durations are now split into hours, minutes and seconds.
1. met: the test "every unit"
2. met: the test "zero units are left out"
3. met: the test "no time"`,
    },
  ],
};

export const oneStory = { script: SCRIPT, config: {}, onLine: showLine, play };

/** Says whether it ended as it should. */
async function play({ repo, runner, maintainer }) {
  heading(`A maintainer labels issue #1, "${TITLE}"`);
  await maintainer.label(await maintainer.open(TITLE, BODY));
  await runner.drain();
  for (const run of repo.runs.filter(({ conclusion }) => conclusion === 'action_required')) {
    heading('The maintainer approves the CI run that GitHub is holding');
    approveRun(run);
  }
  await runner.drain();
  // GitHub does not tell Ralph that such a run has ended, so the next sweep finds it.
  tick(repo);
  await runner.drain();

  const issue = repo.issue(1);
  heading(`Issue #1: ${issue.title} [${issue.labels.map(({ name }) => name).join(', ')}]`);
  for (const { author, body } of [issue, ...issue.comments]) {
    console.log(`\n${paint('yellow', `${author.login}:`)}`);
    indented(body);
  }
  const [pull] = repo.pulls;
  if (!pull) return false;
  heading(`Pull request #${pull.number}: ${pull.title} [${pull.pull.draft ? 'draft' : 'ready for review'}]`);
  indented(pull.body);
  heading(`The diff of ${pull.pull.head}`);
  console.log(
    repo.git.text(['diff', `--color=${process.stdout.isTTY ? 'always' : 'never'}`, `main...${pull.pull.sha}`]),
  );
  return !pull.pull.draft;
}
