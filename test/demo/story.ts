import { readFileSync } from 'node:fs';

export const SAMPLE = new URL('sample', import.meta.url);

export const TITLE = 'Show minutes and hours in durations';
export const BODY = `\`formatDuration(3725)\` gives \`3725s\`, which nobody can read.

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
export const SCRIPT = {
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
