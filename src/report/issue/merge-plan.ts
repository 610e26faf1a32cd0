import type { Hold } from '../../story/pull-request/holds.ts';
import type { CacheEntry } from '../../story/queue/cache.ts';
import type { Control } from '../../story/queue/control.ts';
import type { Candidate, Clash, MergePlan } from '../../story/queue/merge-plan.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import { WARNING_TITLES } from '../../story/warnings.ts';
import { code, inline, paragraphs, table } from '../../text/markdown/escape.ts';
import { plural, pullsOf } from '../format.ts';
import { evidenceLine } from '../pull-request/body.ts';
import { describeHold } from '../pull-request/holds.ts';

const WARNINGS_KEPT = 6;

/** The open pull requests, and what is known of merging them. */
export interface MergingView {
  order: readonly Candidate[];
  /** Undefined when a head or the base has moved since they were last tried together. */
  plan: MergePlan | undefined;
  approvals: Control['merges'];
}

/** What the merge plan says of one story's work. `holds` are all that would keep Ralph from merging it. */
export function describeWork(
  record: StoryRecord,
  holds: readonly Hold[],
): { size: string; evidence: string; warnings: string[] } {
  const { diff } = record.evidence ?? {};
  const lines = diff?.lines ? `, +${diff.lines.added} −${diff.lines.removed}` : '';
  const found = diff?.warnings.map(({ kind }) => `${WARNING_TITLES[kind]}.`) ?? [];
  return {
    size: diff ? `${plural(diff.files, 'file')}${lines}` : 'unknown',
    evidence: evidenceLine(record, 0).replace(/ · (no|⚠ \d+) warnings?$/, ''),
    warnings: [...new Set([...found, ...holds.map(describeHold)])].slice(0, WARNINGS_KEPT),
  };
}

export function mergePlanSection(
  { order, plan }: MergingView,
  entries: ReadonlyMap<number, CacheEntry>,
  titleOf: (story: number) => string,
  limit: number,
): string | false {
  if (order.length === 0) return false;
  const named = (stories: readonly number[]): string[] =>
    order.flatMap(({ story, pull }) => (stories.includes(story) ? `#${pull}` : []));
  const clashing = plan?.clashes.flatMap(({ stories }) => stories) ?? [];
  const rows = order.slice(0, limit).map(({ story, pull, on }, i) => {
    const { size = '', evidence = '', warnings = [], isApproved } = entries.get(story)?.work ?? {};
    const beneath = named(on.filter((one) => clashing.includes(one)));
    const notes = [
      clashing.includes(story) && '**Clashes, as above.**',
      beneath.length > 0 && `Builds on ${beneath.join(', ')}, which clashes.`,
      ...warnings,
    ];
    const after = on.length > 0 ? `, after ${named(on).join(', ')}` : '';
    return [
      String(i + 1),
      `#${pull} ${titleOf(story)}${after}${isApproved ? ' (approved)' : ''}`,
      size,
      evidence,
      notes.filter(Boolean).join(' '),
    ];
  });
  const clean = plan?.passing.filter((story) => entries.get(story)?.work?.warnings.length === 0) ?? [];
  return paragraphs(
    '### Merge plan',
    verdictOf(plan, order.length),
    plan?.clashes.map((clash) => `- ${describeClash(clash, named(clash.stories))}`).join('\n'),
    table(['', 'Pull request', 'Size', 'Evidence', 'Warnings'], rows),
    order.length > limit && `…and ${order.length - limit} more.`,
    clean.length > 0 &&
      `Say ${code('/ralph merge')} here, and Ralph merges the ${clean.length} that ${clean.length === 1 ? 'passes' : 'pass'} with no warning, in this order, each on green CI.`,
  );
}

function verdictOf(plan: MergePlan | undefined, count: number): string | false {
  if (!plan) return 'These have not been tried together as they now are. Ralph does that once no story is running.';
  if (plan.problem !== null) return `Ralph could not find out which of these pass together. ${inline(plan.problem)}`;
  if (count === 1) return false;
  const passing = plan.passing.length;
  const who = passing === count ? `These ${count}` : `${passing} of these ${count}`;
  return plan.hasGates
    ? `**${who} pass together.**`
    : `**${who} merge together with no conflict.** There are no gates to run.`;
}

function describeClash({ how, needsOthers, detail }: Clash, pulls: readonly string[]): string {
  const [alone, together] =
    how === 'conflict' ? ['conflicts with the base', 'conflict'] : ['fails on the base as it is now', 'fail together'];
  const what = pulls.length === 1 ? `${pulls[0]} ${alone}` : `${pulls.join(' and ')} ${together}`;
  return `**${what}**${needsOthers ? ', beside the ones before them' : ''}, ${how === 'conflict' ? 'in' : 'at the gate'} ${code(detail)}.`;
}

export function mergeReply({ order, plan, approvals }: MergingView, comment: number): string {
  const approved = Object.values(approvals)
    .filter((approval) => approval.comment === comment)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const left = order.filter(({ story }) => approvals[story]?.comment !== comment);
  const rest = left.length > 0 && `Left to you: ${pullsOf(left)}. ${code('/ralph merge')} on one of those approves it.`;
  if (approved.length > 0)
    return paragraphs(
      `Approved for merging, in this order, each on green CI: ${approved.map(({ pull }) => `#${pull}`).join(', ')}.`,
      rest,
    );
  if (!plan)
    return 'Nothing was approved: a pull request or the base has moved since they were tried together. Ask again once the merge plan says that they pass.';
  return paragraphs(
    'Nothing was approved: when you wrote, the merge plan listed none as passing with no warning.',
    rest,
  );
}
