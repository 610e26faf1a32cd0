import type { StoryRecord } from '../backlog/record.ts';
import { firstLine } from '../loop/text.ts';
import { commitMessage } from './commit-message.ts';
import { duration } from './figures.ts';
import { inline, paragraphs, quotation, table } from './markdown.ts';
import { OUTCOME_WORDS } from './situation.ts';
import { totals } from './timeline.ts';

const BEGIN = '<!-- ralph:begin -->';
const END = '<!-- ralph:end -->';
const CLAIM_SHOWN = 4000;

/** A squash merge makes the title a commit message, so it is made as harmless as one. */
export function pullTitle(issueTitle: string): string {
  return commitMessage(firstLine(issueTitle, 200));
}

/** The body with Ralph's part brought up to date. What people wrote around that part is kept. */
export function pullBody(record: StoryRecord, url: string, existing = ''): string {
  const part = `${BEGIN}\n${ownPart(record, url)}\n${END}`;
  const [start, end] = [existing.indexOf(BEGIN), existing.lastIndexOf(END)];
  if (start < 0 || end < start) return paragraphs(existing.trim(), part);
  return `${existing.slice(0, start)}${part}${existing.slice(end + END.length)}`;
}

function ownPart(record: StoryRecord, url: string): string {
  const { loop, gates } = record.progress;
  const finished = loop.ending?.outcome === 'completed';
  const results = gates.map(({ name, status, seconds }) => [
    inline(name.slice(0, 200)),
    { passed: `✓ passed in ${duration(seconds)}`, remembered: '✓ passed on this same tree', failed: '✗ failed' }[
      status
    ],
  ]);
  const claim = loop.ending?.reason ?? '';
  return paragraphs(
    !finished &&
      `> [!WARNING]\n> **Unfinished: ${OUTCOME_WORDS[loop.ending?.outcome ?? 'stopped']}.** This work has not been accepted, and may not pass the gates.`,
    `Closes #${record.story}`,
    claim !== '' && `### ${finished ? 'The agent’s account' : 'Why it ended'}\n\n${quotation(claim, CLAIM_SHOWN)}`,
    `### ${finished ? 'Gates, as Ralph measured them' : 'Gates, when they last ran'}`,
    results.length > 0 ? table(['Gate', 'Result'], results) : 'No gate was run.',
    totals(record, url),
  );
}
