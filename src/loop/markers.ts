import { stripVTControlCharacters } from 'node:util';

export interface Published {
  topic: string;
  payload: string;
  /** Events that share a wave id were sent together. */
  wave?: string | undefined;
}

/** What an agent said in its own voice. */
export interface Words {
  events: Published[];
  /** The last line of the last message, undecorated; empty when that line is quoted or code. */
  lastLine: string;
  /** All that it wrote from the message with its last event on, or else in its last message, without the markers. */
  text: string;
}

interface Line {
  text: string;
  /** False inside a code fence or a quotation. */
  own: boolean;
}

const FENCE = /^\s*(?:[-*+] +|\d+[.)] +)?(`{3,}|~{3,})(.*)$/;
const MARKER = /^ {0,3}(?:#{1,6} )?[*_`]{0,6}>>> ?[*_`]{0,6}EVENT[*_`]{0,6}:[*_` \t]{0,12}([\w.:/-]{1,200})(.*)$/i;
const MARKER_END = /^[*_`<]*(?:[ \t]*<<+[*_`]*|[ \t*_`]+$)?/;
const TAG_OPEN = /<event\s[^<>]{0,400}?\btopic\s*=\s*(["'])([^"'<>\s]{1,200})\1[^<>]{0,400}>/i;
const TAG_CLOSE = /<\/event\s*>/i;
const DECORATION = '*_`# \t';

/** Reads the events and the closing line from an agent's messages, oldest first. */
export function readWords(messages: readonly string[]): Words {
  const read = messages.filter((message) => message.trim() !== '').map(readMessage);
  const texts = read.map(({ text }) => text);
  const closing = texts
    .slice(read.findLastIndex(({ events }) => events.length > 0))
    .join('\n\n')
    .trim();
  return {
    events: read.flatMap((words) => words.events),
    lastLine: read.at(-1)?.lastLine ?? '',
    // A marker that is a message by itself belongs to the message before.
    text: closing || (texts.findLast(Boolean) ?? ''),
  };
}

function readMessage(message: string): Words {
  const lines = classify(stripVTControlCharacters(message).split(/\r\n|\r|\n/));
  const lastClose = lines.findLastIndex((line) => line.own && TAG_CLOSE.test(line.text));
  const found: { topic: string; lines: string[] }[] = [];
  const kept: string[] = [];
  let following: string[] | undefined;
  let lastLine = '';

  for (let i = 0; i < lines.length; i++) {
    const line = lines[i];
    if (!line) continue;
    const marker = line.own ? MARKER.exec(line.text) : null;
    const tag = line.own && !marker && i <= lastClose ? readTag(lines, i) : undefined;
    if (marker) {
      following = [(marker[2] ?? '').replace(MARKER_END, '')];
      kept.push(following.join().trim());
      found.push({ topic: trimEnd(marker[1] ?? '', '._:'), lines: following });
      lastLine = '';
    } else if (tag) {
      following = undefined;
      lastLine = '';
      found.push({ topic: tag.topic, lines: [tag.payload] });
      kept.push(trimStart(tag.before, DECORATION), tag.payload.trim());
      i = tag.line;
      lines[i] = { text: tag.rest, own: true };
      if (tag.rest !== '') i--;
    } else {
      following?.push(line.text);
      kept.push(line.text);
      if (line.text.trim() !== '') lastLine = line.own ? undecorate(line.text) : '';
    }
  }
  const events = found.map(({ topic, lines }) => ({ topic, payload: lines.join('\n').trim() }));
  return { events, lastLine, text: kept.join('\n').trim() };
}

/** A Markdown parser would read `>>>` as three nested quotations, so fences and quotations are tracked by line. */
function classify(texts: string[]): Line[] {
  let open: string | undefined;
  return texts.map((text) => {
    const [, fence, after = ''] = FENCE.exec(text) ?? [];
    if (open) {
      if (fence?.startsWith(open) && after.trim() === '') open = undefined;
      return { text, own: false };
    }
    if (fence && !(fence.startsWith('`') && after.includes('`'))) {
      open = fence;
      return { text, own: false };
    }
    return { text, own: !/^\s*>/.test(text) || /^ {0,3}>>>(?!\s*>)/.test(text) };
  });
}

function readTag(
  lines: Line[],
  start: number,
): { topic: string; payload: string; line: number; before: string; rest: string } | undefined {
  const first = lines[start]?.text ?? '';
  const open = TAG_OPEN.exec(first);
  if (!open || isMentioned(first.slice(0, open.index))) return undefined;
  const payload: string[] = [];
  for (let line = start; line < lines.length; line++) {
    const text = line === start ? first.slice(open.index + open[0].length) : (lines[line]?.text ?? '');
    const close = line === start || lines[line]?.own ? TAG_CLOSE.exec(text) : null;
    payload.push(close ? text.slice(0, close.index) : text);
    if (!close) continue;
    const rest = trimStart(text.slice(close.index + close[0].length), DECORATION);
    return { topic: open[2] ?? '', payload: payload.join('\n'), line, before: first.slice(0, open.index), rest };
  }
  return undefined;
}

/** Whether the prose before a tag leaves a code span or quotation marks open, so that the tag is only talked about. */
function isMentioned(before: string): boolean {
  if (trimStart(before, DECORATION) === '') return false;
  const odd = (mark: string): boolean => before.split(mark).length % 2 === 0;
  return odd('`') || odd('"') || /['‘“]$/.test(before) || /^\s*>/.test(before);
}

/** A line without its emphasis, heading marks or `<promise>` tags. Empty when it is indented as code. */
export function undecorate(line: string): string {
  if (/^(?: {4}|\t)/.test(line)) return '';
  const bare = (text: string): string => trimEnd(trimStart(text, DECORATION), DECORATION);
  const text = bare(bare(line).replace(/^>>>/, ''));
  return /^<promise>([^<]*)<\/promise>$/i.exec(text)?.[1]?.trim() ?? text;
}

// Loops, because a regular expression anchored at the end takes quadratic time on a long run of these characters.
function trimStart(text: string, characters: string): string {
  let start = 0;
  while (start < text.length && characters.includes(text.charAt(start))) start++;
  return text.slice(start);
}

function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
