import { createHash } from 'node:crypto';
import type { List, ListItem, RootContent } from 'mdast';
import type { Task } from '../loop/prompt.ts';
import { withoutInvisible } from '../text/invisible.ts';
import { parseMarkdown, sourceOf } from '../text/markdown/parse.ts';
import { unescaped, visibleText } from '../text/markdown/visible-text.ts';

const CRITERIA_TITLE = /^[^\p{L}]*(acceptance criteri(a|on)|definition of done|done when)\b/iu;
/** What an issue form writes for a field left blank. */
const NO_RESPONSE = '_No response_';

interface IssueText {
  number: number;
  title: string;
  body: string;
}

export function taskOf({ number, title, body }: IssueText): Task {
  const text = visibleText(body).trim();
  const criteria = criteriaOf(text).map(unescaped);
  // GitHub draws a title as it is written, markup included.
  return { id: String(number), title: withoutInvisible(title), body: unescaped(text), criteria };
}

/** Whether the issue says nothing beyond its title: no body, or a template or form with nothing filled in. */
export function isEmpty(issue: IssueText): boolean {
  const lines = taskOf(issue).body.split('\n');
  return lines.every((line) => /^\s*(#{1,6} .*|[-*+]( \[.\])?)?\s*$/.test(line) || line.trim() === NO_RESPONSE);
}

/** Identifies the text that was approved. Ticking a box is not a change to it. */
export function textHash({ title, body }: IssueText): string {
  const unticked = body.replaceAll('\r\n', '\n').replace(/^([ \t]*(?:[-*+]|\d+[.)]) +)\[[xX]\]/gm, '$1[ ]');
  return createHash('sha256')
    .update(JSON.stringify([title, unticked.trim()]))
    .digest('hex');
}

/** The items or lines of an "Acceptance criteria" section, which is also how an issue form renders; else a task list. */
function criteriaOf(text: string): string[] {
  const blocks = parseMarkdown(text).children;
  const isTitle = (block: RootContent): boolean =>
    block.type === 'heading' || (block.type === 'paragraph' && /^(\*\*.+\*\*:?|.{1,60}:)$/.test(sourceOf(text, block)));
  const start = blocks.findIndex((block) => isTitle(block) && CRITERIA_TITLE.test(sourceOf(text, block)));
  const rest = start < 0 ? [] : blocks.slice(start + 1);
  const end = rest.findIndex((block, i) => block.type === 'heading' || (i > 0 && isTitle(block)));
  const section = end < 0 ? rest : rest.slice(0, end);

  const lists = (among: RootContent[]): List[] => among.filter((block) => block.type === 'list');
  const itemText = (item: ListItem): string =>
    sourceOf(text, item)
      .replace(/^\S+\s+(\[[ xX]\]\s+)?/, '')
      .replace(/\s*\n\s*/g, ' ');
  const listed = lists(section).flatMap((list) => list.children.map(itemText));
  const lines = section.flatMap((block) => (block.type === 'paragraph' ? sourceOf(text, block).split('\n') : []));
  const tasks = lists(blocks).flatMap((list) => list.children.filter((item) => typeof item.checked === 'boolean'));
  const tidy = (items: string[]): string[] =>
    items.map((item) => item.trim()).filter((item) => item !== NO_RESPONSE && /[\p{L}\p{N}]/u.test(item));
  return [listed, lines, tasks.map(itemText)].map(tidy).find((items) => items.length > 0) ?? [];
}
