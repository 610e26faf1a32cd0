import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as prettier from 'prettier';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readProject } from '../../src/setup/project.ts';
import { scaffold } from '../../src/setup/scaffold.ts';
import { ROOT, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { ACTION, WORKFLOW } from './projects.ts';

const CI = `name: 'C++: "all" of it'
on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    services:
      db:
        image: postgres:17
        options: --health-cmd "pg_isready -U me" --health-interval 10s --health-timeout 5s --health-retries 5
    env:
      FLAG: 'true'
      NOTE: "it's: #1"
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: '3.10'
      - run: pip install -r requirements.txt -r requirements-dev.txt -r requirements-test.txt
      - run: "pytest -k 'a: b'"
      - run: docker run image lint
`;
const SHARED = {
  'node_modules/style/index.js': 'module.exports = { singleQuote: true };',
  'package.json': '{"prettier": "style"}',
};

test.each([
  ['no settings', {}],
  ['single quotes', { '.prettierrc': '{ "singleQuote": true }' }],
  ['narrow, wrapped text', { '.prettierrc.yaml': 'tabWidth: 4\nprintWidth: 60\nproseWrap: always\n' }],
  ['CRLF, in TOML', { '.prettierrc.toml': 'endOfLine = "crlf"\n' }],
  [
    'an override',
    {
      'package.json':
        '{"prettier": {"singleQuote": true, "tabWidth": 4, "overrides": [{"files": "*.{yml,yaml}", "options": {"singleQuote": false}}]}}',
    },
  ],
  [
    'a script',
    {
      'prettier.config.mjs':
        "// tabWidth: 8\nexport default { singleQuote: true, overrides: [{ files: ['*.md'], options: { tabWidth: 3 } }] };",
    },
  ],
  ['EditorConfig', { '.prettierrc': '{}', '.editorconfig': '[*]\r\nindent_size = 4\r\n[*.md]\r\nindent_size = 2\r\n' }],
  ['a shared package', SHARED],
  ['nothing to detect', { '.prettierrc': '{}', '.github/workflows/ci.yml': undefined }],
])('with %s, Prettier leaves the files as they are written, and as they are updated', async (_, own) => {
  const root = scratchFolder();
  writeFiles(root, { '.github/workflows/ci.yml': CI, ...own });
  const choices = { action: ACTION, app: false, skill: false, templates: `${ROOT}/templates`, builtInPresets: [] };
  const plan = async () => (await scaffold(await readProject(root, { PATH: process.env.PATH }), choices)).files;
  const formatted = async (path, text) => {
    const filepath = join(root, path);
    return prettier.format(text, { ...(await prettier.resolveConfig(filepath, { editorconfig: true })), filepath });
  };

  const files = await plan();
  for (const { path, text } of files) expect(text, path).toBe(await formatted(path, text));
  const [{ text }] = files;
  expect(parse(text).jobs.route).toMatchObject({
    if: parse(readFileSync(`${ROOT}/templates/workflow.yml`, 'utf8')).jobs.route.if,
  });

  writeFiles(root, { [WORKFLOW]: text.replace(/ *status:\r?\n/, '') });
  const [{ update }] = await plan();
  expect(update.changes).toEqual(['the `status` trigger']);
  expect(update.text).toBe(await formatted(WORKFLOW, update.text));
});

test.each([['{}'], ['{ "singleQuote": true }']])('with %s, Prettier leaves the skill as it is', async (settings) => {
  const text = readFileSync(`${ROOT}/templates/skill.md`, 'utf8');
  expect(await prettier.format(text, { ...JSON.parse(settings), parser: 'markdown' })).toBe(text);
});
