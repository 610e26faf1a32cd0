import { gateLabel } from '../../loop/gates/command.ts';
import type { GateResult } from '../../loop/progress.ts';
import type { Hold } from '../../story/pull-request/holds.ts';
import { planOf, type StoryRecord } from '../../story/record/record.ts';
import {
  code,
  folded,
  inline,
  link,
  MAX_BODY_CHARACTERS,
  paragraphs,
  SHARES,
  table,
  withoutMarkers,
} from '../../text/markdown/escape.ts';
import { quotation } from '../../text/markdown/sanitize.ts';
import { firstLine, trimMiddle } from '../../text/strings.ts';
import { duration, plural, pullsOf } from '../format.ts';
import { rewritesSection } from '../gate-runs.ts';
import { planSummary } from '../issue/plan-comments.ts';
import { totals } from '../timeline.ts';
import { OUTCOME_WORDS } from '../words.ts';
import { demoSection, screenshotsSection } from './demo.ts';
import {
  accountSection,
  criteriaSection,
  mutationSection,
  oldTestsSection,
  overview,
  proofSection,
  warningsSection,
} from './evidence.ts';
import { withTicksOf } from './template.ts';

const BEGIN = '<!-- ralph:begin -->';
const END = '<!-- ralph:end -->';
const HINT = '<!-- Ralph rewrites this part. Add your own text above it, or below its end marker. -->';
/** The first pair of markers with none between them, so that a stray or quoted one cannot swallow anyone's text. */
const OWN_PART = new RegExp(`${BEGIN}\\r?\\n(?:(?!${BEGIN})[^])*?\\n${END}`);
/** The margin below it is given up before any of people's text is. */
const GITHUB_LIMIT = 65_536;
const TOTALS_END = ' <!-- totals -->';
const HOW_TO_TALK =
  '<sub>Leave a review or say `/ralph <what to change>`, and Ralph takes it up. `/ralph <a question>?` gets an answer.</sub>';
const REASON_SHOWN = 4000;
const GATES_SHOWN = 40;

/** The body with Ralph's part brought up to date. What people wrote around it is kept, and Ralph's part makes room. */
export function pullBody(record: StoryRecord, url: string, existing = '', holds: readonly Hold[] = []): string {
  const since = holds.filter(({ kind }) => kind !== 'warning');
  const found = OWN_PART.exec(existing);
  const before = found ? existing.slice(0, found.index) : existing.trim() && `${existing.trim()}\n\n`;
  const after = found ? existing.slice(found.index + found[0].length) : '';
  const rest = link('the run’s log', record.run === null ? undefined : `${url}/actions/runs/${record.run}`);
  const shortened = `Shortened to fit GitHub’s limit. The rest is in ${rest}.`;
  const theirs = before.length + after.length;
  for (const share of SHARES) {
    const part = marked(
      opening(record, since),
      stackNote(record, url),
      withTicksOf(found?.[0] ?? '', details(record, url, share, since)),
      share < 1 && shortened,
      `${totals(record, url)}${TOTALS_END}`,
      !planOf(record) && HOW_TO_TALK,
    );
    if (theirs + part.length <= MAX_BODY_CHARACTERS) return `${before}${part}${after}`;
  }
  const part = marked(opening(record, since), shortened);
  if (theirs + part.length <= GITHUB_LIMIT) return `${before}${part}${after}`;
  const withoutPart = found ? `${before}${after}` : existing;
  if (withoutPart.length <= GITHUB_LIMIT) return withoutPart;

  const room = MAX_BODY_CHARACTERS - part.length;
  const forBefore = Math.max(Math.floor(room / 2), room - after.length);
  const kept = trimMiddle(before, forBefore).toWellFormed();
  return `${kept}${part}${trimMiddle(after, room - kept.length).toWellFormed()}`;
}

/** A question or a report adds to the totals, and is no reason to edit the pull request. */
export function isSameBody(one: string, other: string): boolean {
  const withoutTotals = (body: string): string =>
    body
      .split('\n')
      .filter((line) => !line.endsWith(TOTALS_END))
      .join('\n');
  return withoutTotals(one) === withoutTotals(other);
}

/** Code blocks show an agent's text as it is, so markers in it are broken here. */
function marked(...parts: (string | false)[]): string {
  const text = withoutMarkers(
    paragraphs(...parts)
      .replace(/\r\n?/g, '\n')
      .replace(/[^\P{Cc}\n\t]/gu, ''),
  );
  return `${BEGIN}\n${HINT}\n\n${text.toWellFormed()}\n${END}`;
}

