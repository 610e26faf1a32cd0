import type { Task } from '../loop/prompt.ts';
import { sha256 } from '../text/hash.ts';
import { withoutInvisible } from '../text/invisible.ts';
import { unescaped, visibleText } from '../text/markdown/visible-text.ts';
import { rememberingLong } from '../text/remember.ts';
import { criteriaOf, NO_RESPONSE } from './criteria.ts';

interface IssueText {
  number: number;
  title: string;
  body: string;
}

export function taskOf({ number, title, body }: IssueText): Task {
  // GitHub draws a title as it is written, markup included.
  return { id: String(number), title: withoutInvisible(title), ...readBody(body) };
}

const readBody = rememberingLong((body): Pick<Task, 'body' | 'criteria'> => {
  // The text is trimmed last, so that one with nothing hidden is parsed once.
  const text = visibleText(body);
  return { body: unescaped(text).trim(), criteria: criteriaOf(text).map(unescaped) };
});

/** Whether the issue says nothing beyond its title: no body, or a template or form with nothing filled in. */
export function isEmpty({ body }: IssueText): boolean {
  const lines = unescaped(visibleText(body)).split('\n');
  return lines.every((line) => /^\s*(#{1,6} .*|[-*+]( \[.\])?)?\s*$/.test(line) || line.trim() === NO_RESPONSE);
}

/** Identifies the text that was approved. Ticking a box is not a change to it. */
export function textHash({ title, body }: IssueText): string {
  const unticked = body.replaceAll('\r\n', '\n').replace(/^([ \t]*(?:[-*+]|\d+[.)]) +)\[[xX]\]/gm, '$1[ ]');
  return sha256(JSON.stringify([title, unticked.trim()]));
}
