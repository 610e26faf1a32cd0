import type { UserMessage } from '../../story/commands/messages.ts';
import { MARKER_START } from '../../story/issue.ts';
import { DASHBOARD_LABEL, statusLabel } from '../../story/labels.ts';
import { numberOf, type Reference, referenceTo } from '../../story/links.ts';
import type { CacheEntry, StoryOutcome } from '../../story/queue/cache.ts';
import type { ScoreGroup } from '../../story/queue/scores.ts';
import { SCORE_DAYS } from '../../story/queue/scores.ts';
import { needsPerson, type WaitReason } from '../../story/queue/wait-reason.ts';
import { code, inline, MAX_BODY_CHARACTERS, mermaidLabel, paragraphs, table } from '../../text/markdown/escape.ts';
import { quotation } from '../../text/markdown/sanitize.ts';
import { fenced, firstLine } from '../../text/strings.ts';
import { dollars, formatTime, plural } from '../format.ts';
import { SCORECARD_HEADER, scorecardRows } from '../scorecard.ts';
import type { MergingView } from './merge-plan.ts';
import { mergePlanSection, mergeReply } from './merge-plan.ts';
import { reasonFor } from './status-queue.ts';

const MAX_ROWS = 100;
const TITLE_CHARACTERS = 80;
const MAX_ARROWS = 100;

export const DASHBOARD = {
  marker: `${MARKER_START}dashboard -->`,
  title: 'Ralph backlog',
  label: { name: DASHBOARD_LABEL, color: 'fbca04', description: 'The page that shows Ralph’s backlog' },
};

/** The backlog as one pass leaves it. */
export interface BacklogView {
  paused: boolean;
  titles: ReadonlyMap<number, string>;
  entries: ReadonlyMap<number, CacheEntry>;
  /** The stories that have a worker's slot. */
  running: readonly number[];
  /** In the order in which they start. */
  queue: readonly { story: number; reason: WaitReason }[];
  /** What each open story waits for. */
  needs: ReadonlyMap<Reference, readonly Reference[]>;
  outcomes: readonly StoryOutcome[];
  spend: { todayUsd: number; dailyUsd: number };
  merging: MergingView;
  /** How many stories wait for triage, and why the last one gave no findings. */
  triage: { waiting: number; problem: string | null };
  scorecard: readonly ScoreGroup[];
}

export interface Row {
  story: number;
  /** Markdown. */
  says: string;
}

export type Section = 'Needs a person' | 'Running' | 'Waiting' | 'Queue';

/** Each open story, in the one section where it belongs. */
export function sectionsOf({ entries, running, queue, merging }: BacklogView): Record<Section, Row[]> {
  const sections: Record<Section, Row[]> = { 'Needs a person': [], Running: [], Waiting: [], Queue: [] };
  const placed = new Set([...running, ...queue.map(({ story }) => story)]);
  const pullOf = (story: number): string => (entries.get(story)?.pull ? `#${entries.get(story)?.pull}` : '');
  const clashing = merging.plan?.clashes.flatMap(({ stories }) => stories) ?? [];
  for (const story of running)
    sections.Running.push({ story, says: pullOf(story) ? `working on ${pullOf(story)}` : 'working' });
  for (const [story, { asks, state, status }] of [...entries].sort(([a], [b]) => a - b)) {
    if (placed.has(story)) continue;
    const clash = clashing.includes(story) ? ' **It clashes:** see the merge plan first.' : '';
    if (asks !== null) sections['Needs a person'].push({ story, says: `**${state}.** ${asks}${clash}` });
    else if (status === statusLabel('working') && state === 'working') sections.Running.push({ story, says: state });
    else sections.Waiting.push({ story, says: pullOf(story) ? `${pullOf(story)} is open: ${state}` : state });
  }
  for (const { story, reason } of queue) {
    if (needsPerson(reason)) sections['Needs a person'].push({ story, says: `**blocked.** It ${reasonFor(reason)}.` });
    else sections.Queue.push({ story, says: reasonFor(reason) });
  }
  return sections;
}

