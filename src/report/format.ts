import { gateLabel } from '../loop/gates/command.ts';
import type { Entry, GateResult, Spend } from '../loop/progress.ts';
import { formatList } from '../text/strings.ts';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  const minutes = Math.round(whole / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Money and tokens. A cost that is not known is never shown as zero. */
export function cost({ costUsd, notionalUsd = 0, unpriced, inputTokens, outputTokens }: Spend): string {
  const share = money(notionalUsd) === money(costUsd) ? '' : `, ${money(notionalUsd)} of it`;
  const amount = `${money(costUsd)}${notionalUsd > 0 ? `${share} notional on a subscription` : ''}`;
  const tokens = inputTokens + outputTokens;
  const count = tokens > 0 ? ` (${tokens.toLocaleString('en-US')} tokens)` : '';
  if (unpriced === 0) return `${amount}${count}`;
  return costUsd > 0
    ? `${amount} plus ${plural(unpriced, 'iteration')} of unknown cost${count}`
    : `cost unknown${count}`;
}

function money(amount: number): string {
  return amount > 0 && amount < 0.01 ? 'under $0.01' : dollars(amount);
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(2)}`;
}

/** Empty for an iteration that followed no move up. */
export function describeMove(entry: Pick<Entry, 'movedUp'>): string {
  return entry.movedUp ? `Moved up to ${entry.movedUp.to}, because ${entry.movedUp.because}.` : '';
}

export function gateMarks(results: readonly GateResult[]): string {
  const mark = ({ name, status, rewrote }: GateResult): string => {
    const changed = rewrote ? ` (changed ${plural(rewrote.count, 'file')})` : '';
    return `${status === 'failed' ? '✗' : '✓'} ${gateLabel(name)}${changed}`;
  };
  return results.map(mark).join(', ');
}

export function formatTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function pullsOf(layers: readonly { pull: number }[]): string {
  return formatList(layers, 10, ({ pull }) => `#${pull}`);
}