function stackNote({ stack, dropped, published, progress }: StoryRecord, url: string): string | false {
  if (!stack && dropped)
    return `> [!NOTE]\n> **Squash this.** It no longer builds on ${pullsOf(dropped)}, whose commits are still in its history with their changes undone.`;
  if (!stack) return false;
  const own = link('Its own changes', `${url}/compare/${progress.base}...${published}`);
  return `> [!NOTE]\n> This builds on ${pullsOf(stack)}, and holds their commits until they are merged. **${own}** are all that the rest of this text is about.`;
}

function opening(record: StoryRecord, holds: readonly Hold[]): string {
  const { story, progress } = record;
  const plan = planOf(record);
  if (plan) return planSummary(plan, story);
  const { ending } = progress.loop;
  if (ending?.outcome !== 'completed') {
    const warning = `**Unfinished: ${OUTCOME_WORDS[ending?.outcome ?? 'stopped']}.** This work has not been accepted, and may not pass the gates.`;
    return `> [!WARNING]\n> ${warning}\n\nCloses #${story}`;
  }
  return paragraphs(`Closes #${story}`, evidenceLine(record, holds.length));
}

export function evidenceLine({ progress, evidence }: StoryRecord, holds: number): string {
  const passed = progress.gates.filter(({ status }) => status !== 'failed').length;
  const gates = passed > 0 ? `✓ ${plural(passed, 'gate')} passed` : '⚠ no gates';
  const rewrites = progress.gates.some(({ rewrote }) => rewrote) ? ['⚠ a gate changes tracked files'] : [];
  return [gates, ...rewrites, ...(evidence ? overview(evidence, holds) : [])].join(' · ');
}

export function details(record: StoryRecord, url: string, share: number, holds: readonly Hold[] = []): string {
  if (planOf(record)) return '';
  const { loop, base } = record.progress;
  const finished = loop.ending?.outcome === 'completed';
  const evidence = finished ? record.evidence : null;
  if (evidence) {
    const measured = paragraphs(
      gatesTable(record, share),
      proofSection(evidence, base, share),
      oldTestsSection(evidence, share),
      mutationSection(evidence, share),
    );
    return paragraphs(
      warningsSection(evidence, holds, share),
      demoSection(evidence, url, share),
      accountSection(evidence, share),
      criteriaSection(evidence, share),
      screenshotsSection(evidence, url),
      folded(`Measured by Ralph on ${evidence.commit.slice(0, 7)}`, measured),
    );
  }
  const reason = loop.ending?.reason ?? '';
  return paragraphs(
    reason !== '' &&
      `### ${finished ? 'The agent’s account' : 'Why it ended'}\n\n${quotation(reason, REASON_SHOWN * share)}`,
    `### ${finished ? 'Gates, as Ralph measured them' : 'Gates, when they last ran'}`,
    gatesTable(record, share),
  );
}

function gatesTable({ progress, evidence }: StoryRecord, share: number): string {
  if (progress.gates.length === 0) return 'No gate was run.';
  const commands = new Map(Object.entries(evidence?.commands ?? {}));
  const runs = progress.timeline.flatMap(({ gates }) => gates).filter(({ status }) => status === 'passed');
  const result = (gate: GateResult): string => {
    const timed = gate.status === 'passed' ? gate : runs.findLast(({ name }) => name === gate.name);
    if (gate.status === 'failed') return '✗ failed';
    if (!timed) return '✓ passed';
    return `✓ passed in ${timed.seconds < 1 ? 'under 1 s' : duration(timed.seconds)}`;
  };
  const rows = progress.gates.slice(0, GATES_SHOWN * share).map((gate) => {
    const command = commands.get(gate.name);
    const label = gateLabel(gate.name);
    const shown = command === undefined || command === label ? '' : `: ${commandCell(firstLine(command, 120))}`;
    return [`${inline(firstLine(label, 120))}${shown}`, result(gate)];
  });
  const more = progress.gates.length - rows.length;
  return paragraphs(
    table(['Gate', 'Result'], rows),
    more > 0 && `And ${more} more.`,
    rewritesSection(progress.gates, share),
  );
}

/** A code span cannot hold a bar or a backslash safely inside a table. */
function commandCell(command: string): string {
  return /[|\\]/.test(command) ? inline(command) : code(command);
}
