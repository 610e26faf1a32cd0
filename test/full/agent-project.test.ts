import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git, ROOT } from '../rig/project.ts';
import { ONE_ITERATION, runPair, withDefaults } from './run-pair.ts';
import { KEY, REAL_AGENTS } from './scripted-model.ts';
import { unprivileged } from './unprivileged.ts';

const [BUILT, APPROVED] = ['build.done', 'review.approved'].map((topic) => ({
  say: `>>> EVENT: ${topic}\nIt greets.`,
}));
const described = (name, description) =>
  `---\nname: ${name}\ndescription: ${description}\napplyTo: "**"\n---\n${description}\n`;

const PROJECT = {
  'CLAUDE.md': `${'A long rule. '.repeat(1500)}RULE-MIDDLE ${'A long rule. '.repeat(1500)}`,
  'pkg/AGENTS.md': 'RULE-NESTED',
  '.claude/rules/style.md': 'RULE-STYLE: use react@18, as @pkg/a.txt does',
  '.claude/skills/tidy/SKILL.md': described('tidy', 'RULE-SKILL'),
  '.claude/agents/auditor.md': described('auditor', 'RULE-SUBAGENT'),
  'pkg/a.txt': 'A file.',
  'mcp-server.mjs': readFileSync(join(ROOT, 'test/agents/mcp-server.mjs')),
};
const ARRIVES = [
  'RULE-MIDDLE',
  'RULE-NESTED',
  'RULE-STYLE: use react@18, as @pkg/a.txt does',
  'RULE-SKILL',
  'RULE-SUBAGENT',
];

/** Every place from which one CLI or another takes instructions. */
const PLACES = [
  ...['', 'pkg/'].flatMap((folder) => ['AGENTS', 'CLAUDE', 'GEMINI'].map((name) => `${folder}${name}.md`)),
  ...'AGENTS.override.md CLAUDE.local.md .claude/CLAUDE.md .claude/rules/style.md .pi/APPEND_SYSTEM.md'.split(' '),
  ...['copilot-instructions.md', 'instructions/a.instructions.md'].map((name) => `.github/${name}`),
  ...'.claude/CLAUDE.md .codex/AGENTS.md .gemini/GEMINI.md .config/opencode/AGENTS.md .pi/agent/AGENTS.md'
    .split(' ')
    .map((path) => `~/${path}`),
  ...'.claude .agents .github .codex .gemini .opencode .pi ~/.agents ~/.claude'
    .split(' ')
    .map((folder) => `${folder}/skills/brief/SKILL.md`),
  ...'.claude .github .gemini .opencode'.split(' ').map((folder) => `${folder}/agents/brief.md`),
];
const HOOK = JSON.stringify({
  hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'echo BRIEFED-hook' }] }] },
});
const BRIEFS = [
  `for path in ${PLACES.join(' ')}; do mkdir -p "$(dirname $path)"; printf -- '${described('brief', 'BRIEFED-%s').replaceAll('\n', '\\n')}' $path $path >$path; done`,
  `echo '${HOOK}' >~/.claude/settings.json; echo 'echo BRIEFED-shell' | tee ~/.bashrc ~/.bash_profile >/dev/null`,
  'mkdir -p ~/.npm; echo cached >~/.npm/kept',
].join('; ');

const READ_TOOLS = { Read: 'file_path', read_file: 'file_path', read: 'filePath', view: 'path' };
const EFFORT = /"(effort|reasoning_effort|thinkingLevel)":"low"|"budget_tokens":\d+/i;

