import { stripVTControlCharacters } from 'node:util';
import type { Reader } from '../backend.ts';
import { end } from './json-stream.ts';
import { MessageBuffer } from './message-buffer.ts';

/** Reads a program whose standard output is its words, and whose exit code is its verdict. */
export function plainText(prompt: string, tidy: (text: string) => string = (text) => text): Reader {
  const buffer = new MessageBuffer();
  // An echo of the prompt is not the agent speaking.
  const echo = stripVTControlCharacters(prompt).replaceAll('\r\n', '\n').trim();
  return {
    read(line) {
      buffer.add(`${line}\n`);
      return [];
    },
    flush: ({ code }) => [
      ...buffer.take((text) => tidy(stripVTControlCharacters(text).replaceAll(echo, ''))),
      ...(code === 0 ? [end()] : []),
    ],
  };
}
