import * as z from 'zod';
import { fenced } from '../../text/strings.ts';
import type { GateFailure } from '../feedback.ts';
import type { LoopState } from '../state.ts';
import { gateLabel, isSameCommand, transcriptOf } from './command.ts';

// What the gates did before any change, and the rule that stops a loop which cannot get past one of those failures.

const FAILURES_KEPT = 10;
const LINES_KEPT = 300;
const PATHS_KEPT = 500;
/** How many hand-offs in a row may fail as the base did. */
const TRIES = { usual: 2, whenFixing: 5 };
const ASKS_FOR_A_FIX = /\b(fail\w*|broken|red|green|flaky)\b|\b(make|get|until)\b.*\bpass/i;
const NAMES_A_CHECK = /\b(tests?|specs?|suite|gates?|checks?|lint\w*|type-?check\w*|build|ci|set-?up|install\w*)\b/i;

export const CONFIG_ADVICE =
  'If the gate passes elsewhere, check `gates`, `setup` and `sandbox.env` in Ralph’s config: it may need a tool, a service or a variable that it does not get here.';

export const baseCheckSchema = z.object({
  /** `lines` are digests of the output's stable lines, or a sample of them. */
  failures: z.array(z.object({ command: z.string(), cwd: z.string().optional(), lines: z.array(z.string()) })),
  /** The tracked files that the gates changed. Null when there were too many to keep. */
  rewritten: z.array(z.string()).nullable(),
  /** What they left that git does not ignore: files, and folders ending in a slash. */
  outputs: z.array(z.string()).default([]),
  /** The commit, if they all passed on it. */
  passedOn: z.string().optional(),
  /** They were not run, and are taken to do as they have before: pass, and change nothing. */
  assumed: z.boolean().optional(),
});
export type BaseCheck = z.infer<typeof baseCheckSchema>;

export function baseCheckOf(
  failures: readonly GateFailure[],
  rewritten: readonly string[],
  outputs: string[],
): BaseCheck {
  const paths = [...new Set(rewritten)];
  return {
    failures: failures.slice(0, FAILURES_KEPT).flatMap(({ command, cwd, lines }) => {
      // Digests sort at random, so the first of them are a fair sample.
      return lines ? { command, cwd, lines: lines.toSorted().slice(0, LINES_KEPT) } : [];
    }),
    rewritten: paths.length > PATHS_KEPT ? null : paths,
    outputs,
  };
}

/**
 * Whether all that the gate said on the base is still said, in any order. A line that has gone is progress. New lines
 * are not: a story's own tests add some.
 */
export function failsAsOnBase(base: BaseCheck | null, failure: GateFailure): boolean {
  const before = base?.failures.find((other) => isSameCommand(other, failure));
  const lines = new Set(failure.lines);
  return before?.lines.every((line) => lines.has(line)) ?? false;
}

export interface FixIntent {
  fixesGates: boolean;
  /** The task's title, and what maintainers have said since. */
  requests: readonly string[];
  /** The files that the work has changed. */
  changed: readonly string[];
}

/** A loop gets more tries if it may be working on the failure, or if the gate says too little to show progress. */
export function triesFor(failure: GateFailure, { fixesGates, requests, changed }: FixIntent): number {
  const isAsked = requests.some((text) => ASKS_FOR_A_FIX.test(text) && NAMES_A_CHECK.test(text));
  const words = new Set(`${failure.command} ${failure.output}`.split(/[^\w.-]+/));
  const editsIt = changed.some((path) => words.has(path.slice(path.lastIndexOf('/') + 1)));
  // The last line is Ralph's own, with the exit code.
  const isSilent = !failure.output.includes('\n');
  return fixesGates || isAsked || editsIt || isSilent ? TRIES.whenFixing : TRIES.usual;
}

/** Counts a hand-off that failed as the base did, and ends the loop at the last try. */
export function countBaseFailure(loop: LoopState, failure: GateFailure, tries: number): LoopState {
  const count = loop.failedAsBase + 1;
  // A stall would be followed by another attempt, which would meet the same failure.
  const stops = loop.ending ? loop.ending.outcome === 'stalled' : count >= tries;
  if (!stops) return { ...loop, failedAsBase: count };
  const gate = gateLabel(failure.name);
  const reason = `The gate "${gate}" fails just as it did before any change, so more iterations are unlikely to help. ${CONFIG_ADVICE}\n${fenced(transcriptOf(failure))}`;
  return { ...loop, failedAsBase: 0, ending: { outcome: 'blocked', reason, baseGate: gate } };
}
