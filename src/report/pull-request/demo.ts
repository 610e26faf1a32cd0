import type { StoredImage } from '../../loop/observed.ts';
import { type DemoRun, type Evidence, KEPT } from '../../story/record/evidence.ts';
import { code, codeBlock, folded, inline, paragraphs, table } from '../../text/markdown/escape.ts';
import { formatList } from '../../text/strings.ts';

/** Longer output is folded. */
const LINES_OPEN = 12;

/** What `evidence.demo` showed on the base and on the work, side by side. `url` is the repository's. */
export function demoSection({ demo }: Evidence, url: string, share: number): string | undefined {
  if (!demo) return undefined;
  const sides = [demo.before, demo.after];
  const names = [...new Set(sides.flatMap(({ images }) => images.map(({ name }) => name)))];
  const rows = names.map((name) =>
    sides.map(({ images }) => {
      const image = images.find((other) => other.name === name);
      return image ? `${picture(image, url)}<br>${inline(name)}` : 'none';
    }),
  );
  const cells = sides.map((side) => `<td valign="top">\n\n${outputOf(side, share)}\n\n</td>`);
  const output = `<table>\n<tr><th>Before</th><th>After</th></tr>\n<tr>${cells.join('')}</tr>\n</table>`;
  const isEmpty = sides.every(({ output, problem, refused }) => output + problem + refused.join() === '');
  const wentWell = sides.every(({ problem, refused }) => problem === '' && refused.length === 0);
  const isLong = sides.some(({ output }) => output.split('\n').length > LINES_OPEN);
  return paragraphs(
    `**Before and after:** Ralph ran ${code(demo.command)} on the base and on this work.`,
    rows.length > 0 && table(['Before', 'After'], rows),
    !(isEmpty && rows.length > 0) && (isLong || (rows.length > 0 && wentWell) ? folded('Output', output) : output),
  );
}

function outputOf({ output, problem, refused }: DemoRun, share: number): string {
  return paragraphs(
    output === '' ? 'No output.' : codeBlock(output, KEPT.output * share),
    problem !== '' && `⚠ ${inline(problem)}`,
    refused.length > 0 && `Not shown: ${formatList(refused, 5, inline)}.`,
  );
}

export function screenshotsSection({ screenshots }: Evidence, url: string): string | undefined {
  if (screenshots.length === 0) return undefined;
  const shown = screenshots.map(
    (image) =>
      `${inline(image.name)}, from ${inline(image.hat)} in iteration ${image.iteration}:\n\n${picture(image, url)}`,
  );
  return folded('Screenshots', paragraphs('These are **the agent’s claims**. Ralph did not take them.', ...shown));
}

/** Inside a link, which still leads to the image where GitHub does not draw it. */
function picture({ name, commit, path }: StoredImage, url: string): string {
  const page = `${url}/blob/${commit}/${path}`;
  return `[![${inline(name)}](${page}?raw=true)](${page})`;
}
