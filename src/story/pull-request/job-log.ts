import { stripVTControlCharacters } from 'node:util';

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /;

/** The lines of the step that failed, from an Actions job's log: from its `Run` heading to its last error. */
export function failingStep(log: string): string[] {
  const lines = log.split(/\r?\n/).map((line) => stripVTControlCharacters(line.replace(TIMESTAMP, '')));
  const isHeading = (line: string): boolean => line.startsWith('##[group]Run ') || line === 'Post job cleanup.';
  const error = lines.findIndex((line) => line.startsWith('##[error]'));
  if (error < 0) return lines;
  const start = Math.max(
    0,
    lines.findLastIndex((line, i) => i < error && isHeading(line)),
  );
  const end = lines.findIndex((line, i) => i > error && isHeading(line));
  const step = lines.slice(start, end < 0 ? undefined : end);
  // The heading's group only repeats the command and lists the step's environment.
  const body = step.slice(isHeading(step[0] ?? '') ? step.indexOf('##[endgroup]') + 1 || 1 : 1);
  return [step[0] ?? '', ...body].map((line) =>
    line.replace(/^##\[(group|endgroup)\]/, '').replace(/^##\[error\]/, 'Error: '),
  );
}
