import { type Document, isCollection, isScalar, isSeq, parse, Scalar, visit } from 'yaml';

/** The choices on which formatters differ. */
export interface YamlStyle {
  indent: number;
  singleQuote: boolean;
  crlf: boolean;
  /** A list that is wider is written one item a line. */
  width: number;
  /** Whether the formatter also folds text that is wider. */
  wrapsText: boolean;
  /** Whether yamllint checks the repository. No layout meets every one of its settings. */
  yamllint: boolean;
}

const YAMLLINT_OFF = '# yamllint disable-file\n';

/** Writes YAML that formatters leave alone: with few quotes, no folded lines, and the rest in the repository's style. */
export function printYaml(document: Document, style: YamlStyle): string {
  visit(document, {
    Map(_, map) {
      if (map.items.length > 0) map.flow = false;
    },
    Pair(_, { key, value }, path) {
      // The path holds the document, and a collection and a pair or list for each level.
      const lead = Math.ceil(path.length / 2) * style.indent + String(key).length + 2;
      if (isScalar(value)) styleValue(key, value, scalarType(value, style, style.width - lead));
      else if (isSeq(value) && lead + value.items.join(', ').length + 2 > style.width) value.flow = false;
    },
    Scalar(key, scalar) {
      if (typeof key !== 'number') return;
      const type = scalarType(scalar, style, Infinity);
      // Formatters indent a block in a list differently from one another.
      const quotes = String(scalar.value).includes('"') ? Scalar.QUOTE_SINGLE : Scalar.QUOTE_DOUBLE;
      scalar.type = type === Scalar.BLOCK_LITERAL && !String(scalar.value).includes('\n') ? quotes : type;
    },
  });
  const { indent, singleQuote } = style;
  const text = document.toString({ indent, singleQuote, lineWidth: 0, flowCollectionPadding: false, nullStr: '' });
  // A document of comments alone is printed with an empty line for its value.
  const tidy = isCollection(document.contents) ? text : text.replace(/\n{3,}/g, '\n\n').replace(/\n+$/, '\n');
  const whole = style.yamllint && !tidy.startsWith(YAMLLINT_OFF) ? YAMLLINT_OFF + tidy : tidy;
  return style.crlf ? whole.replaceAll('\n', '\r\n') : whole;
}

/** A comment cannot stay beside a block. */
function styleValue(key: unknown, value: Scalar, type: Scalar.Type): void {
  value.type = type;
  if (type !== Scalar.BLOCK_LITERAL || !value.comment || !isScalar(key)) return;
  key.commentBefore = [key.commentBefore, value.comment].filter(Boolean).join('\n');
  value.comment = null;
}

/** Formatters disagree on how to quote text that holds quotes, and none touches a literal block. */
function scalarType({ value, type }: Scalar, style: YamlStyle, room: number): Scalar.Type {
  if (typeof value !== 'string') return Scalar.PLAIN;
  if (value.includes('\n') || (style.wrapsText && value.includes(' ') && value.length > room))
    return Scalar.BLOCK_LITERAL;
  if (/['"\\]/.test(value)) return isPlain(value) ? Scalar.PLAIN : Scalar.BLOCK_LITERAL;
  // The printer adds quotes where a plain value would mean something else.
  return type === (style.singleQuote ? Scalar.QUOTE_SINGLE : Scalar.QUOTE_DOUBLE) ? type : Scalar.PLAIN;
}

function isPlain(value: string): boolean {
  try {
    return parse(`key: ${value}`, { logLevel: 'error' }).key === value;
  } catch {
    return false;
  }
}