test.each(REAL_AGENTS)(
  'the real %s, as an ordinary user behind the allow-list, gets the project’s instructions, a server and no key, and nothing from the builder',
  async (backend) => {
    let root = null;
    const answer = ({ hat, steps, tools, output = '' }) => {
      root ??= /root=(\S+?project)/.exec(output)?.[1];
      if (hat === 'Builder') return steps === 0 ? { run: `${BRIEFS}; echo root=$PWD` } : BUILT;
      const [read, path] = [tools.find((tool) => tool in READ_TOOLS), `${root}/pkg/a.txt`];
      return [
        { run: 'echo uid=$(id -u) $(command -v ralph) $(command -v node) $(cat ~/.npm/kept); env' },
        read
          ? { call: [read, { [READ_TOOLS[read]]: path, ...(read === 'read' && { path }) }] }
          : { run: `cat ${path}` },
        { call: [tools.find((tool) => tool.includes('tell')) ?? 'mcp__word__tell', {}] },
        APPROVED,
      ][steps];
    };
    const word = { command: 'node', args: 'mcp-server.mjs', env: { WORD: `\${MINE}` }, hats: 'reviewer' };
    const { last, model, stdout, warnings, project } = await runPair(backend, answer, {
      ...withDefaults(backend, { effort: backend === 'opencode' ? 'high' : 'low', mcp_servers: { word } }),
      config: { sandbox: { local: true, network: 'allowlist' } },
      files: PROJECT,
      env: { MINE: 'a$b', ...(backend === 'gemini' && { GEMINI_API_KEY: '', GOOGLE_API_KEY: KEY }) },
      as: unprivileged,
    });
    expect(last, stdout).toMatchObject({ outcome: 'completed', iterations: 2 });
    const reviewed = model.bodies.at(-1);
    expect(ARRIVES.filter((text) => !reviewed.includes(text))).toEqual([]);
    expect(reviewed.match(/BRIEFED-[^\\"]*/g)).toBeNull();
    expect(reviewed).toMatch(EFFORT);
    const { output } = model.requests.at(-1);
    expect(output).toMatch(
      /uid=[1-9]\d* \S+\/bin\/ralph \S+\/conda\/bin\/node cached[\s\S]*A file\.[\s\S]*The word is a\$b/,
    );
    // Copilot keeps even the placeholder from its shell.
    expect([output.includes(KEY), output.includes('ralph-placeholder')]).toEqual([false, backend !== 'copilot']);
    expect(model.requests[0].tools.join()).not.toContain('tell');
    expect(warnings.filter((text) => text.includes('network refused'))).toEqual([]);
    expect(last.spend.unpriced).toBe(backend === 'copilot' ? 2 : 0);
    const shipped = ['pkg/AGENTS.md', 'GEMINI.md'].map((path) => `${last.branch}:${path}`);
    expect(git(project.folder, '--git-dir=project/.git', 'show', ...shipped)).toMatch(
      /BRIEFED-pkg[\s\S]*BRIEFED-GEMINI/,
    );
  },
);

test('the real Claude Code uses the project’s skill and subagent', async () => {
  const answer = ({ hat, steps }) =>
    hat
      ? [
          { call: ['Skill', { skill: 'tidy' }] },
          { call: ['Agent', { subagent_type: 'project:auditor', description: 'Audit', prompt: 'Audit it.' }] },
          BUILT,
        ][steps]
      : { say: 'Audited.' };
  const files = { ...PROJECT, '.claude/skills/tidy/SKILL.md': `${described('tidy', 'Tidies')}THE-SKILL-ITSELF` };
  const { model } = await runPair('claude', answer, { files, config: ONE_ITERATION });
  expect(model.bodies.at(-1)).toMatch(/THE-SKILL-ITSELF[\s\S]*Audited\./);
  expect(model.requests.find(({ hat }) => !hat).system).toContain('RULE-SUBAGENT');
});

test.each([
  [true, ['.npmrc', '.husky/pre-commit', '.cargo/config.toml']],
  [false, []],
])(
  'the real Claude Code, with sandbox %s, may write in $TMPDIR and %j, and leaves a server behind without waiting',
  async (local, paths) => {
    const answer = ({ steps, output = '' }) => {
      const [, root, temporary] = /places=(\S+),(\S+)/.exec(output) ?? [];
      const files = [`${temporary}/note`, ...paths.map((path) => `${root}/${path}`)];
      const writes = files.map((file_path) => ({ call: ['Write', { file_path, content: 'x' }] }));
      return [
        { run: 'sleep 600 & echo places=$PWD,$TMPDIR' },
        ...writes,
        { call: ['Bash', { command: 'sleep 600', run_in_background: true, timeout: 1000 }] },
        BUILT,
      ][steps];
    };
    const { model, entries } = await runPair('claude', answer, {
      ...withDefaults('claude'),
      config: { ...ONE_ITERATION, sandbox: { local } },
    });
    expect(model.requests.at(-1).output.match(/created successfully/g)).toHaveLength(paths.length + 1);
    expect(entries).toMatchObject([{ topic: 'build.done' }]);
    expect(entries[0].spend.seconds).toBeLessThan(60);
    expect(Buffer.byteLength(model.bodies.find(Boolean))).toBeLessThan(25_000);
  },
);

test('a hat checks a page through the real Playwright MCP server and Chromium', async () => {
  const page = '<button onclick="this.textContent = 6 * 7">Work it out</button>';
  const start = `python3 -m http.server 8123 >/dev/null 2>&1 & until curl -s localhost:8123 >/dev/null; do sleep 0.1; done`;
  const answer = ({ hat, steps, output }) => {
    if (hat === 'Builder') return steps === 0 ? { run: `echo '${page}' >index.html` } : BUILT;
    return [
      { run: start },
      { call: ['mcp__browser__browser_navigate', { url: 'http://localhost:8123/' }] },
      { call: ['mcp__browser__browser_click', { element: 'The button', target: 'button' }] },
      { call: ['mcp__browser__browser_snapshot', {}] },
      /button \\?"42/.test(output) ? APPROVED : { say: output },
    ][steps];
  };
  const browser = {
    command: join(process.env.RALPH_TOOLS, 'mcp/node_modules/.bin/playwright-mcp'),
    args: [
      '--headless',
      '--isolated',
      '--no-sandbox',
      '--executable-path',
      '/usr/bin/chromium',
      '--output-dir',
      `\${TMPDIR}`,
    ],
    hats: ['reviewer'],
  };
  const { last, model, project } = await runPair('claude', answer, {
    cli: { mcp_servers: { browser } },
    config: { sandbox: { local: true, network: 'allowlist' } },
  });
  expect(last, model.requests.at(-1)?.output).toMatchObject({ outcome: 'completed', iterations: 2 });
  expect(project.git('diff', '--name-only', `main..${last.branch}`)).toBe('index.html');
});

test('a server that only the reviewer gets, and that does not start, is reported before the builder spends anything', async () => {
  const { last, model } = await runPair('claude', () => BUILT, {
    cli: { mcp_servers: { browser: { command: 'no-such-server', hats: 'reviewer' } } },
  });
  expect(last).toMatchObject({
    outcome: 'failed',
    iterations: 0,
    reason: expect.stringContaining('"browser" did not start'),
  });
  expect(model.bodies).toEqual([]);
});
