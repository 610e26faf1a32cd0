import { gateLabel } from '../loop/gates/command.ts';
import type { GateResult, Spend } from '../loop/progress.ts';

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
export function cost({ costUsd, unpriced, inputTokens, outputTokens }: Spend): string {
  const dollars = costUsd > 0 && costUsd < 0.01 ? 'under $0.01' : `$${costUsd.toFixed(2)}`;
  const tokens = inputTokens + outputTokens;
  const count = tokens > 0 ? ` (${tokens.toLocaleString('en-US')} tokens)` : '';
  if (unpriced === 0) return `${dollars}${count}`;
  return costUsd > 0
    ? `${dollars} plus ${plural(unpriced, 'iteration')} of unknown cost${count}`
    : `cost unknown${count}`;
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
