import type { Policy } from '../../config/policy.ts';
import { listPresets } from '../../config/presets/list.ts';
import { type Entry, iterationsDone } from '../../loop/progress.ts';
import type { UserMessage } from '../../story/commands/messages.ts';
import type { Command } from '../../story/commands/parse.ts';
import { MAX_INSTRUCTION_CHARACTERS } from '../../story/commands/parse.ts';
import { commandsOfType, USAGE } from '../../story/commands/table.ts';
import { ANSWER_PRESET } from '../../story/commands/wording.ts';
import { openThreads } from '../../story/pull-request/review.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import type { StoryFacts, StoryStatus } from '../../story/status.ts';
import { heardIn } from '../../story/status.ts';
import { code, inline, mermaidLabel, paragraphs, table } from '../../text/markdown/escape.ts';
import { MAX_BLOCK_MARKS } from '../../text/markdown/parse.ts';
import { fenced, firstLine } from '../../text/strings.ts';
import { presetTable } from '../presets.ts';
import { timelineTable, totals } from '../timeline.ts';
import { OUTCOME_WORDS, ROUND_WORDS } from '../words.ts';
import { DECLINED } from './plan-comments.ts';
import type { StatusMessage } from './status-message.ts';

export interface Asked {
  status: StoryStatus;
  statusMessage: StatusMessage;
  facts: StoryFacts;
  policy: Policy;
  /** The repository's. */
  url: string;
}

/** The answer to a command. One that simply takes effect gets none: the reaction and the status comment show it. */
export function replyTo({ command }: UserMessage, asked: Asked): string | undefined {
  return paragraphs(answerTo(command, asked), command && unusedWords(command)) || undefined;
}

/** In "stop logging tokens", the first word was taken for the command. */
export function unusedWords(command: Command): string | undefined {
  const { kind } = command;
  if ((kind === 'merge' || kind === 'triage') && command.text !== '')
    return `Ralph did not act on the rest of your comment: ${code(firstLine(command.text, 200))}.`;
  const takesNoText = ['stop', 'pause', ...commandsOfType('query')].includes(kind);
  if (!takesNoText || !('text' in command) || !/[\p{L}\p{N}]/u.test(command.text ?? '')) return undefined;
  const rest = firstLine(command.text ?? '', 200);
  const goOn = kind === 'stop' || kind === 'pause' ? 'resume' : 'steer';
  return `That was taken as ${code(`/ralph ${kind}`)}, and the rest was not used: ${code(rest)}. If it was all one instruction, say ${code(`/ralph ${goOn} ${kind} ${rest}`)}.`;
}

function answerTo(command: Command | undefined, asked: Asked): string | undefined {
  const { facts, statusMessage, policy, url } = asked;
  const { record } = facts;
  const status = paragraphs(
    `**Ralph: ${statusMessage.state}.** ${statusMessage.next}`,
    statusMessage.advice,
    statusMessage.detail,
    record && totals(record, url),
  );
  if (!command) return undefined;
  switch (command.kind) {
    case 'status':
      return status;
    case 'history':
      return record ? history(record, url) : NO_LOOP;
    case 'loops':
      return record?.rounds.length ? loops(record, url) : NO_LOOP;
    case 'presets':
      return presetTable(listPresets(policy));
    case 'help':
      return paragraphs(
        table(
          ['Command', 'Effect'],
          USAGE.map(([name, effect]) => [code(name), effect]),
        ),
        presetTable(listPresets(policy)),
      );
    case 'triage':
      return 'Nothing was done: triage looks at the whole queue, so ask for it on the backlog dashboard.';
    case 'merge':
      if (asked.status.kind === 'merged') return status;
      return facts.mergeApproval
        ? paragraphs(
            'Approved for merging, as it is now. Taking in the base keeps that, and any other change voids it.',
            status,
          )
        : paragraphs(
            'Nothing was approved: this takes a pull request of Ralph’s whose work is finished, and that has had no change and no new hold since you wrote.',
            status,
          );
    case 'unknown':
      return unknown(command.word, command.meant);
    case 'declined':
      return DECLINED[command.why];
    case 'too_long':
      return `Nothing was done: an instruction may have at most ${MAX_INSTRUCTION_CHARACTERS.toLocaleString('en-US')} characters, and its comment ${MAX_BLOCK_MARKS.toLocaleString('en-US')} lines, table cells and list or quotation marks. Put the detail in the issue or in a file.`;
    case 'nothing_to_steer':
      return `Nothing was done. Say what should change: ${code('/ralph steer <text>')}.`;
    default:
      if (['withdrawn', 'fork', 'merged', 'declined'].includes(asked.status.kind)) return status;
      if (asked.status.kind === 'refused' && asked.status.refusal.kind === 'triage')
        return paragraphs('The answer comes once this story goes ahead. So far, Ralph has only this to say:', status);
      if (asked.status.kind === 'held' && command.kind === 'run' && command.preset === ANSWER_PRESET)
        return `This story is ${asked.status.hold}, so the answer comes after ${code('/ralph resume')}.`;
      return command.kind === 'fix' && command.text === '' && isSound(facts)
        ? 'There is nothing to fix: no failed check, no conflict and no open review thread.'
        : undefined;
  }
}

