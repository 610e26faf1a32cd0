import { type Backend, wholePrompt } from './backend.ts';

/** Linux refuses a single argument of 128 KiB. */
const MAX_ARGUMENT_BYTES = 100_000;
const OUTPUT_KEPT = 2_000_000;

/** Any program: it is given the prompt, and its standard output is its words. */
export const custom: Backend = {
  binary: '',
  variables: [],
  keys: [],
  installHint: 'Check `cli.command` in the config, and install that program before Ralph runs.',
  async launch({ cli, prompt, writeFile }) {
    const text = wholePrompt(prompt);
    const args = [...(cli.args ?? [])];
    const byArgument = (cli.prompt_mode ?? (cli.prompt_flag ? 'arg' : 'stdin')) === 'arg';
    if (byArgument) {
      const fits = Buffer.byteLength(text) <= MAX_ARGUMENT_BYTES && !text.includes('\0');
      const argument = fits ? text : `Read ${await writeFile('prompt.md', text)} in full and do what it says.`;
      args.push(...(cli.prompt_flag ? [cli.prompt_flag] : []), argument);
    }
    let output = '';
    return {
      args,
      input: byArgument ? '' : text,
      read(line) {
        output += `${line}\n`;
        if (output.length > OUTPUT_KEPT * 2) output = output.slice(-OUTPUT_KEPT);
        return [];
      },
      // An echo of the prompt is not the agent speaking.
      flush: () => [{ type: 'text', text: output.replaceAll(text.replaceAll('\r\n', '\n').trim(), '') }],
    };
  },
};
