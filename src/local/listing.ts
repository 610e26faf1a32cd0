import type { HistoryEntry } from '../loop/history.ts';
import type { Spend } from '../loop/progress.ts';
import { cost, describeMove, duration, gateMarks, plural } from '../report/format.ts';
import { isFiling, PLAN_PRESET } from '../story/plan/machine.ts';
import { firstLine, trimMiddle } from '../text/strings.ts';
import { localTime, resumeCommand, titleOf } from './events.ts';
import { resumePlanCommand } from './plan/events.ts';
import type { LoopRecord, LoopStatus } from './record.ts';

// What `status`, `loops` and `history` show.

const CELL_CHARACTERS = 50;
const REASON_CHARACTERS = 2000;

/** A loop as the `--json` of `status` and `loops` gives it. */
export interface LoopView {
  type: 'loop';
  id: string;
  status: LoopStatus;
  preset: string;
  title: string;
  story: string | null;
  iterations: number;
  /** The hat that is at work, or would be next. */
  hat: string | null;
  reason: string;
  /** With `waiting`, when it goes on. */
  until: string | null;
  /** Null when there is no such branch. */
  branch: string | null;
  /** The command that continues it, if one does. */
  next: string | null;
  spend: Spend;
  startedAt: string;
  updatedAt: string;
}

export function viewOf(record: LoopRecord, status: LoopStatus, branches: readonly string[]): LoopView {
  const { id, preset, story, branch, startedAt, updatedAt } = record;
  const { loop, spend } = record.progress;
  const { ending } = loop;
  const idle = status !== 'running' && status !== 'waiting';
  return {
    type: 'loop',
    id,
    status,
    preset,
    title: titleOf(record),
    story: story && record.task.id,
    iterations: loop.iteration,
    hat: loop.pending[0]?.to ?? null,
    reason: ending?.reason ?? '',
    until: status === 'waiting' && ending?.resumeAt ? new Date(ending.resumeAt).toISOString() : null,
    branch: branches.includes(branch) ? branch : null,
    next: idle ? continuingCommand(record, status) : null,
    spend,
    startedAt,
    updatedAt,
  };
}

/** Null when nothing is left to do. */
function continuingCommand({ id, preset, story, plan, progress }: LoopRecord, status: LoopStatus): string | null {
  if (story) return story.settled ? null : `ralph backlog --prd ${story.prd}`;
  if (plan && preset === PLAN_PRESET) return plan.outcome === null || isFiling(plan) ? resumePlanCommand(id) : null;
  return status === 'completed' ? null : resumeCommand(id, progress.loop.ending?.outcome);
}

export function describeLoop(view: LoopView): string {
  const { status, iterations, spend, until } = view;
  const now = status === 'running' ? `, iteration ${iterations + 1} (${view.hat})` : '';
  const rows = [
    ['Status', `${status}${now}${until ? ` for quota until ${localTime(until)}` : ''}`],
    ...trimMiddle(view.reason, REASON_CHARACTERS)
      .split('\n')
      .map((line, i) => [i === 0 ? 'Reason' : '', line]),
    ['Preset', view.preset],
    ['Started', localTime(view.startedAt)],
    ['Used', `${plural(iterations, 'iteration')}, ${duration(spend.seconds)}, ${cost(spend)}`],
    ['Branch', view.branch ?? ''],
    ['To go on', view.next ?? ''],
  ];
  return `Loop ${view.id}: ${view.title}\n${table(rows.filter(([, value]) => value).map((row) => ['', ...row]))}`;
}

export function describeLoops(views: readonly LoopView[]): string {
  const rows = views.map(({ id, status, preset, iterations, updatedAt, title }) => {
    return [id, status, preset, String(iterations), localTime(updatedAt), firstLine(title, 60)];
  });
  return table([['ID', 'STATUS', 'PRESET', 'ITERATIONS', 'UPDATED', 'TASK'], ...rows]);
}

/** With `whole`, each hand-off is shown in full. */
export function describeHistory(entries: readonly HistoryEntry[], whole: boolean): string {
  const described = entries.map((entry) => {
    const { number, at, hat, topic, spend, gates, commit, summary, payload } = entry;
    const facts = [localTime(at), duration(spend.seconds), gateMarks(gates), commit && `commit ${commit.slice(0, 7)}`];
    const said = `${describeMove(entry)}\n${whole ? payload : summary}`.trim().replace(/^(?=.)/gm, '   ');
    return `${number}. ${hat} → ${topic ?? 'no event'} (${facts.filter(Boolean).join(', ')})\n${said}`.trimEnd();
  });
  return described.join('\n');
}

/** Rows in aligned columns. Every cell but a row's last is cut to a width that a terminal can hold. */
export function table(rows: readonly string[][]): string {
  const cells = rows.map((row) => row.map((cell, i) => (i < row.length - 1 ? firstLine(cell, CELL_CHARACTERS) : cell)));
  const widths = (cells[0] ?? []).map((_, i) => Math.max(...cells.map((row) => row[i]?.length ?? 0)));
  const line = (row: string[]): string => row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ');
  return cells.map((row) => line(row).trimEnd()).join('\n');
}
