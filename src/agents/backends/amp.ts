import { option, toolNames, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { byName } from '../mcp/forms.ts';
import { claudeStream } from './claude-stream.ts';

export const amp: Backend = {
  binary: 'amp',
  variables: ['AMP_API_KEY', 'AMP_URL', 'AMP_SETTINGS_FILE'],
  keys: ['AMP_API_KEY'],
  npm: { name: '@ampcode/cli', version: '0.0.1790142911-g7618fb', postinstall: 'install.cjs' },
  home: { folder: '.local/share/amp', settings: [], logins: ['secrets.json'] },
  hosts: ['ampcode.com', '*.ampcode.com'],
  takes: ['mcp_servers'],
  hides: {
    config: ['.amp'],
    instructions: ['AGENTS.md', 'AGENT.md', 'CLAUDE.md', '.agents', '.claude/skills'],
    until: /"type":\s*"assistant"/,
  },
  async launch({ cli, prompt, disallowedTools, variables, servers, writeFile }) {
    const settings = {
      'amp.dangerouslyAllowAll': true,
      'amp.updates.mode': 'disabled',
      'amp.tools.disable': toolNames(disallowedTools, {
        bash: 'Bash',
        edit: 'edit_file',
        write: 'create_file',
        read: 'Read',
      }),
    };
    const file = variables.AMP_SETTINGS_FILE ?? (await writeFile('amp.json', JSON.stringify(settings)));
    return {
      // Amp picks the model itself, by mode.
      args: [
        '--stream-json',
        '--no-ide',
        '--settings-file',
        file,
        ...(servers.length > 0
          ? [
              '--mcp-config',
              await writeFile('mcp/amp.json', JSON.stringify(byName(servers, ({ name: _, ...server }) => server))),
            ]
          : []),
        ...option('--mode', cli.model),
        ...(cli.args ?? []),
        '--execute',
      ],
      input: wholePrompt(prompt),
      read: claudeStream().read,
    };
  },
};
