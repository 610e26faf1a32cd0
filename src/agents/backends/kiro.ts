import { option, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { plainText } from '../output/plain-text.ts';

export const kiro = {
  binary: 'kiro-cli',
  variables: ['KIRO_API_KEY'],
  keys: ['KIRO_API_KEY'],
  hosts: ['*.kiro.dev', 'q.us-east-1.amazonaws.com', 'q.eu-central-1.amazonaws.com'],
  hides: {
    config: ['.kiro/settings', '.kiro/agents', '.kiro/hooks'],
    instructions: ['AGENTS.md', '.kiro/steering', '.kiro/skills'],
    until: /\S/,
  },
  async launch({ cli, prompt }) {
    const input = wholePrompt(prompt);
    return {
      args: [
        ...['chat', '--no-interactive', '--trust-all-tools'],
        ...option('--agent', cli.agent),
        ...option('--model', cli.model),
        ...(cli.args ?? []),
      ],
      input,
      // It opens each reply with "> ", which would read as a quotation.
      ...plainText(input, (text) => text.replace(/^> /gm, '')),
    };
  },
} satisfies Backend;
