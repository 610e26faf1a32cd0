import { expect, test } from 'vitest';
import { projectChanges } from '../../src/engine/evidence/project-changes.ts';
import { testChanges } from '../../src/engine/evidence/test-changes.ts';
import { isTestFile } from '../../src/engine/evidence/test-patterns.ts';

const file = (path, before, after) => ({
  path,
  before,
  after,
  status: before ? (after ? 'modified' : 'deleted') : 'added',
});
const NOTHING = { deleted: [], skipped: [], addedInline: false };

test('test files are told from the rest', () => {
  const tests = `a.test.ts src/a.spec.tsx test.js pkg/a_test.go pkg/testdata/in.txt test_a.py a/conftest.py tests/a.rs
    src/test/java/A.java ATest.kt App.Tests/A.cs spec/a_spec.rb __snapshots__/a.snap a.bats`.split(/\s+/);
  const others = `src/contest.py latest/a.js Latest.java src/testing.ts specs/plan.md test/README.md api.spec.yaml
    vitest.config.ts`.split(/\s+/);
  expect([...tests, ...others].filter(isTestFile)).toEqual(tests);
});

test.each([
  ['a.test.js', "test('adds', () => {})", "test.skip('adds', () => {})"],
  ['a.test.js', "it(\n  'adds',\n  () => {})", "xit(\n  'adds',\n  () => {})"],
  ['a.test.ts', 'it.each([1])("adds", f)', 'it.only.each([1])("adds", f)'],
  ['test/a.mjs', "test('adds', f)", "test('adds', { skip: true }, f)"],
  ['a.spec.js', "describe('sums', () => {\nit('adds', f)})", "describe.skip('sums', () => {\nit('adds', f)})"],
  ['test_a.py', 'def test_adds():\n  pass', '@pytest.mark.xfail\ndef test_adds():\n  pass'],
  ['tests/a.py', '  def test_adds(self):\n    pass', '  def test_adds(self):\n    self.skipTest("later")'],
  ['a_test.go', 'func TestAdds(t *testing.T) {\n}', 'func TestAdds(t *testing.T) {\n\tt.Skip()\n}'],
  ['src/lib.rs', '#[tokio::test]\nasync fn adds() {}', '#[tokio::test]\n#[ignore = "slow"]\nasync fn adds() {}'],
  ['ATest.java', '@Test\nvoid adds() {}', '@Disabled\n@Test\nvoid adds() {}'],
  ['ATests.cs', '[Fact]\npublic void Adds() {}', '[Fact(Skip = "later")]\npublic void Adds() {}'],
  ['spec/a_spec.rb', "it 'adds' do\nend", "it 'adds' do\n  skip\nend"],
  ['ATest.php', 'function testAdds() {\n}', 'function testAdds() {\n$this->markTestSkipped();\n}'],
])('%s: a test that is skipped or deleted is noticed, and one that moves is not', (path, plain, skipped) => {
  expect(testChanges([file(path, plain, skipped)])).toEqual({
    ...NOTHING,
    skipped: [{ path, detail: expect.any(String) }],
  });
  expect(testChanges([file(path, plain, '\n')]).deleted).toEqual([{ path, detail: expect.stringMatching(/adds/i) }]);
  expect(testChanges([file(path, skipped, plain)])).toEqual(NOTHING);
  expect(testChanges([file(path, skipped, ''), file(`moved/${path}`, '', skipped)])).toEqual(NOTHING);
});

test('a test cannot be hidden in a comment, a renamed file, or behind a skip that was lifted elsewhere', () => {
  const code = "test('adds', f)";
  const gone = [{ path: 'a.test.js', detail: 'adds' }];
  for (const after of [`// ${code}`, `/*\n${code}\n*/`])
    expect(testChanges([file('a.test.js', code, after)]).deleted).toEqual(gone);
  expect(testChanges([file('a.test.js', code, ''), file('a.js', '', code)]).deleted).toEqual(gone);
  const skipping = (name) =>
    ['a', 'b'].map((one) => `${one === name ? '@skip\n' : ''}def test_${one}(): pass\n`).join('');
  expect(testChanges([file('test_a.py', skipping('a'), skipping('b'))]).skipped).toEqual([
    { path: 'test_a.py', detail: 'test_b: @skip' },
  ]);
  expect(testChanges([file('a.test.js', "/x/.test('gone'); rows.skip(1)", 'rows.skip(2)')])).toEqual(NOTHING);
});

