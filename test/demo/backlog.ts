import { fileStories } from '../rig/backlog.ts';
import { tick } from '../sim/events.ts';
import { heading, indented } from './print.ts';

const testOf = (imports, check) =>
  `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n${imports}\n\n${check}\n`;
const unit = (name, file, call, result) =>
  testOf(`import { ${name} } from '../src/${file}.js';`, `test('${call}', () => assert.equal(${call}, '${result}'));`);
const duration = (...units) => `/** Formats a number of seconds for people. */
export function formatDuration(seconds) {
${units.map(([size, sign]) => `  if (seconds >= ${size}) return \`\${Math.floor(seconds / ${size})}${sign}\`;\n`).join('')}\
  return \`\${seconds}s\`;
}
`;

/** The second builds on the first. The third and the fourth each pass alone, and fail together. */
const STORIES = [
  {
    title: 'Show minutes',
    write: {
      'src/duration.js': duration([60, 'm']),
      'test/minutes.test.js': unit('formatDuration', 'duration', 'formatDuration(120)', '2m'),
    },
  },
  {
    title: 'Show hours',
    body: 'Like minutes.\n\nDepends on #1',
    write: {
      'src/duration.js': duration([3600, 'h'], [60, 'm']),
      'test/hours.test.js': unit('formatDuration', 'duration', 'formatDuration(7200)', '2h'),
    },
  },
  {
    title: 'Format sizes',
    write: {
      'src/size.js': "export const formatSize = (bytes) => bytes / 1000 + ' kB';\n",
      'test/size.test.js': unit('formatSize', 'size', 'formatSize(2000)', '2 kB'),
    },
  },
  {
    title: 'Export every module from an index',
    write: {
      'index.js': "export * from './src/duration.js';\n",
      'test/index.test.js': testOf(
        "import { readdirSync, readFileSync } from 'node:fs';",
        "for (const file of readdirSync('src')) test(file, () => assert.ok(readFileSync('index.js').includes(file)));",
      ),
    },
  },
  { title: 'Make it friendlier', question: 'Friendlier in what way: longer unit names, or rounding?' },
];

const findings = STORIES.map(({ write = {}, question }, i) => ({
  story: i + 1,
  verdict: question ? 'unclear' : 'ok',
  question,
  files: Object.keys(write),
}));
const byStory = (step) => ({ stories: Object.fromEntries(STORIES.map((story, i) => [i + 1, step(story)])) });

export const backlog = {
  hasApp: true,
  config: { backlog: { stack_depth: 4, triage: true, max_parallel: 4 } },
  script: {
    triage: { say: JSON.stringify(findings) },
    builder: byStory(({ title, write }) => ({ write, say: `>>> EVENT: build.done\n${title}` })),
    reviewer: { say: '>>> EVENT: review.approved\nIt does what was asked, and a test shows it.' },
  },
  onLine: (line) => /^Story #|Trying |^::(warning|error)::/.test(line) && indented(line),
  async play({ hub, repo, runner }) {
    heading(`On Friday, a maintainer labels ${STORIES.length} issues and goes home`);
    fileStories({ hub, repo }, STORIES);
    tick(repo);
    await runner.drain();
    const dashboard = repo.issue(STORIES.length + 1);
    heading(`On Monday, issue #${dashboard.number}: ${dashboard.title}`);
    indented(dashboard.body);
    return dashboard.body.includes('pass together');
  },
};
