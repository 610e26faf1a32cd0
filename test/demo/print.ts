import { styleText } from 'node:util';

export const paint = (style, text) => (process.stdout.isTTY ? styleText(style, text) : text);
export const heading = (text) => console.log(`\n${paint('bold', `── ${text}`)}`);
export const indented = (text) =>
  console.log(
    text
      .replace(/^<!--.*-->\n?/gm, '')
      .trimEnd()
      .replace(/^(?=.)/gm, '   '),
  );

/** The job's log, less the test runner's detail. */
export function showLine(line, run) {
  if (run.workflow.name === 'CI') return /^(not )?ok /.test(line) && indented(line);
  if (/^::(group|warning|error)::/.test(line)) return indented(paint('cyan', line.replace(/^::\w+::/, '')));
  const detail = /^│ (#|…|>(?!>>)|TAP |1\.\.|ok |\[exit|\s+(?!\s|(expected|actual):))/.test(line);
  if (!line.startsWith('::') && !detail) indented(line);
}
