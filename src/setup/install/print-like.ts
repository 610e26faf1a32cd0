import { type Document, parseDocument } from 'yaml';

type Printer = (document: Document) => string;

/**
 * Prints an edited document in the layout of the text that it came from: with whichever printer changes least of that
 * text. `preferred` wins a tie, and is the one that wrote the text if Ralph did.
 */
export function printLike(original: string, edited: Document, preferred: Printer): string {
  const lineEnd = original.includes('\r\n') ? '\r\n' : '\n';
  const singleQuote = /[:-] '/.test(original);
  const plain = [2, 4].flatMap((indent) =>
    [true, false].flatMap((indentSeq) =>
      [false, true].map((flowCollectionPadding): Printer => {
        const options = { indent, indentSeq, flowCollectionPadding, singleQuote: singleQuote || null, lineWidth: 0 };
        return (document) => document.toString(options).replace(/\r?\n/g, lineEnd);
      }),
    ),
  );
  const lines = original.split('\n');
  const linesLost = (print: Printer): number => {
    const printed = new Set(print(parseDocument(original)).split('\n'));
    return lines.filter((line) => !printed.has(line)).length;
  };
  const best = plain.reduce((least, print) => (linesLost(print) < linesLost(least) ? print : least), preferred);
  return best(edited);
}
