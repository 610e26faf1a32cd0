const FONT_SIZE = 13;
const LINE_HEIGHT = 18;
const MARGIN = 18;
/** Monospace fonts differ, and none is wider than this. */
const CHARACTER_WIDTH = FONT_SIZE * 0.61;
const COLOURS = { plain: '#c9d1d9', heading: '#ffffff', hat: '#79c0ff', good: '#7ee787', bad: '#ff7b72' };

/** The lines that tell the story, and how each is drawn. None holds a path or an address. */
const SHOWN = [
  [/^── (?!Issue|The diff|.*workflow_dispatch)/, 'heading'],
  [/^ +Iteration \d/, 'hat'],
  [/^ +│ Gate \w+ failed|^ +│ → review.changes_requested/, 'bad'],
  [/^ +│ Gate .* passed|^ +│ → review.approved|^ +✓ |: ready for review$/, 'good'],
  [/^The agent is scripted|^ +│ (→ .*committed|src\/|Gate .* failed)|^ +(Story #|ok \d)/, 'plain'],
];

/** An abridgement of what `npm run demo` printed, in its own words. */
function excerptOf(log) {
  const story = log.replace(/^── Issue #[\s\S]*?(?=^── )|^ +<details><summary>What changed[\s\S]*/gm, '');
  const lines = story.split('\n').flatMap((text) => {
    const style = SHOWN.find(([pattern]) => pattern.test(text))?.[1];
    return style ? [{ text, style }] : [];
  });
  return lines.filter(({ text }, i) => text !== lines[i - 1]?.text);
}

export function pictureOf(log) {
  const lines = [{ text: '$ npm run demo', style: 'heading' }, ...excerptOf(log)];
  const width = Math.ceil(Math.max(...lines.map(({ text }) => text.length)) * CHARACTER_WIDTH) + 2 * MARGIN;
  const height = lines.length * LINE_HEIGHT + 2 * MARGIN;
  const rows = lines.map(({ text, style }, i) => {
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const weight = style === 'heading' ? ' font-weight="bold"' : '';
    const y = MARGIN + i * LINE_HEIGHT + FONT_SIZE;
    return `<text x="${MARGIN}" y="${y}" fill="${COLOURS[style]}"${weight} xml:space="preserve">${escaped}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="${FONT_SIZE}">
<title>The demo's output, abridged</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${rows.join('\n')}
</svg>
`;
}
