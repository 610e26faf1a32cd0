import { priorityNamed } from '../words.ts';

// What the words of a task or a heading say besides the work.

const ID = String.raw`T\d+(?:\.\d+)*[a-z]?|[A-Za-z][A-Za-z\d]{0,11}-\d+(?:[.-]\d+)*[a-z]?|US\d+|\d+(?:\.\d+)+[a-z]?`;
const LEADING_ID = new RegExp(String.raw`^(?:(?:[Tt]ask|[Ss]tory) )?\[?(${ID})\]?(?:[:.)]|\s[-–—])?\s+(?=\S)`);
const PARALLEL = /^((?:\[[^\]]{1,20}\] ?)*)\[P\]:? */;
const NEEDS = /\b(?:depends on|dependencies|depends|blocked by|requires|after)\b[*_: ]*/gi;
/** A heading or a caption with a list under it. */
const NEEDS_LIST = /^[#*_ \t-]{0,20}(?:depends on|dependencies|blocked by|requires)[*_: ]*\n+(?:[ \t]*[-*+] .*\n?)+/gim;
const NEEDED = new RegExp(
  String.raw`(?:[ ,&+*\x60]|and\b|tasks?\b){0,12}(${ID})\b(?: ?(?:[-–]|\.\.|to|through) ?(${ID})\b)?`,
  'y',
);

const LEVEL = 'critical|urgent|highest|high|medium|low|lowest';
const STATED = /\bpriority\b[*_]*(?::[*_ ]*([\p{L}\d]+)|\s(\d)\b)/iu;
const IN_HEADING = new RegExp(
  String.raw`\b(P\d)\b(?![-.]\d)|\b(${LEVEL})[ -]priority\b|^[^\p{L}]*(${LEVEL}|(?:must|should|could|nice to)[ -]have)[^\p{L}]*$`,
  'iu',
);
const IN_TASK = new RegExp(String.raw`[[(](P\d|${LEVEL})(?: priority)?[\])]|^(P\d)[:\s]`, 'i');

export interface Label {
  /** Such as `T012`, `US-1` or `2.3`. */
  id: string | undefined;
  /** It has spec-kit's `[P]`. */
  isParallel: boolean;
  title: string;
}

export function readLabel(label: string): Label {
  const plain = label.replace(/^(\*\*|__)(.+?)\1(?!\w)/, '$2');
  const [prefix = '', id] = LEADING_ID.exec(plain) ?? [];
  const rest = plain.slice(prefix.length);
  return { id, isParallel: PARALLEL.test(rest), title: rest.replace(PARALLEL, '$1').trim() || plain };
}

/** The ids after "depends on" and the like, or listed under it. A range has both its ends. */
export function neededIn(source: string): { from: string; to: string }[] {
  const text = source.replace(NEEDS_LIST, (list) => list.replace(/^[ \t]*[-*+] /gm, 'depends on '));
  const found: { from: string; to: string }[] = [];
  for (const { index, 0: phrase } of text.matchAll(NEEDS)) {
    if (/(?:\bnot|n[’']t|\bno)\s+$/i.test(text.slice(Math.max(0, index - 8), index))) continue;
    NEEDED.lastIndex = index + phrase.length;
    for (let match = NEEDED.exec(text); match; match = NEEDED.exec(text)) {
      const [, from = '', to = from] = match;
      found.push({ from, to });
    }
  }
  return found;
}

/** The word that gives a heading or a task its priority, and the number that it stands for, if any. */
export function priorityIn(
  text: string,
  place: 'heading' | 'task',
): { word: string; rank: number | undefined } | undefined {
  const match = STATED.exec(text) ?? (place === 'heading' ? IN_HEADING : IN_TASK).exec(text);
  const word = match?.slice(1).find(Boolean);
  return word === undefined ? undefined : { word, rank: priorityNamed(word) };
}
