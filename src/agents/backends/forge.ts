import { option, promptArgument, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { PROVIDER_KEYS, type Proxied, withVersions } from '../credentials/providers.ts';
import { plainText } from '../output/plain-text.ts';

/** Its provider for each key. */
const PROVIDERS = {
  ANTHROPIC_API_KEY: 'anthropic',
  OPENAI_API_KEY: 'openai',
  GEMINI_API_KEY: 'google_ai_studio',
  OPENROUTER_API_KEY: 'open_router',
  DEEPSEEK_API_KEY: 'deepseek',
  XAI_API_KEY: 'xai',
};

export const forge: Backend = {
  binary: 'forge',
  variables: [...PROVIDER_KEYS, 'FORGE_SESSION__PROVIDER_ID', 'FORGE_SESSION__MODEL_ID'],
  keys: PROVIDER_KEYS,
  takes: ['effort'],
  // Foundry's build tool has the same name.
  undetected: true,
  hides: { config: ['.mcp.json'], instructions: ['AGENTS.md', '.forge/skills'], until: /\S/ },
  async launch(invocation) {
    const { cli, variables, proxied } = invocation;
    const text = wholePrompt(invocation.prompt);
    const { anthropic, openai } = withVersions(proxied);
    const provider = variables.FORGE_SESSION__PROVIDER_ID ?? providerFor(variables, proxied);
    return {
      env: {
        ...(anthropic && { ANTHROPIC_URL: anthropic }),
        ...(openai && { OPENAI_URL: openai }),
        // It has no flags for these.
        ...(cli.model && { FORGE_SESSION__MODEL_ID: cli.model }),
        ...(cli.model && provider && { FORGE_SESSION__PROVIDER_ID: provider }),
        ...(cli.effort && { FORGE_REASONING__EFFORT: cli.effort }),
      },
      args: [...option('--agent', cli.agent), ...(cli.args ?? []), '-p', await promptArgument(text, invocation)],
      ...plainText(text),
    };
  },
};

/** Only its "compatible" providers take a URL. */
function providerFor(variables: Readonly<Record<string, string>>, proxied: Proxied): string | undefined {
  const [, provider] = Object.entries(PROVIDERS).find(([key]) => variables[key]) ?? [];
  return (provider === 'anthropic' || provider === 'openai') && proxied[provider] ? `${provider}_compatible` : provider;
}