/** Lists are cut short until it fits. Nothing in it changes with time alone, so a quiet sweep does not edit it. */
export function dashboardBody(view: BacklogView): string {
  const sections = sectionsOf(view);
  const titled = (story: number, title = view.titles.get(story) ?? ''): string =>
    `#${story} ${inline(firstLine(title, TITLE_CHARACTERS))}`.trimEnd();
  for (let limit = MAX_ROWS; ; limit = Math.floor(limit / 2)) {
    const lists = Object.entries(sections).map(([heading, rows]) => {
      const cells = rows.slice(0, limit).map(({ story, says }) => [titled(story), says.replace(/\s+/g, ' ')]);
      const more = rows.length > limit && `…and ${(rows.length - limit).toLocaleString('en-US')} more.`;
      const where = heading === 'Needs a person' && 'Answer on the story itself, not on this page.';
      return rows.length > 0 && paragraphs(`### ${heading}`, table(['Story', 'State'], cells), more, where);
    });
    const ended = view.outcomes.map(({ story, title, state, pull, costUsd, at }) => [
      titled(story, title),
      pull === null || pull === story ? state : `${state}: #${pull}`,
      costUsd === null ? 'unknown' : dollars(costUsd),
      formatTime(at),
    ]);
    const body = paragraphs(
      `${DASHBOARD.marker}\n${summaryOf(view)}`,
      mergePlanSection(
        view.merging,
        view.entries,
        (story) => inline(firstLine(view.titles.get(story) ?? '', TITLE_CHARACTERS)),
        limit,
      ),
      view.triage.problem !== null &&
        paragraphs(
          `The last triage fell short, and holds nothing. ${code('/ralph triage')} tries again.`,
          quotation(view.triage.problem, 4000),
        ),
      ...lists,
      graphOf(view, sections, Math.min(limit * 2, MAX_ARROWS)),
      ended.length > 0 && paragraphs('### Recent outcomes', table(['Story', 'Outcome', 'Cost', 'Seen'], ended)),
      view.scorecard.length > 0 &&
        paragraphs(
          `### The last ${SCORE_DAYS} days`,
          table(
            SCORECARD_HEADER,
            scorecardRows(view.scorecard).map(([name = '', ...figures]) => [inline(name), ...figures]),
          ),
        ),
      `<sub>Ralph edits this page in place. Say ${code('/ralph pause')} or ${code('/ralph resume')} here to hold or release the whole repository. ${code('backlog.dashboard: false')} in the config turns it off.</sub>`,
    );
    if (body.length <= MAX_BODY_CHARACTERS || limit === 0) return body;
  }
}

export function summaryOf(view: BacklogView): string {
  const { 'Needs a person': asking, Running, Waiting, Queue } = sectionsOf(view);
  const counts = [
    `${asking.length} ${asking.length === 1 ? 'needs' : 'need'} a person`,
    `${Running.length} running`,
    `${Waiting.length} waiting`,
    `${Queue.length} queued`,
  ];
  const paused = view.paused
    ? `**Paused.** Nothing starts or merges until someone says ${code('/ralph resume')} on the dashboard. `
    : '';
  const { todayUsd, dailyUsd } = view.spend;
  return `${paused}${counts.join(', ')}. Reported spend today (UTC): ${dollars(todayUsd)} of ${dollars(dailyUsd)}.`;
}

export function dashboardReply(message: UserMessage, view: BacklogView): string {
  const command = message.command?.kind;
  if (command === 'merge') return mergeReply(view.merging, message.comment.id);
  if (command === 'triage')
    return view.triage.waiting > 0
      ? `Ralph looks over ${plural(view.triage.waiting, 'queued issue')}, and asks any question on the issue itself.`
      : 'There is nothing to triage: each story that has yet to start was looked at as it now reads.';
  if (command === 'pause' && view.paused)
    return `**Ralph: paused.** Running stories finish their iteration and keep their work. Nothing starts or merges until someone says ${code('/ralph resume')} here.`;
  if (command === 'pause' || command === 'resume' || command === 'status') return summaryOf(view);
  return `Nothing was done. This page takes ${code('/ralph merge')}, ${code('/ralph triage')}, ${code('/ralph pause')}, ${code('/ralph resume')} and ${code('/ralph status')}. Give other commands on a story.`;
}

/** The dependencies of the stories that are listed first. */
function graphOf({ needs, titles }: BacklogView, sections: Record<Section, Row[]>, limit: number): string | false {
  const { 'Needs a person': asking, Running, Waiting, Queue } = sections;
  const arrows = [...Running, ...asking, ...Queue, ...Waiting].flatMap(({ story }) =>
    (needs.get(referenceTo(story)) ?? []).map((first) => [first, referenceTo(story)] as const),
  );
  const shown = arrows.slice(0, limit);
  if (shown.length === 0) return false;
  const nodes = [...new Set(shown.flat())];
  const label = (to: Reference): string => firstLine(`${to} ${titles.get(numberOf(to) ?? 0) ?? ''}`, 40).trim();
  const lines = [
    'flowchart LR',
    ...nodes.map((to, i) => `  n${i}[${mermaidLabel(label(to))}]`),
    ...shown.map(([first, then]) => `  n${nodes.indexOf(first)} --> n${nodes.indexOf(then)}`),
  ];
  const part =
    arrows.length > shown.length ? ` These are ${shown.length} of ${arrows.length.toLocaleString('en-US')}.` : '';
  return paragraphs(
    '### Dependencies',
    `An arrow points to the story that waits.${part}`,
    fenced(lines.join('\n'), 'mermaid'),
  );
}
