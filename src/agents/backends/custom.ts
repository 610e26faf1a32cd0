import { promptArgument, wholePrompt } from '../arguments.ts';
import type { Backend } from '../backend.ts';
import { plainText } from '../output/plain-text.ts';

/** Any program: it is given the prompt, and its standard output is its words. */
export const custom: Backend = {
  binary: '',
  variables: [],
  keys: [],
  undetected: true,
  async launch(invocation) {
    const { args = [], prompt_mode, prompt_flag, pty_mode } = invocation.cli;
    const text = wholePrompt(invocation.prompt);
    // A program that wants a terminal usually wants one on standard input too.
    if ((prompt_mode ?? (prompt_flag || pty_mode ? 'arg' : 'stdin')) === 'stdin')
      return { args, input: text, ...plainText(text) };
    const flag = prompt_flag ? [prompt_flag] : [];
    return { args: [...args, ...flag, await promptArgument(text, invocation)], ...plainText(text) };
  },
};
