import type { GateFailure } from '../loop/feedback.ts';
import { CONFIG_ADVICE } from '../loop/gates/base-check.ts';
import { gateLabel, transcriptOf } from '../loop/gates/command.ts';
import type { GateResult } from '../loop/progress.ts';
import { code, inline, paragraphs } from '../text/markdown/escape.ts';
import { firstLine, trimMiddle } from '../text/strings.ts';

// What people are told of gates that fail on the base, or that change tracked files.

const FAILURES_SHOWN = 4;
const OUTPUT_SHOWN = 3900;
const REWRITES_SHOWN = 10;
const NAME_SHOWN = 120;

export function describeBaseFailures(
  failures: readonly GateFailure[],
  branch: string,
): { reason: string; detail: string } {
  const shown = failures.slice(0, FAILURES_SHOWN);
  const names = failures.map(({ name }) => `"${firstLine(gateLabel(name), NAME_SHOWN)}"`).join(', ');
  const subject = failures.length === 1 ? `The gate ${names} fails` : `The gates ${names} fail`;
  const room = Math.floor(OUTPUT_SHOWN / shown.length);
  return {
    reason: `${subject} on ${branch} before any change.`,
    detail: shown.map((failure) => trimMiddle(transcriptOf(failure), room)).join('\n\n'),
  };
}

export function baseFailureWarning({ name }: GateFailure): string {
  return `The gate "${gateLabel(name)}" fails before any change. The loop goes on, and stops early if that failure stays the same. ${CONFIG_ADVICE}`;
}

/** For a log or a terminal. Undefined if the gate changed no tracked file. */
export function rewriteNotice({ rewrote }: GateResult): string | undefined {
  return rewrote && `It changed tracked files, which Ralph restored: ${listFiles(rewrote, JSON.stringify)}.`;
}

/** For a pull request. */
export function rewritesSection(results: readonly GateResult[], share: number): string | undefined {
  const lines = results.flatMap(({ name, rewrote }) =>
    rewrote ? `- ${inline(firstLine(gateLabel(name), NAME_SHOWN))}: ${listFiles(rewrote, code)}` : [],
  );
  if (lines.length === 0) return undefined;
  return paragraphs(
    '⚠ **These gates changed tracked files.** Ralph restored the files, so those changes are not in this pull request. A gate that only checks, such as `prettier --check`, avoids this.',
    lines.slice(0, Math.ceil(REWRITES_SHOWN * share)).join('\n'),
  );
}

function listFiles({ paths, count }: NonNullable<GateResult['rewrote']>, show: (path: string) => string): string {
  const shown = paths.map((path) => show(path.slice(0, NAME_SHOWN))).join(', ');
  return count > paths.length ? `${shown} and ${count - paths.length} more` : shown;
}
