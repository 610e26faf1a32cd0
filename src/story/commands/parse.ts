import { descendants, isTooComplex, parseMarkdown, sourceOf } from '../../text/markdown/parse.ts';
import { visibleText } from '../../text/markdown/visible-text.ts';
import { mayHoldCommand } from '../issue.ts';
import type { Move, StaleReason } from '../plan/machine.ts';
import { type CommandName, commandsOfType } from './table.ts';
import { ANSWER_PRESET, isCourtesy, isQuestion, setsCondition } from './wording.ts';

const QUERIES = commandsOfType('query');
const CONTROLS = commandsOfType('control');
/** `/plan` is short for `/ralph plan`, so its word is left for the text. */
const PREFIX = /^[ \t]*[/!](?:ralph(?=$|[\s:,])|(?=plan(?:$|[\s:,])))/gim;
export const MAX_INSTRUCTION_CHARACTERS = 16_000;

/** Why a message does nothing. */
export type Declined =
  | StaleReason
  | 'pull_request'
  | 'building'
  | 'planning'
  | 'filed'
  | 'cancelled'
  | 'no_plan'
  | 'not_begun'
  | 'early'
  | 'no_choice'
  | 'not_an_approval'
  | 'fork'
  | 'conditional';

export type Command =
  | { kind: CommandName<'query'>; text?: string }
  | { kind: CommandName<'bare'>; text: string }
  | { kind: CommandName<'control'>; text: string }
  | { kind: 'run'; preset: string | undefined; text: string }
  /** Judging it against the plan makes it one of the next two. */
  | { kind: CommandName<'planning'>; text: string }
  | { kind: 'move'; move: Move; text: string }
  | { kind: 'declined'; why: Declined; move?: Move }
  | { kind: 'unknown'; word: string; meant: string | undefined }
  | { kind: 'too_long' | 'nothing_to_steer' };

/** The first command in a comment. Everything after its word, to the end of the comment, is its text. */
export function parseCommand(body: string, presets: readonly string[]): Command | undefined {
  if (!mayHoldCommand(body)) return undefined;
  if (isTooComplex(body)) return body.search(PREFIX) < 0 ? undefined : { kind: 'too_long' };
  const markdown = visibleText(body);
  const start = commandStart(markdown);
  if (start === undefined) return undefined;
  const whole = markdown.slice(start).replace(/^[:,]/, '').trim();
  if (whole.length > MAX_INSTRUCTION_CHARACTERS) return { kind: 'too_long' };
  const [first = ''] = /^plan[:,]/i.exec(whole) ?? whole.split(/\s/, 1);
  const word = first.toLowerCase().replace(/[.,:!?]$/, '');
  const text = whole.slice(first.length).trim();

  const query = QUERIES.find((name) => name === (word || 'help'));
  const control = CONTROLS.find((name) => name === word);
  if (query) return text === '' ? { kind: query } : { kind: query, text };
  if (control === 'steer' && text === '') return { kind: 'nothing_to_steer' };
  // In "fix the typo", the first word belongs to the instruction.
  if (control) return { kind: control, text: control === 'fix' && text !== '' ? whole : text };
  // A project's own preset named "plan" keeps `/ralph plan`, and `/plan` still plans.
  const short = /[/!]/.test(markdown.charAt(start - 1));
  if (presets.includes(word) && !short) return { kind: 'run', preset: word, text };
  const [sameLine = '', ...below] = whole.slice(first.length).split('\n');
  const bare = commandsOfType('bare').find((name) => name === word && isCourtesy(sameLine));
  const around = bare
    ? [wordsAbove(body), below.join('\n').trim()].filter((words) => !isCourtesy(words)).join('\n')
    : '';
  if (bare === 'merge' && setsCondition(around)) return { kind: 'declined', why: 'conditional' };
  if (bare) return { kind: bare, text: around };
  const planning = commandsOfType('planning').find((name) => name === word);
  // What stands above an approval answers the draft's questions.
  const above = planning === 'approve' ? wordsAbove(body) : '';
  if (planning) return { kind: planning, text: [text || (above && 'keep'), above].filter(Boolean).join('\n\n') };
  if (isQuestion(whole)) return { kind: 'run', preset: ANSWER_PRESET, text: whole };
  const meant = [
    ...CONTROLS,
    ...QUERIES,
    ...presets,
    'approve',
    ...(text === '' ? ['plan', ...commandsOfType('bare')] : []),
  ].find((name) => isTypo(word, name));
  // One short word is a mistyped command far more often than a task. Some scripts write whole sentences without spaces.
  const loneWord = text === '' && /^[\x21-\x7e]*$/.test(word);
  if (meant !== undefined || loneWord) return { kind: 'unknown', word, meant };
  return { kind: 'run', preset: undefined, text: whole };
}

/** What a comment says before the line of its command. */
export function wordsAbove(body: string): string {
  const markdown = visibleText(body);
  const line = markdown.lastIndexOf('\n', (commandStart(markdown) ?? 1) - 1);
  return markdown.slice(0, Math.max(0, line)).trim().slice(0, MAX_INSTRUCTION_CHARACTERS);
}

/** The offset after the first `/ralph` that starts a line of the author's own prose. */
function commandStart(markdown: string): number | undefined {
  let quoting = 0;
  for (const block of parseMarkdown(markdown).children) {
    const nodes =
      block.type === 'paragraph' ? block.children : descendants(block).filter(({ type }) => type === 'html');
    for (const node of nodes) {
      const source = sourceOf(markdown, node);
      const from = node.position?.start.offset ?? 0;
      if (node.type === 'html') {
        for (const [, closes] of source.matchAll(/<(\/?)(?:blockquote|pre|code|q)\b/gi)) {
          quoting = Math.max(0, quoting + (closes ? -1 : 1));
        }
      }
      if (node.type !== 'text' || quoting > 0) continue;
      const startsLine = markdown.slice(markdown.lastIndexOf('\n', from) + 1, from).trim() === '';
      const match = [...source.matchAll(PREFIX)].find(({ index }) => index > 0 || startsLine);
      if (match) return from + match.index + match[0].length;
    }
  }
  return undefined;
}

/** Whether one letter is added, missing, wrong, or swapped with the next. */
function isTypo(word: string, name: string): boolean {
  let same = 0;
  while (same < name.length && word[same] === name[same]) same++;
  const [a, b] = [word.slice(same), name.slice(same)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return (
    word.length > 2 && [a.slice(1) === b, a === b.slice(1), a.slice(1) === b.slice(1), swapped === b].includes(true)
  );
}
