/** The keys of the model providers, for agents that work with any of them. */
export const PROVIDER_KEYS = [
  'ANTHROPIC_API_KEY',
  'OPENAI_API_KEY',
  'GEMINI_API_KEY',
  'OPENROUTER_API_KEY',
  'DEEPSEEK_API_KEY',
  'GROQ_API_KEY',
  'MISTRAL_API_KEY',
  'XAI_API_KEY',
];

/** Where each key is used. */
export const KEY_HOSTS: Readonly<Record<string, readonly string[]>> = {
  ANTHROPIC_API_KEY: ['api.anthropic.com'],
  OPENAI_API_KEY: ['api.openai.com'],
  GEMINI_API_KEY: ['generativelanguage.googleapis.com'],
  OPENROUTER_API_KEY: ['openrouter.ai'],
  DEEPSEEK_API_KEY: ['api.deepseek.com'],
  GROQ_API_KEY: ['api.groq.com'],
  MISTRAL_API_KEY: ['api.mistral.ai'],
  XAI_API_KEY: ['api.x.ai'],
  OPENCODE_API_KEY: ['opencode.ai'],
  VERCEL_AI_GATEWAY_API_KEY: ['ai-gateway.vercel.sh'],
};

export type ProviderName = 'anthropic' | 'openai' | 'google' | 'copilot';

/** The base URLs at which the key proxy stands in for providers, as their own SDKs take them. */
export type Proxied = Partial<Record<ProviderName, string>>;

interface Provider {
  name: ProviderName;
  keys: readonly string[];
  /** The variable that names its endpoint, and the endpoint when that is not set. */
  variable: string;
  endpoint?: string;
}

/** The providers whose keys the proxy keeps. */
export const PROXIED_PROVIDERS: readonly Provider[] = [
  {
    name: 'anthropic',
    keys: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_OAUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
    variable: 'ANTHROPIC_BASE_URL',
    endpoint: 'https://api.anthropic.com',
  },
  {
    name: 'openai',
    keys: ['OPENAI_API_KEY', 'CODEX_API_KEY'],
    variable: 'OPENAI_BASE_URL',
    endpoint: 'https://api.openai.com/v1',
  },
  {
    name: 'google',
    keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
    variable: 'GOOGLE_GEMINI_BASE_URL',
    endpoint: 'https://generativelanguage.googleapis.com',
  },
  {
    name: 'copilot',
    keys: ['COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'],
    variable: 'COPILOT_PROVIDER_BASE_URL',
  },
];

/** For CLIs whose base URLs include the API's version. */
export function withVersions({ anthropic, openai, google }: Proxied): Proxied {
  return {
    ...(anthropic && { anthropic: `${anthropic}/v1` }),
    ...(openai && { openai }),
    ...(google && { google: `${google}/v1beta` }),
  };
}
