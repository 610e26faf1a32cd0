import type { Code, List, ListItem, RootContent } from 'mdast';
import { parseMarkdown, sourceOf } from '../text/markdown/parse.ts';

/** What an issue form writes for a field left blank. */
export const NO_RESPONSE = '_No response_';

const NAMES = '(?:acceptance|success|exit|completion) criteri(?:a|on)|definition of done|done when';
const SHORT_NAMES = 'acceptance(?: tests?| checklist)?|ACs?|DoD';
const TITLE = new RegExp(`^[^\\p{L}]*(?:(?:${NAMES})\\b|(?:${SHORT_NAMES})[^\\p{L}]*$)`, 'iu');
/** A title inside a paragraph, alone on its line or before a colon. */
const LABEL = new RegExp(`^[^\\p{L}\\n]*(?:${NAMES}|${SHORT_NAMES})(?: \\([^()\\n]*\\))?[*_ ]*(?::[*_ ]*|$)`, 'imu');
const OTHER_TOPIC =
  /^[^\p{L}]*((additional|technical|implementation|dev(eloper)?) )?(notes?|context|background|info(rmation)?|details|out of scope|not in scope|non-?goals?|references?|links|related|resources|dependencies|depends on|blocked by|open questions|screenshots|estimate)[^\p{L}]*$/iu;

