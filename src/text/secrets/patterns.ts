import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Span } from './encodings.ts';

// Finding secrets that nobody has named, by their shape.
//
// Secretlint's rules are called directly. Its own runner is asynchronous, which a log line cannot wait for, and keeps a
// profile of every call for the life of the process.

type Rule = (typeof rules)[number];
type Context = Parameters<Rule['create']>[0];
type Source = Parameters<NonNullable<ReturnType<Rule['create']>['file']>>[0];

/**
 * The preset's one filter obeys `secretlint-disable` comments, which an agent could write. Its Google rule reads the
 * named file from the disk, and finds no key in text that the rule for private keys does not.
 */
const SCANNERS = rules.filter(({ meta }) => !/-(filter-comments|gcp)$/.test(meta.id));

/** What the preset lacks. */
const MORE = [
  /\bghs_\d+_[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/g,
  /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{80,}/g,
  /\bAIza[\w-]{35}(?![\w-])/g,
  /\b[rs]k_live_[A-Za-z0-9]{24,}/g,
  /\bglpat-[\w-]{20,}/g,
  /\b(?:AKIA|ASIA)(?![A-Z0-9]{9}EXAMPLE)[A-Z0-9]{16}\b/g,
  /(?<=-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:\s|\\[rn]){1,20})[A-Za-z0-9+/]{60}(?:[A-Za-z0-9+/=\r\n]|\\[rn]){0,10000}/g,
];
const LOGIN = /^[\w+:]+:\/\/[^:/]*:([^@]+)@([\w.-]*)/d;
/** A password for one of these opens nothing that a reader could reach: a container's name, or a reserved one. */
const PRIVATE_HOST =
  /^[^.]*$|^(127\.|0\.0\.0\.0$)|(^|\.)(example\.(com|org|net)|example|test|invalid|localhost|docker\.internal)$/i;
const PLACEHOLDER =
  /^(<.*>|\[.*\]|\*+|x+|\.{3}|(my|your|db)?[_-]?(pass(word|wd)?|pwd|secret|token)\d{0,3}|change_?me)$/i;

/** Some rules apply only to files of certain names, such as `.npmrc`. */
export function findPatterns(content: string, filePath = 'text'): Span[] {
  const spans = MORE.flatMap((pattern) =>
    [...content.matchAll(pattern)].map(({ index, 0: found }): Span => [index, index + found.length]),
  );
  const context: Context = {
    sharedOptions: {},
    createTranslator: () => (id, data) => ({ message: '', messageId: String(id), data }),
    ignore: () => undefined,
    report({ message, range: [start, end] }) {
      // Some rules give the secret's length, and the place where its name starts.
      const value = Object.values(message.data ?? {}).find((item) => String(item).length === end - start);
      const at = value === undefined ? start : Math.max(start, content.indexOf(String(value), start));
      const login = LOGIN.exec(content.slice(at, at + end - start));
      const [from, to] = login?.indices?.[1] ?? [0, end - start];
      const harmless = login && (PLACEHOLDER.test(login[1] ?? '') || PRIVATE_HOST.test(login[2] ?? ''));
      if (!harmless) spans.push([at + from, at + to]);
    },
  };
  const source = sourceOf(content, filePath);
  for (const rule of SCANNERS) rule.create(context, {}).file?.(source);
  return spans;
}

function sourceOf(content: string, filePath: string): Source {
  const unused = (): never => {
    throw new Error('A secretlint rule asked for line numbers, which Ralph does not keep.');
  };
  return {
    content,
    filePath,
    ext: '',
    contentType: 'text',
    hasBOM: false,
    physicalFilePath: undefined,
    getFilePath: () => filePath,
    getPhysicalFilePath: () => undefined,
    rangeToLocation: unused,
    locationToRange: unused,
    positionToIndex: unused,
    indexToPosition: unused,
  };
}
