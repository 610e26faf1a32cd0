import type { Nodes } from 'mdast';
import { descendants, isTooComplex, MAX_BLOCK_MARKS, parseMarkdown } from '../text/markdown/parse.ts';
import { visibleText } from '../text/markdown/visible-text.ts';
import type { Act } from './act.ts';

/** GitHub allows as many blocked-by links. */
export const MAX_BLOCKERS = 50;
/** GitHub nests sub-issues no deeper. */
export const MAX_EPIC_DEPTH = 8;

/** An issue or pull request: `#12` here, or `owner/name#12` elsewhere. */
export type Reference = string;

/** `dropped`: closed as not planned or as a duplicate, or closed without merging. `missing`: Ralph cannot find it. */
export type IssueResolution = 'open' | 'completed' | 'dropped' | 'missing';

export interface Link {
  to: Reference;
  resolution: IssueResolution;
}

/** How GitHub ties an issue to others. */
export interface Links {
  /** Only a parent in the same repository. */
  parent: number | undefined;
  /** Who made it a sub-issue, where that was read. */
  attached: Act | undefined;
  children: Link[];
  blockers: Link[];
}

/** A story with sub-issues. They are the work, and it closes when they have. */
export interface Epic {
  kind: 'epic';
  children: Link[];
}

/** `here` and `repository` are `owner/name`. */
export function referenceTo(number: number, repository = '', here = ''): Reference {
  return `${repository.toLowerCase() === here.toLowerCase() ? '' : repository.toLowerCase()}#${number}`;
}

/** The number of an issue in this repository. */
export function numberOf(reference: Reference): number | undefined {
  return reference.startsWith('#') ? Number(reference.slice(1)) : undefined;
}

/** Those of an epic's blockers that hold its sub-issues too. */
export function inheritedBlockers(blockers: readonly Link[], epic: Links): Link[] {
  return blockers.filter(({ to }) => !epic.children.some((child) => child.to === to));
}

const PHRASE = /\b(?:depends?[ -]on|blocked[ -]by)\b/gi;
const DENIAL = /(?:\bnot|n[’']t|\bno longer|\bnever)\s+$/i;
const REFERENCE = String.raw`(?:([\w.-]+/[\w.-]+)?#|GH-|https?://([^\s/]+)/([\w.-]+/[\w.-]+)/(?:issues|pull)/)([1-9]\d{0,8})\b`;
/** One reference, with whatever may stand between it and the one before. */
const NEXT = new RegExp(
  String.raw`(?:[\s:,;&]|\band\b|\b(?:issues?|PRs?)\b|\([^()\n]{0,100}\)){0,20}${REFERENCE}`,
  'iy',
);
const LEADING_REFERENCES = /^\S{0,200}[#/-]\d+\b(?:(?:[\s,&]|and\b)+\S{0,200}[#/]\d+\b)*/;

/**
 * What "Depends on #12" and "Blocked by #12" name in a body, up to one more than the limit. `url` is the repository's.
 * Code, quotations and struck-out text do not count.
 */
export function mentionedBlockers(body: string, url: string): Reference[] {
  if (body.search(PHRASE) < 0) return [];
  // Such a story is refused, but an epic's sub-issues still wait for what it opens with.
  const readable = isTooComplex(body) ? body.slice(0, MAX_BLOCK_MARKS) : body;
  const prose = proseOf(parseMarkdown(visibleText(readable)));
  const found = new Set<Reference>();
  for (const { index, 0: phrase } of prose.matchAll(PHRASE)) {
    if (DENIAL.test(prose.slice(Math.max(0, index - 12), index))) continue;
    NEXT.lastIndex = index + phrase.length;
    for (let match = NEXT.exec(prose); match && found.size <= MAX_BLOCKERS; match = NEXT.exec(prose)) {
      const reference = referenceIn(match, url);
      if (reference) found.add(reference);
    }
  }
  return [...found];
}

/** The issues and pull requests of this repository that a text names outside code, in order. */
export function mentionedIssues(markdown: string, url: string): number[] {
  if (!/(#|GH-|\/issues\/|\/pull\/)\d/.test(markdown)) return [];
  const prose = descendants(parseMarkdown(markdown)).map((node) => {
    if (node.type === 'link') return node.url;
    return node.type === 'text' ? node.value : '';
  });
  const named = [...prose.join('\n').matchAll(new RegExp(`(?<![\\w&/.-])${REFERENCE}`, 'gi'))];
  const references = named.flatMap((match) => referenceIn(match, url) ?? []);
  return [...new Set(references.flatMap((reference) => numberOf(reference) ?? []))];
}

/** What a match of `REFERENCE` names. Undefined for a link to another server. */
function referenceIn(match: RegExpMatchArray, url: string): Reference | undefined {
  const { host, pathname } = new URL(url);
  const here = pathname.slice(1);
  const [, named, server = host, linked, number] = match;
  return server === host ? referenceTo(Number(number), named ?? linked ?? here, here) : undefined;
}

function proseOf(node: Nodes): string {
  switch (node.type) {
    case 'text':
      return node.value;
    case 'link':
      return /\/(issues|pull)\/\d/.test(node.url) ? node.url.replace(/(\/\d+)[/#?]\D.*$/, '$1') : '.';
    case 'break':
    case 'delete':
      return ' ';
    case 'blockquote':
      return '.';
    case 'listItem': {
      // In a list of blockers, each may be followed by its title.
      const text = node.children.map(proseOf).join('');
      return text.search(PHRASE) < 0 ? `${LEADING_REFERENCES.exec(text)?.[0] ?? text}\n` : text;
    }
    default: {
      const text = 'children' in node ? node.children.map(proseOf).join('') : '.';
      return ['strong', 'emphasis'].includes(node.type) ? text : `${text}\n`;
    }
  }
}
