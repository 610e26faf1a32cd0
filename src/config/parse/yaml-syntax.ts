import {
  Document,
  isAlias,
  isMap,
  isScalar,
  LineCounter,
  type ParseOptions,
  parseAllDocuments,
  type SchemaOptions,
  visit,
} from 'yaml';
import { errorMessage } from '../../text/strings.ts';
import { ConfigError } from '../problem.ts';
import { decode, type Source } from './source.ts';

export const MAX_DEPTH = 20;
const MAX_ALIASES = 100;
const MAX_KEYS = 2000;
export const TOO_DEEP = `Values are nested deeper than the limit of ${MAX_DEPTH} levels.`;
/** The parser recurses, so text that matches this is refused before it starts. */
export const RUNAWAY_NESTING = /(?:[[{]\s*){100}|(?:- ){100}/;
const TOO_MANY_ALIASES = `YAML aliases expand past the limit of ${MAX_ALIASES}.`;

/** Parses one YAML document within the limits. Throws a ConfigError. */
export function parseYaml(source: Source): { document: Document; lines: LineCounter; value: unknown } {
  const text = unpasted(decode(source).replace(/\r\n?/g, '\n'));
  const lines = new LineCounter();
  if (RUNAWAY_NESTING.test(text)) throw new ConfigError({ file: source.path, message: TOO_DEEP });
  const refuse = (offset: number | undefined, message: string): never => {
    throw new ConfigError({ file: source.path, line: lines.linePos(offset ?? 0).line, message });
  };
  const document = onlyDocument(text, { lineCounter: lines, merge: true }, refuse, TOO_DEEP) ?? new Document();
  checkNodes(document, refuse);
  return { document, lines, value: toValue(document, source) };
}

/** Undefined when the text holds no value. The caller checks for repeated keys: the parser's own check takes quadratic time. */
export function onlyDocument(
  text: string,
  options: ParseOptions & SchemaOptions,
  refuse: (offset: number, message: string) => never,
  tooDeep: string,
): Document.Parsed | undefined {
  const all = parseAllDocuments(text, { ...options, prettyErrors: false, uniqueKeys: false });
  const [error] = all.flatMap(({ errors }) => errors);
  if (error) refuse(error.pos[0], error.code === 'RESOURCE_EXHAUSTION' ? tooDeep : `Not valid YAML: ${error.message}`);
  const [first, second] = all.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second) refuse(second.range[0], 'The file holds more than one YAML document. Remove this "---".');
  return first;
}

/** Undoes what copying from a web page adds: a code fence around it all, and no-break spaces where YAML needs plain ones. */
function unpasted(text: string): string {
  const isFenced = /^```\w*\n/.test(text) && text.trimEnd().endsWith('\n```');
  // Line numbers stay as they are.
  const inner = isFenced ? text.trimEnd().slice(text.indexOf('\n'), -3) : text;
  return inner.replace(/^[ \u00A0-]*(?:\w[\w.-]*:[ \u00A0]+)?/gm, (lead) => lead.replaceAll('\u00A0', ' '));
}

function checkNodes(document: Document, refuse: (offset: number | undefined, message: string) => never): void {
  const anchors = new Set<string | undefined>();
  let keys = 0;
  let aliases = 0;
  visit(document, {
    Node(_, node, path) {
      const offset = node.range?.[0];
      // A level of a mapping is two steps of the path: the mapping, and the pair.
      if (path.length > 2 * MAX_DEPTH + 1) refuse(offset, TOO_DEEP);
      if (isAlias(node)) {
        if (++aliases > MAX_ALIASES) refuse(offset, TOO_MANY_ALIASES);
        if (!anchors.has(node.source))
          refuse(offset, `No anchor has this name. If it is text, put "*${node.source}" in quotes.`);
      } else anchors.add(node.anchor);
      if (!isMap(node)) return;
      keys += node.items.length;
      if (keys > MAX_KEYS) refuse(offset, `The file has more than the limit of ${MAX_KEYS} keys.`);
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key) || typeof key.value === 'symbol') continue;
        if (seen.has(String(key.value))) refuse(key.range?.[0], `${key.value}: This key is given twice.`);
        seen.add(String(key.value));
      }
    },
  });
}

function toValue(document: Document, source: Source): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    const cause = errorMessage(error);
    const message = /alias count/i.test(cause) ? TOO_MANY_ALIASES : cause;
    throw new ConfigError({ file: source.path, message });
  }
}
