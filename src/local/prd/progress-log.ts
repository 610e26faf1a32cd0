import { firstLine, trimMiddle } from '../../text/strings.ts';

// progress.txt: what each story came to, for people and for later stories.

const PATTERNS_SHOWN = 3000;
const LEARNINGS_SHOWN = 2000;
const LATEST_SHOWN = 1500;
const LEARNINGS_KEPT = 10;
const FILES_NAMED = 20;
const LEARNINGS_TITLE = /^(?:#{1,6} +|[-*] +)?\**learnings\b[^:\n]{0,40}(?::(.*))?$/i;

export interface LogEntry {
  at: string;
  story: string;
  /** The loop's id, by which an entry is known to have been written already. */
  loop: string;
  passed: boolean;
  summary: string;
  files: readonly string[];
  learnings: readonly string[];
}

/** The text that adds the entry to `log`, in the log's own line endings; empty when the log has it. */
export function appendix(log: string, entry: LogEntry): string {
  const mark = `Loop: ${entry.loop}`;
  if (log.includes(mark)) return '';
  const { files, learnings } = entry;
  const more = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : '';
  const lines = [
    ...(log.trim() === '' ? ['# Ralph Progress Log', `Started: ${entry.at}`, '---'] : []),
    ...(log === '' || log.endsWith('\n') ? [] : ['']),
    '',
    `## ${entry.at} - ${entry.story}`,
    `Status: ${entry.passed ? 'PASSED' : 'FAILED'}`,
    `Summary: ${oneLine(entry.summary, 500)}`,
    ...(files.length > 0 ? [`Files: ${oneLine(files.slice(0, FILES_NAMED).join(', '), 2000)}${more}`] : []),
    ...(learnings.length > 0 ? ['Learnings:', ...learnings.slice(-LEARNINGS_KEPT).map((item) => `- ${item}`)] : []),
    mark,
    '---',
    '',
  ];
  return lines.join(log.includes('\r\n') ? '\r\n' : '\n');
}

/** The items under each "Learnings" heading or label in a text, without repeats. */
export function learningsIn(text: string): string[] {
  const found: string[] = [];
  let inside = false;
  for (const line of text.split(/\r?\n/)) {
    const title = LEARNINGS_TITLE.exec(line.trim());
    const item = /^\s*(?:[-*+]|\d+[.)]) +(\S.*)/.exec(line)?.[1];
    if (title) found.push((title[1] ?? '').replace(/^\*+/, ''));
    else if (inside && item) found.push(item);
    if (title || (!item && /^\S/.test(line))) inside = title !== null;
  }
  return [...new Set(found.map((item) => oneLine(item, 300)).filter(Boolean))];
}

/** What a new story is told: the log's patterns, its latest entries, and learnings from before those. Bounded. */
export function briefingOf(log: string): string {
  const sections = log.replaceAll('\r\n', '\n').split(/^(?=## )/m);
  const patterns = sections.find((section) => /^## Codebase Patterns/i.test(section)) ?? '';
  const entries = sections
    .filter((section) => section !== patterns)
    .join('')
    .replace(/^(# Ralph Progress Log|Started: .*|Loop: \w+|---)\n/gm, '')
    .trim();
  const latest = lastLines(entries, LATEST_SHOWN);
  const older = learningsIn(entries).filter((item) => !latest.includes(item));
  const learnings = lastLines(older.map((item) => `- ${item}`).join('\n'), LEARNINGS_SHOWN);
  const parts = [
    trimMiddle(patterns.trim(), PATTERNS_SHOWN),
    learnings && `## Earlier learnings\n${learnings}`,
    latest,
  ];
  return parts.filter(Boolean).join('\n\n');
}

/** On one line, an agent's words cannot pass for an entry. */
export function oneLine(text: string, limit: number): string {
  return firstLine(text.replace(/[\s\p{Cc}]+/gu, ' '), limit);
}

function lastLines(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const end = text.slice(-limit);
  return end.slice(end.indexOf('\n') + 1);
}
