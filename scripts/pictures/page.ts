import { parseMarkdown } from '../../src/text/markdown/parse.ts';
import { escapeXml, FONT_SIZE, lineAt, split, widthOf, wordsOf, wrap } from './text.ts';

const MARGIN = 18;
const GAP = 9;
const PADDING = 7;
const SMALL = 12;
const LARGE = 18;
const STYLE = `
svg { --page: #fff; --ink: #1f2328; --muted: #59636e; --rule: #d1d9e0; --link: #0969da }
@media (prefers-color-scheme: dark) { svg { --page: #0d1117; --ink: #f0f6fc; --muted: #9198a1; --rule: #3d444d; --link: #4493f8 } }
text { fill: var(--ink); font-family: -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif }
rect { fill: var(--page); stroke: var(--rule) }
.bar { fill: var(--rule) } .muted { fill: var(--muted) } .link { fill: var(--link) }
.bold { font-weight: 600 } .italic { font-style: italic }
.code { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 92% }
`;

/** An issue or a pull request as SVG, much as GitHub draws it. Only the `<details>` that `unfold` matches are open. */
export function drawPage({ title, number, body }, { width, height, unfold }) {
  const inner = width - 2 * MARGIN;
  const shapes = [];
  let y = MARGIN;

  /** Returns the height that the words took. */
  function write(words, x, top, room, size) {
    const lineHeight = Math.round(size * 1.4);
    const lines = wrap(words, room, size);
    shapes.push(...lines.map((line, i) => lineAt(x, top + size + i * lineHeight, line, size)));
    return lines.length * lineHeight;
  }

  function paragraph(words, { indent = 0, size = FONT_SIZE } = {}) {
    y += write(words, MARGIN + indent, y, inner - indent, size) + GAP;
  }

  function table(rows) {
    const cells = rows.map((row, i) => row.children.map((cell) => wordsOf(cell.children, i === 0 ? ['bold'] : [])));
    const widths = columnWidths(cells, inner);
    for (const row of cells) {
      const below = shapes.length;
      const lefts = widths.map((_, column) => MARGIN + sum(widths.slice(0, column)));
      const heights = row.map((words, i) => write(words, lefts[i] + PADDING, y + 4, widths[i] - 2 * PADDING, SMALL));
      const rowHeight = Math.max(...heights) + 8;
      const boxes = widths.map((cell, i) => `<rect x="${lefts[i]}" y="${y}" width="${cell}" height="${rowHeight}"/>`);
      shapes.splice(below, 0, ...boxes);
      y += rowHeight;
    }
    y += GAP;
  }

  function block(node) {
    switch (node.type) {
      case 'heading':
        return paragraph(wordsOf(node.children, ['bold']), { size: LARGE - 2 });
      case 'paragraph':
        return paragraph(wordsOf(node.children), { size: node.children[0].value === '<sub>' ? SMALL : FONT_SIZE });
      case 'table':
        return table(node.children);
      case 'list':
        for (const item of node.children) paragraph([...split('• ', []), ...wordsOf(item.children)], { indent: 12 });
        return;
      case 'blockquote': {
        const top = y;
        paragraph(wordsOf(node.children, ['muted']), { indent: 14 });
        return shapes.push(`<rect class="bar" x="${MARGIN}" y="${top}" width="3" height="${y - top - GAP}"/>`);
      }
      default:
        throw new Error(`A picture cannot show Markdown of the type "${node.type}". Add it to drawPage.`);
    }
  }

  paragraph([...split(title, ['bold']), { text: ` #${number}`, classes: ['muted'] }], { size: LARGE });
  shapes.push(`<rect x="${MARGIN}" y="${y}" width="${inner}" height="0.1"/>`);
  y += GAP;
  // Whether each `<details>` around the current node is open.
  const folds = [];
  for (const node of parseMarkdown(body).children) {
    const isShown = folds.every(Boolean);
    const summary = node.type === 'html' && /<summary>(.*)<\/summary>/.exec(node.value)?.[1];
    if (summary) {
      folds.push(unfold?.test(summary) ?? false);
      if (isShown) paragraph(split(`${folds.at(-1) ? '▾' : '▸'} ${summary}`, []));
    } else if (node.value === '</details>') folds.pop();
    else if (isShown) block(node);
  }

  const bottom = Math.max(height, y + GAP);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${bottom}" viewBox="0 0 ${width} ${bottom}" role="img">
<title>${escapeXml(title)}</title>
<style>${STYLE}</style>
<rect x="0.5" y="0.5" width="${width - 1}" height="${bottom - 1}" rx="8"/>
${shapes.join('\n')}
</svg>
`;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** As in a browser: each column fits its longest word, and the rest of the room is shared by how much more each could use. */
function columnWidths(cells, room) {
  const widest = (texts) => Math.max(0, ...texts.map((words) => widthOf(words, SMALL))) + 2 * PADDING;
  const columns = cells[0].map((_, i) => cells.map((row) => row[i]));
  const least = columns.map((column) => widest(column.flat().map((word) => [word])));
  const most = columns.map(widest);
  const share = sum(most) <= room ? 1 : (room - sum(least)) / (sum(most) - sum(least));
  return least.map((width, i) => Math.floor(width + (most[i] - width) * share));
}
