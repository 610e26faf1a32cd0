import { expect, test } from 'vitest';
import { loadPolicy } from '../../src/config/policy.ts';
import { listPresets } from '../../src/config/presets/list.ts';
import { mermaidGraph, presetTable } from '../../src/report/presets.ts';
import { BUILT_IN, custom, source } from '../config/sources.ts';
import { localProject } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';

const described = (description) =>
  `description: ${description}\nhats:\n  solo:\n    triggers: [go]\n    publishes: [all.done]\n`;
const BROKEN = 'event_loop:\n  starting_event: build.strat\nhats:\n  builder:\n    triggers: [build.start]\n';

test('`ralph presets` lists each with its source, the later winning, and a broken one with its problem', async () => {
  const project = localProject({
    files: {
      '.pi/ralph/presets/both.yml': described('From pi'),
      '.github/ralph/presets/Both.yaml': described('From the project'),
      '.github/ralph/presets/broken.yml': BROKEN,
      '.github/ralph/presets/folder.yml/file': '',
    },
  });
  writeFiles(project.home, {
    '.config/ralph/presets/debug.yml': described('My own'),
    '.pi/agent/ralph/presets/both.yml': described('From home'),
  });
  const { code, stdout } = await project.ralph('presets');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^both +project +From the project \(.*\/Both\.yaml\)\nbroken +project +Cannot be used: .*broken\.yml:2: .*\ncode-assist +built in /,
  );
  expect(stdout).toMatch(/^debug +user +My own \(.*\)\nfeature \(default\) +built in +Build a change/m);
});

test('`ralph presets validate` goes through a folder, and exits 64 only for errors', async () => {
  const project = localProject({
    files: { 'mine/bad.yml': BROKEN, 'mine/loose.yml': `${described('Loose')}  idle:\n    triggers: []\n` },
  });
  expect(await project.ralph('presets', 'validate', 'mine')).toMatchObject({
    code: 64,
    stdout: `mine/bad.yml:2: error: event_loop.starting_event: No hat is triggered by "build.strat". Did you mean "build.start"?
mine/loose.yml:6: warning: hats.idle: This hat is unreachable: no chain of events leads to it from "go".
mine/loose.yml: valid, with warnings
`,
  });
  expect(await project.ralph('presets', 'validate', 'mine/loose.yml', '.github/ralph.yml')).toMatchObject({
    code: 0,
    lastLine: '.github/ralph.yml: valid',
  });
  expect(await project.ralph('presets', 'validate', 'nowhere')).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('"nowhere" is not a file'),
  });
  expect((await project.ralph('presets', 'validate', 'feature', '--mermaid')).stdout).toBe(`flowchart LR
  start([start])
  finish([finish])
  blocked([blocked])
  hat0["Builder"]
  hat1["Reviewer"]
  start -->|"build.start"| hat0
  hat0 -.->|"build.done"| hat1
  hat0 -->|"build.blocked"| blocked
  hat1 -->|"review.approved"| finish
  hat1 -.->|"review.changes_requested"| hat0
`);
});

test('a preset’s own words stay text in a comment and in a graph', () => {
  const preset = { description: 'Ask @someone | <b>', hats: { end: { name: 'A "b"] --> `c`', triggers: ['go'] } } };
  const table = presetTable(
    listPresets(loadPolicy(undefined, [...BUILT_IN, source('.github/ralph/presets/mine.yml', preset)])),
  );
  expect(table).toContain(
    '| `feature` (default) | Build a change, then have it reviewed with fresh eyes. | Builder → Reviewer | built in |',
  );
  expect(table).toMatch(
    /\| `mine` \| Ask @&#8203;someone \\\| &lt;b&gt; \| .* \| `.github\/ralph\/presets\/mine.yml` \|/,
  );
  expect(mermaidGraph(custom(preset).rules)).toContain('hat0["A #34;b#34;] --#62; #96;c#96;"]');
});
