/** A word, with the space before it if it has one, and the CSS classes that it is drawn with. */
export type Word = { text: string; classes: string[] };

export const FONT_SIZE = 14;
const CLASSES = { strong: 'bold', emphasis: 'italic', inlineCode: 'code', link: 'link' };

/** The words of inline Markdown nodes. Tags and comments are not drawn. */
export function wordsOf(nodes, inherited = []): Word[] {
  return nodes.flatMap((node) => {
    if (node.type === 'html') return [];
    const classes = CLASSES[node.type] ? [...inherited, CLASSES[node.type]] : inherited;
    return node.children ? wordsOf(node.children, classes) : split(node.value, classes);
  });
}

export function split(text, classes): Word[] {
  return (text.replace(/\s+/g, ' ').match(/ ?\S+| /g) ?? []).map((word) => ({
    text: word,
    classes: /^ ?#\d+$/.test(word) ? [...classes, 'link'] : classes,
  }));
}

/** The reader's font is unknown, so this estimates DejaVu Sans, the widest that is likely. */
export function widthOf(words: Word[], size = FONT_SIZE) {
  const ems = words.flatMap(({ text, classes }) =>
    [...text].map((character) => {
      if (classes.includes('code')) return 0.58;
      return emsOf(character) * (classes.includes('bold') ? 1.14 : 1);
    }),
  );
  return Math.ceil(ems.reduce((sum, em) => sum + em, 0) * size);
}

function emsOf(character) {
  if (/[ ijlft.,:;·’()]/.test(character)) return 0.33;
  return /[mwMW#+−✓]/.test(character) ? 0.88 : 0.61;
}

export function wrap(words: Word[], width, size = FONT_SIZE): Word[][] {
  const lines = [[]];
  for (const word of words) {
    const line = lines.at(-1);
    const isFull = line.length > 0 && word.text.startsWith(' ') && widthOf([...line, word], size) > width;
    if (isFull) lines.push([word]);
    else line.push(word);
  }
  return lines;
}

/** One line as SVG, with its baseline at `y`. */
export function lineAt(x, y, words: Word[], size = FONT_SIZE) {
  const spans = words.map(({ text, classes }) => {
    const escaped = escapeXml(text);
    return classes.length > 0 ? `<tspan class="${classes.join(' ')}">${escaped}</tspan>` : escaped;
  });
  return `<text x="${x}" y="${y}" font-size="${size}">${spans.join('')}</text>`;
}

export const escapeXml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