/** The boxes with which a form has its reporter vouch for something, or choose from a list. */
const REPORTERS_BOX =
  /^\W*(?:yes\W+)?(?:i|i[’'](?:ve|m|d|ll))\s(?!can (?!confirm|help|submit|reproduce|provide)|should|see\b|get\b|am able to (?!submit|help|reproduce))|code of conduct|\b(?:searched|duplicates? (?:issues?|of)|not a duplicate|existing issues|contributing (?:guide|doc)|latest (?:version|release)|willing to|minimal,? reproduc)/i;
const REPORTERS_SECTION =
  /^[^\p{L}]*(?:pre-?(?:requisites?|flight|checks?|submission)|preliminary|before (?:you )?(?:submit|open|fil|report|creat)|(?:initial|self|submission|issue|reporter) check|validations?\W*$|code of conduct|terms|confirmation|acknowledg|please (?:confirm|verify|check)|(?:is|are|would|will|have|did|which) .*\?|what .*(?:affect|using|seeing)|(?:affected )?(?:platforms?|browsers?|operating systems?|os|environments?|packages?|components?)(?: affected)?\W*$|(?:issue )?type\b|priority|severity|contribution\W*$|participation|depends on|blocked by|dependencies)/iu;
const BUG_FORM =
  /^[^\p{L}]*(system info|environment|(steps )?to reproduce|reproduction|(expected|actual|current) (behaviou?r|result)|describe the bug|versions?\b)/iu;
const WANTED = /expected|to-?do|fix|solution|propos|requirement|goal|describ|descript|work|steps? (left|remaining)/i;
const ONLY_AN_ISSUE = /^(?:[\w.-]+\/[\w.-]+)?#\d+\b|^https?:\/\/\S+\/(?:issues|pull)\/\d+/;

const STEP = /^[\s*_-]*(given|when|then|and|but)\b/i;
const SCENARIO = /^[\s*_#]*(scenario(?: outline)?|example)\b[^:]{0,10}:/i;

/** What stands under a title such as "Acceptance criteria"; else the author's own task list; else any scenarios. */
export function criteriaOf(text: string): string[] {
  const blocks = parseMarkdown(text).children;
  const tidy = (items: string[]): string[] =>
    items.map((item) => item.trim()).filter((item) => item !== NO_RESPONSE && /[\p{L}\p{N}]/u.test(item));
  const scenarios = blocks.flatMap((block) => (block.type === 'code' ? scenariosIn(block.value) : []));
  return (
    [...titledCriteria(text, blocks), taskList(text, blocks), scenarios].map(tidy).find((items) => items.length > 0) ??
    []
  );
}

/** Two readings of the section: its items, and for one that has none, its lines. */
function titledCriteria(text: string, blocks: readonly RootContent[]): string[][] {
  const source = (block: RootContent): string => sourceOf(text, block);
  const labelOf = (block: RootContent): string | undefined => {
    const found = block.type === 'paragraph' ? LABEL.exec(source(block)) : null;
    return found ? source(block).slice(0, found.index + found[0].length) : undefined;
  };
  const namesCriteria = (block: RootContent): boolean => isTitle(text, block) && TITLE.test(source(block));
  const title = blocks.find((block) => namesCriteria(block) || labelOf(block));
  if (!title) return [];
  const rest = blocks.slice(blocks.indexOf(title) + 1);
  const [first] = rest;
  const hasParts = first !== undefined && isTitle(text, first);
  const end = rest.findIndex((block, i) => {
    if (!isTitle(text, block) || namesCriteria(block)) return false;
    if (OTHER_TOPIC.test(source(block))) return true;
    if (block.type === 'heading') return title.type !== 'heading' || block.depth <= title.depth;
    const next = rest[i + 1];
    return i > 0 && !hasParts && !(SCENARIO.test(source(block)) && next && /\bthen\b/i.test(source(next)));
  });
  const section = (end < 0 ? rest : rest.slice(0, end)).filter((block) => !isTitle(text, block));
  const afterLabel = isTitle(text, title) ? '' : source(title).slice(labelOf(title)?.length);
  const prose = [afterLabel, ...section.filter(({ type }) => type === 'paragraph').map(source)];
  const items = section.flatMap((block) => {
    if (block.type === 'list') return listed(block.children.map((item) => itemText(text, item)));
    if (block.type === 'table')
      return block.children.slice(1).map((row) => source(row).replace(/^\s*\|\s*(\d+\s*\|\s*)?|\s*\|\s*$/g, ''));
    return block.type === 'code' ? fencedCriteria(block) : [];
  });
  return [[...scenariosIn(prose.join('\n')), ...items], prose.flatMap((paragraph) => paragraph.split('\n'))];
}

function isTitle(text: string, block: RootContent): boolean {
  return (
    block.type === 'heading' ||
    (block.type === 'paragraph' && /^(\*\*[^*]+\*\*:?|.{1,60}:\**)$/.test(sourceOf(text, block)))
  );
}

/** One scenario may be written with a bullet for each of its steps. */
function listed(items: string[]): string[] {
  const areSteps = items.every((item) => STEP.test(item)) && items.some((item) => /^[*_]*then\b/i.test(item));
  const scenarios = areSteps ? scenariosIn(items.join('\n')) : [];
  return scenarios.length > 0 ? scenarios : items;
}

/** A form can put a field in a fence. */
function fencedCriteria({ value, lang }: Code): string[] {
  const isProse = ['markdown', 'md', 'text'].includes(lang ?? 'text');
  const bullets = isProse ? (value.match(/(?<=^[-*] (?:\[[ xX]\] )?)(?!\[[ xX]\]).+/gm) ?? []) : [];
  const scenarios = scenariosIn(value);
  return scenarios.length > 0 ? scenarios : bullets;
}

/** Each Given, When and Then, on one line. */
function scenariosIn(text: string): string[] {
  const found: { lines: string[]; hasThen: boolean }[] = [];
  for (const line of text.split('\n').map((one) => one.trim())) {
    const step = STEP.exec(line)?.[1]?.toLowerCase();
    const open = found.at(-1);
    const starts = SCENARIO.test(line) || ((step === 'given' || step === 'when') && (open?.hasThen ?? true));
    if (starts) found.push({ lines: [line], hasThen: false });
    else if (open && (step || line.startsWith('|'))) {
      open.lines.push(line);
      open.hasThen ||= step === 'then';
    }
  }
  return found.filter(({ hasThen }) => hasThen).map(({ lines }) => lines.join(' '));
}

function taskList(text: string, blocks: readonly RootContent[]): string[] {
  const boxesIn = (list: List): ListItem[] =>
    list.children.flatMap((item) =>
      typeof item.checked === 'boolean'
        ? item
        : item.children.flatMap((child) => (child.type === 'list' ? boxesIn(child) : [])),
    );
  const isBugForm = blocks.filter((block) => isTitle(text, block) && BUG_FORM.test(sourceOf(text, block))).length > 1;
  let title = '';
  return blocks.flatMap((block) => {
    if (isTitle(text, block)) title = sourceOf(text, block);
    if (block.type !== 'list' || REPORTERS_SECTION.test(title)) return [];
    const boxes = boxesIn(block).map((item) => itemText(text, item));
    // Under a form's other headings, boxes are choices. The work may still be listed where the reporter says what is wanted.
    if (isBugForm && !WANTED.test(title)) return [];
    const own = boxes.filter((box) => !REPORTERS_BOX.test(box));
    // A form's other boxes stand in the same list as those that give it away.
    return own.length * 2 <= boxes.length && boxes.length > 2 ? [] : own.filter((box) => !ONLY_AN_ISSUE.test(box));
  });
}

function itemText(text: string, item: ListItem): string {
  return sourceOf(text, item)
    .replace(/^\S+\s+(\[[ xX]\]\s+)?/, '')
    .replace(/\s*\n\s*/g, ' ');
}
