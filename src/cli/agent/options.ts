import { type Command, InvalidArgumentError, Option } from 'commander';

/** What every task and memory command takes. */
export interface Common {
  root?: string;
  format: 'table' | 'markdown' | 'json' | 'quiet';
}

export function subcommand(parent: Command, name: string, description: string): Command {
  const format = new Option('--format <format>', 'quiet prints ids alone').choices([
    'table',
    'markdown',
    'json',
    'quiet',
  ]);
  return parent
    .command(name)
    .description(description)
    .addOption(format.default('table'))
    .option('--root <folder>', 'the project’s root');
}

/** Prints one item or a list, in the format asked for. */
export function print<T extends { id: string }>(
  found: T | T[],
  { format }: Common,
  describe: (item: T) => string,
): void {
  const items = Array.isArray(found) ? found : [found];
  if (format === 'json') console.log(JSON.stringify(found));
  else if (format === 'quiet') for (const { id } of items) console.log(id);
  else console.log(items.map(describe).join('\n') || 'None.');
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

export function commaList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function withinDays(date: string, days: number | undefined): boolean {
  return days === undefined || Date.parse(date) >= new Date().setUTCHours(0, 0, 0, 0) - days * 86_400_000;
}
