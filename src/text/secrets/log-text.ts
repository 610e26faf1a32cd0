import { stripVTControlCharacters } from 'node:util';
import { withoutInvisible } from '../invisible.ts';
import type { Secrets } from './redactor.ts';

/**
 * Any text as it may be printed. An Actions runner obeys `::name::` at the start of a line and `##[name]` anywhere in
 * one, and a terminal obeys control characters.
 */
export function logText(text: string, secrets: Secrets): string {
  // Colour codes go first, since one in the middle of a secret would keep it from being found.
  return secrets
    .redact(withoutInvisible(stripVTControlCharacters(text)))
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}
