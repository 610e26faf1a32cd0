/** A table as Biome formats one, so that writing the manual and formatting it agree. */
export function alignedTable(header, rows) {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length), 3));
  const rule = widths.map((width) => '-'.repeat(width));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [header, rule, ...rows].map(line).join('\n');
}
