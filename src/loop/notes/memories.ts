// The file behind `ralph tools memory`, in ralph-orchestrator's format: Markdown, with a section for each type.

export const MEMORY_TYPES = ['pattern', 'decision', 'fix', 'context'] as const;

export interface Memory {
  id: string;
  type: (typeof MEMORY_TYPES)[number];
  content: string;
  tags: string[];
  /** A date, as YYYY-MM-DD. */
  created: string;
}

const HEADINGS: Record<Memory['type'], string> = {
  pattern: '## Patterns',
  decision: '## Decisions',
  fix: '## Fixes',
  context: '## Context',
};

export const NO_MEMORIES = `${['# Memories', ...Object.values(HEADINGS)].join('\n\n')}\n`;

export function readMemories(text: string): Memory[] {
  let type: Memory['type'] = 'pattern';
  return blocksOf(text).flatMap((block) => {
    type = MEMORY_TYPES.find((candidate) => opens(block, HEADINGS[candidate])) ?? type;
    const [, id] = /^### (mem-\S+)/.exec(block) ?? [];
    if (id === undefined) return [];
    const content = [...block.matchAll(/^> ?(.*)/gm)].map(([, line]) => line).join('\n');
    const [, tags = '', created = ''] = /^<!-- tags:(.*)\| created: (\S+) -->/m.exec(block) ?? [];
    return {
      id,
      type,
      content,
      tags: tags
        .split(',')
        .map((tag) => tag.trim())
        .filter(Boolean),
      created,
    };
  });
}

/** The file with a memory at the top of its section. Whatever else was written there stays. */
export function withMemory(text: string, memory: Memory): string {
  const heading = HEADINGS[memory.type];
  const blocks = blocksOf(text.trim() === '' ? NO_MEMORIES : text);
  const section = blocks.findIndex((block) => opens(block, heading));
  const entry = formatMemory(memory);
  return joined(section < 0 ? [...blocks, heading, entry] : blocks.toSpliced(section + 1, 0, entry));
}

export function withoutMemory(text: string, id: string): string {
  return joined(blocksOf(text).filter((block) => !opens(block, `### ${id}`)));
}

export function formatMemory({ id, content, tags, created }: Memory): string {
  const quoted = content.trim().replace(/\r\n?/g, '\n').replace(/^/gm, '> ');
  return `### ${id}\n${quoted}\n<!-- tags: ${tags.join(', ').replace(/\s+/g, ' ')} | created: ${created} -->`;
}

/** Each block starts at a heading. */
function blocksOf(text: string): string[] {
  return text.split(/^(?=#{1,3} )/m);
}

function opens(block: string, heading: string): boolean {
  return block.split('\n', 1)[0]?.trim() === heading;
}

function joined(blocks: readonly string[]): string {
  return `${blocks.map((block) => block.trimEnd()).join('\n\n')}\n`;
}
