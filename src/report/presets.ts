import type { PresetSummary } from '../config/presets/list.ts';
import { edgesOf, startingHat } from '../loop/graph.ts';
import type { Hat, Rules } from '../loop/rules.ts';
import { code, inline, mermaidLabel, table } from '../text/markdown/escape.ts';

/** The presets as a Markdown table, for a comment. */
export function presetTable(presets: readonly PresetSummary[]): string {
  const cell = (text: string): string => (text.includes('|') ? inline(text) : code(text));
  const rows = presets.map((preset) => [
    `${cell(preset.name)}${preset.isDefault ? ' (default)' : ''}`,
    inline(about(preset)),
    inline(preset.hats.join(' → ')),
    preset.origin === 'built in' ? preset.origin : cell(preset.path),
  ]);
  return table(['Preset', 'What it does', 'Hats', 'Source'], rows);
}

/** The presets in columns, for a terminal. */
export function presetLines(presets: readonly PresetSummary[]): string[] {
  const label = ({ name, isDefault }: PresetSummary): string => (isDefault ? `${name} (default)` : name);
  const width = Math.max(0, ...presets.map((preset) => label(preset).length));
  return presets.map((preset) => {
    const file = preset.origin === 'built in' || preset.problem ? '' : ` (${preset.path})`;
    return `${label(preset).padEnd(width)}  ${preset.origin.padEnd('built in'.length)}  ${about(preset)}${file}`;
  });
}

function about({ problem, description, hats }: PresetSummary): string {
  return problem === undefined ? description || hats.join(', ') : `Cannot be used: ${problem}`;
}

/** The hat graph as the source of a Mermaid flowchart. A dotted arrow is a hat's default event. */
export function mermaidGraph(rules: Rules): string {
  const edges = edgesOf(rules);
  // Keys are the user's words, and Mermaid has reserved ones, so nodes are numbered.
  const id = (node: Hat | string): string => (typeof node === 'string' ? node : `hat${rules.hats.indexOf(node)}`);
  const ends = ['finish', 'back', 'blocked', 'needs_input'].filter((end) => edges.some(({ to }) => to === end));
  const lines = [
    ...['start', ...ends].map((end) => `${end}([${end}])`),
    ...rules.hats.map((hat) => `${id(hat)}[${mermaidLabel(hat.name)}]`),
    `start -->|${mermaidLabel(rules.startingEvent)}| ${id(startingHat(rules))}`,
    ...edges.map(
      ({ from, topic, to }) =>
        `${id(from)} ${topic === from.defaultPublishes ? '-.->' : '-->'}|${mermaidLabel(topic)}| ${id(to)}`,
    ),
  ];
  return ['flowchart LR', ...lines.map((line) => `  ${line}`)].join('\n');
}
