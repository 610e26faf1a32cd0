import { option, promptWithoutHat, toolNames } from '../arguments.ts';
import type { Backend, Invocation } from '../backend.ts';
import { cloudOf } from '../credentials/clouds.ts';
import { byName, START_SECONDS, usualForm } from '../mcp/forms.ts';
import { claudeStream } from './claude-stream.ts';

const KEYS = ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_AUTH_TOKEN'];
const TOOLS = 'Agent Bash Edit Glob Grep NotebookEdit Read Skill Task TodoWrite WebFetch WebSearch Write'.split(' ');
const TOOL_NAMES = Object.fromEntries(TOOLS.map((name) => [name.toLowerCase(), name]));

/** For gateways and clouds. */
const ROUTING = [
  'ANTHROPIC_BASE_URL',
  'ANTHROPIC_CUSTOM_HEADERS',
  'ANTHROPIC_BETAS',
  'CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS',
  'DISABLE_PROMPT_CACHING',
  'API_TIMEOUT_MS',
  ...['BEDROCK', 'VERTEX', 'FOUNDRY'].flatMap((cloud) => [
    `CLAUDE_CODE_USE_${cloud}`,
    `CLAUDE_CODE_SKIP_${cloud}_AUTH`,
    `ANTHROPIC_${cloud}_BASE_URL`,
  ]),
];
const MODELS = [
  'ANTHROPIC_MODEL',
  'ANTHROPIC_SMALL_FAST_MODEL',
  'CLAUDE_CODE_SUBAGENT_MODEL',
  'CLAUDE_CODE_MAX_OUTPUT_TOKENS',
  'MAX_THINKING_TOKENS',
  ...['FABLE', 'OPUS', 'SONNET', 'HAIKU'].map((family) => `ANTHROPIC_DEFAULT_${family}_MODEL`),
];

export const claude: Backend = {
  binary: 'claude',
  variables: [...KEYS, ...ROUTING, ...MODELS, 'CLAUDE_CONFIG_DIR'],
  keys: KEYS,
  keyOrder: ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
  hosts: ['api.anthropic.com', 'claude.ai', 'platform.claude.com', 'console.anthropic.com'],
  telemetry: ['statsig.anthropic.com', '*.datadoghq.com', '*.sentry.io'],
  takes: ['effort', 'mcp_servers'],
  reportsOnInterrupt: true,
  npm: { name: '@anthropic-ai/claude-code', version: '2.1.358', postinstall: 'install.cjs' },
  home: {
    folder: '.claude',
    variable: 'CLAUDE_CONFIG_DIR',
    settings: ['settings.json'],
    logins: ['.credentials.json'],
  },
  async launch(invocation) {
    const { cli, prompt, disallowedTools, budgetUsd, variables, servers, instructions, writeFile } = invocation;
    const mcpConfig = JSON.stringify({ mcpServers: byName(servers, usualForm) });
    const stream = claudeStream();
    const hasOwnPrice = Object.keys(cli.prices ?? {}).some((key) => key.includes('claude') || key === cli.model);
    return {
      args: [
        ...['-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'],
        ...permissions(invocation),
        ...(cli.args?.some((arg) => /^--tools(=|$)/.test(arg)) ? [] : ['--tools', toolsFor(invocation).join()]),
        ...(cli.allow_project_config ? [] : ['--setting-sources', 'user', '--strict-mcp-config']),
        ...(servers.length > 0 ? ['--mcp-config', await writeFile('mcp/claude.json', mcpConfig)] : []),
        ...option('--plugin-dir', instructions?.plugin?.folder),
        ...['--append-system-prompt-file', await writeFile('hat.md', prompt.hat)],
        ...option('--model', cli.model),
        ...option('--effort', cli.effort),
        ...option('--agent', cli.agent),
        // It stops itself by its own prices, which the user may have overridden.
        ...option('--max-budget-usd', hasOwnPrice ? undefined : budgetUsd),
        ...option('--disallowedTools', toolNames(disallowedTools, TOOL_NAMES).join()),
        ...(cli.args ?? []),
      ],
      input: promptWithoutHat(prompt),
      env: {
        DISABLE_AUTOUPDATER: '1',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
        // It would wait for a server that never ends. The shell's own `&` still works.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
        CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: '1',
        // It would paste in whatever file an `@word` in the task names.
        CLAUDE_CODE_DISABLE_FILE_MENTIONS: '1',
        MCP_TIMEOUT: String(START_SECONDS * 1000),
        // Without this it gives up on an overloaded service after three tries. The stream's reader limits the waiting.
        ...(variables.CLAUDE_CODE_MAX_RETRIES === undefined && { CLAUDE_CODE_RETRY_WATCHDOG: '1' }),
        ...(cli.allow_project_config && { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' }),
        // It refuses to bypass permissions for root, which many runners are, unless told that it is confined.
        ...(invocation.isSandboxed && { IS_SANDBOX: '1' }),
      },
      read: stream.read,
      // With a gateway's token or a cloud's credentials it has no API key either.
      isOnSubscription: variables.ANTHROPIC_AUTH_TOKEN || cloudOf(cli, variables) ? undefined : stream.isOnSubscription,
    };
  },
};

function permissions({ isSandboxed, temporary, servers }: Invocation): string[] {
  if (isSandboxed) return ['--permission-mode', 'bypassPermissions'];
  const allowed = ['Bash', 'Read', 'Skill', 'WebFetch', 'WebSearch', ...servers.map(({ name }) => `mcp__${name}`)];
  return ['--permission-mode', 'acceptEdits', '--allowedTools', allowed.join(), '--add-dir', temporary];
}

/** Each tool's description is paid for in every request, and most of them need a person or a lasting session. */
function toolsFor({ cli, instructions }: Invocation): string[] {
  const { hasSkills, hasSubagents } = instructions?.plugin ?? {};
  return [
    ...['Bash', 'Read', 'Edit', 'Write', 'WebFetch', 'WebSearch'],
    ...(hasSkills || cli.allow_project_config ? ['Skill'] : []),
    ...(hasSubagents || cli.allow_project_config || cli.agent ? ['Agent'] : []),
  ];
}
