import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { LLMock } from '@copilotkit/aimock';
import { onTestFinished } from 'vitest';
import { serve } from '../rig/serve.ts';
import { asCodeMode, asFunctionTools, usesCodeMode, withIncompleteEvent } from './responses-protocol.ts';
import { agentBinary } from './tools.ts';

/** What a reply is billed, in each API's words. */
const billed = (input = 1000, output = 50) => ({
  prompt_tokens: input,
  completion_tokens: output,
  total_tokens: input + output,
  input_tokens: input,
  output_tokens: output,
  promptTokenCount: input,
  candidatesTokenCount: output,
  totalTokenCount: input + output,
});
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

/** Gemini asks which model a task needs, and keeps asking until it gets this. To other CLIs it is a title. */
const SIDE_ANSWER = JSON.stringify({
  complexity_reasoning: 'Hard.',
  complexity_score: 90,
  reasoning: 'Hard.',
  model_choice: 'pro',
});
const SHELL_TOOLS = { Bash: 'command', bash: 'command', exec_command: 'cmd', run_shell_command: 'command' };
const ERROR_TYPES = {
  401: 'authentication_error',
  429: 'rate_limit_error',
  404: 'not_found_error',
  500: 'api_error',
  529: 'overloaded_error',
};

/**
 * A model on loopback. `answer` is given `{ hat, system, user, output, steps, tools, model }`, where `output` is what the tools
 * have returned so far, if any were called. It returns `{ run }`, `{ call: [tool, input] }`, `{ say, finishReason }` or
 * `{ status, message, retryAfter }`, and may add `tokens: [input, output]`.
 */
export async function scriptedModel(answer) {
  const mock = new LLMock({ host: '127.0.0.1', port: 0, auth: { apiKeys: [KEY, SUBSCRIPTION] } });
  const requests = [];
  mock.on({ predicate: () => true }, ({ messages, model, tools: offered = [] }) => {
    const tools = offered.map((tool) => tool.function.name);
    if (tools.length === 0) return { content: SIDE_ANSWER, usage: billed(0, 0) };
    const saidBy = (role) =>
      messages
        .filter((message) => message.role === role)
        .map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content)))
        .join('\n');
    const [system, user] = [saidBy('system'), saidBy('user')];
    const output = messages.some(({ role }) => role === 'tool') ? saidBy('tool') : undefined;
    const steps = messages.filter(({ role }) => role === 'tool').length;
    const request = { hat: /# Your hat: (\w+)/.exec(system + user)?.[1], system, user, output, tools, model, steps };
    requests.push(request);
    const {
      run,
      call,
      say,
      finishReason,
      status,
      message = 'The scripted model says no.',
      retryAfter,
      tokens = [],
    } = answer(request);
    const usage = billed(...tokens);
    if (status) return { status, retryAfter, error: { message, type: ERROR_TYPES[status] } };
    if (say !== undefined) return { content: say, usage, finishReason };
    if (call) return { toolCalls: [{ name: call[0], arguments: JSON.stringify(call[1]) }], usage };
    const name = tools.find((tool) => tool in SHELL_TOOLS);
    return {
      toolCalls: [{ name, arguments: JSON.stringify({ [SHELL_TOOLS[name]]: run, description: 'A step' }) }],
      usage,
    };
  });
  const bodies = [];
  const url = await recording(await mock.start(), bodies);
  onTestFinished(() => mock.stop());
  return {
    url,
    requests,
    /** Each request's body, as it was sent. */
    bodies,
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

async function recording(target, bodies) {
  const { url } = await serve(async (incoming, response) => {
    const body = await text(incoming).catch(() => '');
    bodies.push(body);
    const { 'content-length': _, ...headers } = incoming.headers;
    const passBack = async (answer) => {
      const said = withIncompleteEvent(await text(answer).catch(() => ''));
      response.writeHead(answer.statusCode, answer.headers).end(usesCodeMode(body) ? asCodeMode(said) : said);
    };
    request(`${target}${incoming.url}`, { method: incoming.method, headers }, passBack)
      .on('error', () => response.destroy())
      .end(usesCodeMode(body) ? asFunctionTools(body) : body);
  });
  return url;
}