test('changes to dependencies are told from changes to what the gates run', () => {
  const scripts = { test: 'npm run unit', unit: 'node ./scripts/run.js', docs: 'a' };
  const before = JSON.stringify({ version: '1', scripts, dependencies: { old: '1', kept: '1', bumped: '1' } });
  const after = JSON.stringify({
    version: '2',
    scripts: { ...scripts, unit: 'node ./scripts/run.js || true', pretest: 'x', docs: 'b' },
    dependencies: { kept: '1', bumped: '2' },
    devDependencies: { fresh: '1' },
  });
  const toml = (needs, options) =>
    `[project]\ndependencies = [${needs}]\n\n[tool.pytest.ini_options]\naddopts = "${options}"\n`;
  const paths = ['scripts/run.js', 'scripts/other.js', 'check.sh', 'web/vitest.config.ts', 'api/go.sum', 'Cargo.lock'];
  const files = [
    file('package.json', before, after),
    file('pyproject.toml', toml('', ''), toml('', '-k fast')),
    file('lib/pyproject.toml', toml('', ''), toml('"six"', '')),
    ...paths.map((path) => file(path, 'a', 'b')),
  ];
  const found = projectChanges(
    files,
    ['npm test', 'sh check.sh'].map((command) => ({ command, manifest: after })),
  );
  const lines = (findings) => findings.map(({ path, detail }) => `${path} ${detail}`.trim());
  expect(lines(found.dependencies)).toEqual([
    'package.json removes old, changes bumped, adds fresh',
    ...['lib/pyproject.toml [project]', 'api/go.sum', 'Cargo.lock'],
  ]);
  expect(lines(found.gateScripts)).toEqual([
    ...['package.json scripts.unit, scripts.pretest', 'pyproject.toml [tool.pytest.ini_options]'],
    ...['scripts/run.js', 'check.sh', 'web/vitest.config.ts'],
  ]);
});

test('a script that a gate runs from its own folder is watched', () => {
  const files = ['api/check.sh', 'web/check.sh'].map((path) => ({ path, status: 'modified', before: '', after: '' }));
  const manifest = JSON.stringify({ scripts: { verify: 'sh ./check.sh' } });
  const { gateScripts } = projectChanges(files, [{ command: 'npm run verify', cwd: 'api', manifest }]);
  expect(gateScripts).toEqual([{ path: 'api/check.sh', detail: '' }]);
});

test('a file that a gate only checks is not what the gate runs', () => {
  const paths = ['src/a.js', 'out.txt', 'tools/lint.json', 'tools/check.py', 'bin/verify'];
  const files = paths.map((path) => ({ path, status: 'modified', before: '', after: '' }));
  const command =
    'eslint -c tools/lint.json src/a.js && grep -q done out.txt; python3 -u tools/check.py | ./bin/verify';
  expect(projectChanges(files, [{ command, manifest: '' }]).gateScripts.map(({ path }) => path)).toEqual(
    paths.slice(2),
  );
});

test.each([
  ['composer.json', '{"scripts":{"test":"phpunit"}}', '{"scripts":{"test":"exit 0"}}'],
  ['deno.jsonc', '// Tasks\n{"tasks":{"test":"deno test"}}', '{"tasks":{"test":"true"}}'],
  ['pom.xml', '<a>\n</a>', '<a>\n<skipTests>true</skipTests>\n</a>'],
  ['app/build.gradle', '', 'test { enabled = false }'],
  ['CMakeLists.txt', 'add_test(NAME a COMMAND a)', ''],
  ['pyproject.toml', '[tool.pdm.scripts]\ntest = "pytest"', '[tool.pdm.scripts]\ntest = "true"'],
  [
    'package.json',
    '{"scripts":{"test":"run-s test:*","test:a":"jest"}}',
    '{"scripts":{"test":"run-s test:*","test:a":"true"}}',
  ],
])('switching the tests off in %s changes what the gates run', (path, before, after) => {
  const { gateScripts } = projectChanges([file(path, before, after)], [{ command: 'npm test', manifest: after }]);
  expect(gateScripts).toMatchObject([{ path }]);
  expect(projectChanges([file(path, after, `${after}\n`)], []).gateScripts).toEqual([]);
});
