import { option, promptWithoutHat, toolNames } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { claudeStream } from './claude-stream.ts';

const KEYS = ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_AUTH_TOKEN'];
const TOOLS = 'Agent Bash Edit Glob Grep NotebookEdit Read Skill Task TodoWrite WebFetch WebSearch Write'.split(' ');
const TOOL_NAMES = Object.fromEntries(TOOLS.map((name) => [name.toLowerCase(), name]));

export const claude: Backend = {
  binary: 'claude',
  variables: [...KEYS, 'ANTHROPIC_BASE_URL', 'ANTHROPIC_MODEL', 'CLAUDE_CONFIG_DIR'],
  keys: KEYS,
  npm: { name: '@anthropic-ai/claude-code', version: '2.1.358', postinstall: 'install.cjs' },
  home: {
    folder: '.claude',
    variable: 'CLAUDE_CONFIG_DIR',
    settings: ['settings.json'],
    logins: ['.credentials.json'],
  },
  readsItself(files, cli) {
    // The flag that switches off the project's settings drops its CLAUDE.md too.
    if (!cli.allow_project_config) return [];
    const own = files['CLAUDE.md'];
    if (own === undefined) return ['AGENTS.md'];
    return /(^|\s)@(\.\/)?AGENTS\.md\b/.test(own) ? ['CLAUDE.md', 'AGENTS.md'] : ['CLAUDE.md'];
  },
  async launch({ cli, prompt, disallowedTools, budgetUsd, variables, writeFile }) {
    return {
      args: [
        ...['-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'],
        // `--dangerously-skip-permissions` is refused for root, which many runners are.
        ...['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash,Read,Skill,WebFetch,WebSearch'],
        ...(cli.allow_project_config ? [] : ['--setting-sources', 'user', '--strict-mcp-config']),
        ...['--append-system-prompt-file', await writeFile('hat.md', prompt.hat)],
        ...option('--model', cli.model),
        ...option('--agent', cli.agent),
        ...option('--max-budget-usd', budgetUsd),
        ...option('--disallowedTools', toolNames(disallowedTools, TOOL_NAMES).join()),
        ...(cli.args ?? []),
      ],
      input: promptWithoutHat(prompt),
      env: {
        DISABLE_AUTOUPDATER: '1',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        // By default it retries even a rejected key, for three minutes.
        CLAUDE_CODE_MAX_RETRIES: variables.CLAUDE_CODE_MAX_RETRIES ?? '2',
      },
      ...claudeStream(),
    };
  },
};
