import type { Outcome } from '../../loop/state.ts';
import { plural } from '../../report/format.ts';
import type { Warning } from '../../story/record/evidence.ts';
import { WARNING_TITLES, type WarningKind } from '../../story/warnings.ts';
import { firstLine, formatList } from '../../text/strings.ts';
import type { PrdStatus } from './model.ts';

const STORIES_LISTED = 20;
const BLOCKERS_LISTED = 10;

export interface BacklogEnded {
  type: 'backlog.ended';
  outcome: Outcome;
  /** Why it ended with stories still ready to be worked on; otherwise empty. */
  reason: string;
  passed: number;
  total: number;
  iterations: number;
  remaining: { story: string; why: string }[];
  /** The word that scripts watch for. */
  marker: 'PROMISE_COMPLETE' | 'RALPH_TIMEOUT' | null;
}

export type BacklogEvent =
  | { type: 'backlog.started'; prd: string; passed: number; total: number }
  | { type: 'story.passed'; story: string; commit: string | null }
  | { type: 'story.warnings'; story: string; warnings: (Warning & { holds: boolean })[] }
  | { type: 'story.held'; story: string; branch: string; kinds: WarningKind[] }
  | { type: 'story.failed'; story: string; attempts: number; maxAttempts: number; error: string }
  | BacklogEnded;

export function describeBacklog(event: BacklogEvent): string {
  switch (event.type) {
    case 'backlog.started':
      return `${event.prd}: ${tally(event)}`;
    case 'story.passed':
      return `${event.story} passes${event.commit ? `, committed as ${event.commit.slice(0, 7)}` : ''}.`;
    case 'story.warnings':
      return event.warnings.map((warning) => describeWarning(event.story, warning)).join('\n');
    case 'story.held':
      return [
        `${event.story} is held for a person, and is not marked as done. Its work is on the branch ${event.branch}.`,
        `To take it: git merge ${event.branch}. To have it done again: git branch -D ${event.branch}. Then run "ralph backlog" again.`,
      ].join('\n');
    case 'story.failed':
      return `${event.story} failed, attempt ${event.attempts} of ${event.maxAttempts}.`;
    case 'backlog.ended': {
      const listed = event.remaining.slice(0, STORIES_LISTED).map(({ story, why }) => `  ${story}: ${why}`);
      const unlisted = event.remaining.length - listed.length;
      const lines = [tally(event), ...listed, unlisted > 0 && `  and ${unlisted} more`, event.reason, event.marker];
      return lines.filter(Boolean).join('\n');
    }
  }
}

function describeWarning(story: string, { kind, items, count }: Warning): string {
  const lines = items.map(({ path, detail }) => `  ${[path, detail].filter(Boolean).join(': ')}`);
  const more = count > items.length ? [`  and ${count - items.length} more`] : [];
  return [`Warning for ${story}: ${WARNING_TITLES[kind]} (${kind})`, ...lines, ...more].join('\n');
}

/** Where a story stands, and what a person can do about it. */
export function describePrdStatus(status: PrdStatus): string {
  const { id, attempts, attemptsIn, lastError, setAside } = status.story;
  const error = lastError && ` (${firstLine(lastError, 120)})`;
  switch (status.kind) {
    case 'done':
      return 'passes';
    case 'ready':
      return attempts === 0 ? 'ready' : `ready, after ${plural(attempts, 'failed attempt')}${error}`;
    case 'set_aside':
      return `left alone, since its status is "${setAside}"`;
    case 'exhausted': {
      const how = attemptsIn === 'loops' ? `edit it or add --retry ${id}` : 'set its "attempts" to 0';
      return `given up after ${plural(attempts, 'attempt')}${error}; ${how} to try again`;
    }
    case 'waiting':
      return `waits for ${formatList(status.on, BLOCKERS_LISTED)}`;
    case 'missing':
      return `depends on ${status.on.join(', ')}, which the PRD does not have`;
    case 'cycle':
      return `is in a cycle of dependencies, through ${status.on.join(', ')}`;
  }
}

function tally({ passed, total }: { passed: number; total: number }): string {
  return `${passed} of ${total} ${total === 1 ? 'story passes' : 'stories pass'}.`;
}
