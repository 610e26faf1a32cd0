import { type Entry, iterationsDone } from '../loop/progress.ts';
import { ANSWER_PRESET } from '../story/commands/wording.ts';
import { PLAN_PRESET } from '../story/plan/machine.ts';
import type { StoryRecord } from '../story/record/record.ts';
import { code, inline, link, table } from '../text/markdown/escape.ts';
import { cost, describeMove, duration, gateMarks, plural } from './format.ts';

/** `url` is the repository's. */
export function timelineTable(entries: readonly Entry[], record: StoryRecord, url: string): string {
  const priced = entries.some(({ spend }) => spend.costUsd + spend.inputTokens + spend.outputTokens > 0);
  const rows = entries.map((entry) => [
    String(entry.number),
    hatName(record, entry.hat),
    entry.topic === null ? 'none' : inline(code(entry.topic.slice(0, 60))),
    inline(`${describeMove(entry)} ${entry.summary}`.trim()),
    entry.commit === null ? '' : `[${code(entry.commit.slice(0, 7))}](${url}/commit/${entry.commit})`,
    inline(gateMarks(entry.gates).slice(0, 200)),
    ...(priced ? [cost(entry.spend)] : []),
  ]);
  return table(['Iteration', 'Hat', 'Event', 'Summary', 'Commit', 'Gates', ...(priced ? ['Cost'] : [])], rows);
}

export function hatName(record: StoryRecord, key: string): string {
  return inline((record.hatNames[key] ?? key).slice(0, 60));
}

/** Preset, iterations, time, spend and the run, on one line. */
export function totals(record: StoryRecord, url: string): string {
  const { progress } = record;
  const iterations = iterationsDone(progress);
  const parts = [
    { [PLAN_PRESET]: 'Planning', [ANSWER_PRESET]: 'A question' }[record.preset] ?? `${code(record.preset)} preset`,
    ...(iterations > 0
      ? [plural(iterations, 'iteration'), duration(progress.spend.seconds), cost(progress.spend)]
      : []),
    ...(record.run === null ? [] : [link('run', `${url}/actions/runs/${record.run}`)]),
  ];
  return parts.join(' · ');
}
