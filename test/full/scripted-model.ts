import { LLMock } from '@copilotkit/aimock';
import { onTestFinished } from 'vitest';
import { agentBinary } from './tools.ts';

/** What every reply is billed, in each API's words. */
const usage = {
  prompt_tokens: 1000,
  completion_tokens: 50,
  total_tokens: 1050,
  input_tokens: 1000,
  output_tokens: 50,
  promptTokenCount: 1000,
  candidatesTokenCount: 50,
  totalTokenCount: 1050,
};
export const KEY = 'dummy-key-for-the-scripted-model';
export const SUBSCRIPTION = 'dummy-subscription-token';
const cost = { input: 3, output: 15, cacheRead: 0, cacheWrite: 0 };

/** For each real CLI, the `cli` config, variables and files in HOME that point it at a model on `url`. */
const RECIPES = {
  claude: (url) => ({ cli: { model: 'claude-sonnet-4-5' }, env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY } }),
  codex: (url) => ({ cli: { model: 'gpt-5.5' }, env: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: KEY } }),
  gemini: (url) => ({
    cli: { model: 'gemini-2.5-pro' },
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY },
    home: {
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { maxAttempts: 1 },
      }),
    },
  }),
  opencode: (url) => ({
    cli: { model: 'mock/scripted', env: ['npm_config_offline', 'OPENCODE_DISABLE_MODELS_FETCH'] },
    env: {
      npm_config_offline: 'true',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { scripted: { cost: { input: 3, output: 15 } } },
          },
        },
      }),
    },
  }),
  copilot: (url) => ({
    cli: { model: 'scripted' },
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
      // It unpacks 235 MB into each new cache.
      XDG_CACHE_HOME: `${process.env.HOME}/cache`,
    },
  }),
  pi: (url) => ({
    cli: { model: 'mock/scripted' },
    env: { PI_OFFLINE: '1' },
    home: {
      '.pi/agent/settings.json': JSON.stringify({ retry: { enabled: false } }),
      '.pi/agent/models.json': JSON.stringify({
        providers: {
          mock: {
            baseUrl: `${url}/v1`,
            api: 'openai-completions',
            apiKey: KEY,
            models: [{ id: 'scripted', cost, contextWindow: 1_000_000 }],
          },
        },
      }),
    },
  }),
};

/** For the CLIs that work with any provider: the variables, and a model, with which they use a built-in one. */
const PROVIDERS = {
  anthropic: (url) => ['claude-sonnet-4-5', { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY }],
  openai: (url) => ['gpt-5.5', { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: KEY }],
  google: (url) => ['gemini-2.5-pro', { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY }],
};

export const REAL_AGENTS = Object.keys(RECIPES);

const SHELL_TOOLS = { Bash: 'command', bash: 'command', exec_command: 'cmd', run_shell_command: 'command' };
const ERROR_TYPES = { 401: 'authentication_error', 429: 'rate_limit_error', 500: 'api_error' };

/**
 * A model on loopback. `answer` is given `{ hat, system, user, output, tools, model }`, where `output` is what the tools
 * have returned so far, if any were called. It returns `{ run }`, `{ say }` or `{ status }`.
 */
export async function scriptedModel(answer) {
  const mock = new LLMock({ host: '127.0.0.1', port: 0, auth: { apiKeys: [KEY, SUBSCRIPTION] } });
  const requests = [];
  mock.on({ predicate: () => true }, ({ messages, model, tools: offered = [] }) => {
    const tools = offered.map((tool) => tool.function.name);
    if (tools.length === 0) return { content: 'A side request.', usage };
    const text = (role) =>
      messages
        .filter((message) => message.role === role)
        .map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content)))
        .join('\n');
    const [system, user] = [text('system'), text('user')];
    const output = messages.some(({ role }) => role === 'tool') ? text('tool') : undefined;
    const request = { hat: /# Your hat: (\w+)/.exec(system + user)?.[1], system, user, output, tools, model };
    requests.push(request);
    const { run, say, status } = answer(request);
    if (status) return { status, error: { message: 'The scripted model says no.', type: ERROR_TYPES[status] } };
    if (say) return { content: say, usage };
    const name = tools.find((tool) => tool in SHELL_TOOLS);
    return {
      toolCalls: [{ name, arguments: JSON.stringify({ [SHELL_TOOLS[name]]: run, description: 'A step' }) }],
      usage,
    };
  });
  const url = await mock.start();
  onTestFinished(() => mock.stop());
  return {
    requests,
    received: () => mock.getRequests(),
    /** With `provider`, the CLI has nothing but that provider's variables to go by, as on a fresh runner. */
    recipe(backend, provider = undefined) {
      let { cli, env, home = {} } = RECIPES[backend](url);
      if (provider && ['opencode', 'pi'].includes(backend)) {
        const [model, variables] = PROVIDERS[provider](url);
        cli = { ...cli, model: `${provider}/${model}` };
        env = { ...env, ...variables, OPENCODE_CONFIG_CONTENT: '' };
      }
      if (provider) home = {};
      return { cli: { backend, command: agentBinary(backend), ...cli }, env, home };
    },
  };
}
