import { type Command, InvalidArgumentError } from 'commander';
import type { Overrides } from '../local/record.ts';
import type { ViewFlags } from './view.ts';

export type LoopFlags = Overrides & ViewFlags;

/** Adds the options of every command that runs loops. `scope` is what the limits apply to. */
export function withLoopOptions(command: Command, scope: string): Command {
  return command
    .option('--backend <name>', 'the agent to run; a hat that names its own keeps it')
    .option('--model <name>', 'the model to ask for; a hat that names its own keeps it')
    .option('--max-iterations <count>', `the most iterations for ${scope}`, wholeNumber)
    .option('--max-runtime <seconds>', `the most working time for ${scope}`, wholeNumber)
    .option('--max-cost <dollars>', `the most that ${scope} may cost`, dollars)
    .option('--sandbox', 'run agents, gates and hooks in a sandbox (Linux, with bubblewrap)')
    .option('--no-sandbox', 'run them without one, whatever the config says')
    .option('-q, --quiet', 'print only warnings and results')
    .option('--json', 'print JSON Lines');
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) === 0) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

function dollars(text: string): number {
  const amount = /^\$?\d*\.?\d+$/.test(text) ? Number(text.replace('$', '')) : 0;
  if (amount === 0) throw new InvalidArgumentError('Give an amount above zero, such as 2.50.');
  return amount;
}
