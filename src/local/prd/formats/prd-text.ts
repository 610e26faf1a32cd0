import { stripVTControlCharacters } from 'node:util';
import { decode, type Source } from '../../../config/parse/source.ts';
import { ConfigError, type Problem } from '../../../config/problem.ts';

const MAX_NOTICES = 10;
export const MAX_DEPTH = 32;
export const TOO_DEEP = `The file is nested deeper than the limit of ${MAX_DEPTH} levels.`;
const MAX_STORIES = 5000;

export interface Place {
  offset: number;
}

/** A file that has no stories at all, and so may be something other than a backlog. */
export class NoStoriesError extends ConfigError {}

/** The text of a PRD file, and what its reader has to say about places in it. */
export class PrdText {
  readonly path: string;
  readonly text: string;
  /** What was not understood, and does not keep the rest from being used. */
  readonly notices: Problem[] = [];

  /** Throws a ConfigError. */
  constructor(source: Source, maxBytes: number) {
    this.path = source.path;
    this.text = decode(source, maxBytes);
    if (this.text.trim() === '') throw new NoStoriesError(this.#problem({ offset: 0 }, 'The file is empty.'));
  }

  refuse(place: Place, message: string): never {
    throw new ConfigError(this.#problem(place, message));
  }

  refuseRepeatedId(place: Place, id: string): never {
    return this.refuse(place, `An earlier story has the id "${id}" too. Give each its own.`);
  }

  /** Each message is kept once, at its first place. */
  notice(place: Place, message: string): void {
    if (this.notices.length < MAX_NOTICES && !this.notices.some((earlier) => earlier.message === message))
      this.notices.push(this.#problem(place, message));
  }

  /** Refuses too many stories, and none. `expected` says what a story looks like. */
  checkCount(count: number, place: Place, expected = ''): void {
    if (count === 0) throw new NoStoriesError(this.#problem(place, `The PRD has no stories. ${expected}`.trim()));
    if (count > MAX_STORIES) this.refuse(place, `The PRD has ${count} stories, and the limit is ${MAX_STORIES}.`);
  }

  /** A part of the file as it is spelt. */
  raw({ offset, length }: Place & { length: number }): string {
    return this.text.slice(offset, offset + length);
  }

  #problem({ offset }: Place, message: string): Problem {
    return { file: this.path, line: this.text.slice(0, offset).split(/\r\n|\r|\n/).length, message };
  }
}

/** A criterion without the bullet and the box that it was typed with. */
export function withoutBullet(line: string): string {
  return line.replace(/^[-*•] +(\[.\] +)?/, '');
}

/** Without the colour codes and control characters that come with pasted text, which would reach commit subjects. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, '')
    .trim();
}
