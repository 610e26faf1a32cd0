import { option, toolNames, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { claudeStream } from './claude-stream.ts';

export const amp: Backend = {
  binary: 'amp',
  variables: ['AMP_API_KEY', 'AMP_URL', 'AMP_SETTINGS_FILE'],
  keys: ['AMP_API_KEY'],
  npm: { name: '@ampcode/cli', version: '0.0.1790142911-g7618fb', postinstall: 'install.cjs' },
  home: { folder: '.local/share/amp', settings: [], logins: ['secrets.json'] },
  readsItself: (files) => ['AGENTS.md' in files ? 'AGENTS.md' : 'CLAUDE.md'],
  hides: { paths: ['.amp'], until: /"type":\s*"assistant"/ },
  async launch({ cli, prompt, disallowedTools, variables, writeFile }) {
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
        ...option('--mode', cli.model),
        ...(cli.args ?? []),
        '--execute',
      ],
      input: wholePrompt(prompt),
      ...claudeStream(),
    };
  },
};
