import { stripVTControlCharacters } from 'node:util';
import type { Reader } from '../backend.ts';
import { end } from './json-stream.ts';
import { Draft } from './message-buffer.ts';

/** Reads a program whose standard output is its words, and whose exit code is its verdict. */
export function plainText(prompt: string, tidy: (text: string) => string = (text) => text): Reader {
  const draft = new Draft();
  // An echo of the prompt is not the agent speaking.
  const echo = stripVTControlCharacters(prompt).replaceAll('\r\n', '\n').trim();
  return {
    read(line) {
      draft.add(`${line}\n`);
      return [];
    },
    flush: ({ code }) => [
      ...draft.take((text) => tidy(stripVTControlCharacters(text).replaceAll(echo, ''))),
      ...(code === 0 ? [end()] : []),
    ],
  };
}
