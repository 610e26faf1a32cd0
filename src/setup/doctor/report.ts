import { plural } from '../../report/format.ts';
import type { Finding, Verdict } from './finding.ts';

const MARKS = { ok: 'ok', problem: 'PROBLEM', warning: 'warning', unchecked: 'unchecked' };
const MARK_WIDTH = 11;
const TOPIC_WIDTH = 15;

/** `warning` is absent when there is none. */
type Tally = { ok: number; problem: number; warning?: number | undefined; unchecked: number };

/** A reason that the last unchecked one of `earlier` gave is not spelt out again. */
export function describeFinding(finding: Finding, earlier: readonly Finding[]): string {
  const { check, status, message } = finding;
  const lastReason = earlier.findLast((other) => other.status === 'unchecked')?.why;
  const more = [
    status === 'ok' && finding.advice && `Note: ${finding.advice}`,
    'fix' in finding && `Fix: ${finding.fix}`,
    status === 'unchecked' && `Why not: ${finding.why === lastReason ? 'as above.' : finding.why}`,
  ];
  const text = [message, ...more].filter(Boolean).join('\n');
  const indented = text.replaceAll('\n', `\n${' '.repeat(MARK_WIDTH + TOPIC_WIDTH)}`);
  return `${MARKS[status].padEnd(MARK_WIDTH)}${check.padEnd(TOPIC_WIDTH)}${indented}`;
}

export function tallyOf(findings: readonly Finding[]): Tally {
  const count = (wanted: Verdict['status']): number => findings.filter(({ status }) => status === wanted).length;
  return {
    ok: count('ok'),
    problem: count('problem'),
    warning: count('warning') || undefined,
    unchecked: count('unchecked'),
  };
}

export function describeTally({ ok, problem, warning, unchecked }: Tally): string {
  const problems = problem > 0 ? plural(problem, 'problem') : 'No problem found';
  const warnings = warning ? `; ${plural(warning, 'warning')}` : '';
  return `${problems}${warnings}; ${ok} ok${unchecked > 0 ? `; ${unchecked} could not be checked` : ''}.`;
}
