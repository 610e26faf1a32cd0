import { option, promptArgument, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { PROVIDER_KEYS, withVersions } from '../credentials/providers.ts';
import { plainText } from '../output/plain-text.ts';

export const forge: Backend = {
  binary: 'forge',
  variables: PROVIDER_KEYS,
  keys: PROVIDER_KEYS,
  // Foundry's build tool has the same name.
  undetected: true,
  hides: { paths: ['.mcp.json'], until: /\S/ },
  async launch(invocation) {
    const { args = [], model } = invocation.cli;
    const text = wholePrompt(invocation.prompt);
    const { anthropic, openai } = withVersions(invocation.proxied);
    return {
      env: { ...(anthropic && { ANTHROPIC_URL: anthropic }), ...(openai && { OPENAI_URL: openai }) },
      args: [...option('--model', model), ...args, '-p', await promptArgument(text, invocation)],
      ...plainText(text),
    };
  },
};