const NO_LOOP = 'No loop has run here yet.';

function isSound(facts: StoryFacts): boolean {
  const { pull, ci, record } = facts;
  const finished = !record || record.progress.loop.ending?.outcome === 'completed';
  if (!finished || !pull || !ci) return false;
  return ci.verdict.kind !== 'red' && !pull.merging.conflicted && openThreads(pull, heardIn(facts)).length === 0;
}

function unknown(word: string, meant: string | undefined): string {
  const suggestion =
    meant === undefined ? `${code('/ralph help')} lists the commands.` : `Did you mean ${code(`/ralph ${meant}`)}?`;
  const instead = `To start a loop with that word, put a preset first, as in ${code(`/ralph feature ${word.slice(0, 60)} …`)}.`;
  return `${code(word.slice(0, 60))} is not a command, so nothing was done. ${suggestion} ${instead}`;
}

function history(record: StoryRecord, url: string): string {
  const first = record.rounds.at(-1)?.first ?? 1;
  const entries = record.progress.timeline.filter((entry) => entry.number >= first);
  if (entries.length === 0) return 'This loop has not finished an iteration yet.';
  return paragraphs(timelineTable(entries, record, url), fenced(handOffs(entries, record), 'mermaid'));
}

/** Who handed what to whom, and how often. */
function handOffs(entries: readonly Entry[], record: StoryRecord): string {
  const hats = [...new Set(entries.map((entry) => entry.hat))];
  const idOf = (entry: Entry | undefined): string => (entry ? `h${hats.indexOf(entry.hat)}` : 'now');
  const counted = new Map<string, { from: string; event: string; to: string; count: number }>();
  for (const [i, entry] of entries.entries()) {
    const event = entry.gates.some(({ status }) => status === 'failed') ? 'gate failed' : (entry.topic ?? 'no event');
    const edge = { from: idOf(entry), event, to: idOf(entries[i + 1]) };
    const key = JSON.stringify(edge);
    counted.set(key, { ...edge, count: (counted.get(key)?.count ?? 0) + 1 });
  }
  const edges = [...counted.values()].map(
    ({ from, event, to, count }) => `${from} -->|${mermaidLabel(count > 1 ? `${event} ×${count}` : event)}| ${to}`,
  );
  const nodes = hats.map((hat, i) => `h${i}[${mermaidLabel(record.hatNames[hat] ?? hat)}]`);
  const outcome = record.rounds.at(-1)?.outcome;
  return ['flowchart LR', ...nodes, `now([${mermaidLabel(outcome ? OUTCOME_WORDS[outcome] : 'now')}])`, ...edges].join(
    '\n  ',
  );
}

function loops(record: StoryRecord, url: string): string {
  const rows = record.rounds.map((round, i) => {
    const iterations = (record.rounds[i + 1]?.first ?? iterationsDone(record.progress) + 1) - round.first;
    return [
      ROUND_WORDS[round.kind],
      inline(code(round.preset)),
      String(iterations),
      round.outcome ? OUTCOME_WORDS[round.outcome] : 'not ended',
      inline(round.summary),
    ];
  });
  return paragraphs(table(['Loop', 'Preset', 'Iterations', 'Outcome', 'Summary'], rows), totals(record, url));
}
