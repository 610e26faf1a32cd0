import { basename, extname, isAbsolute } from 'node:path';
import type { Source } from '../../config/parse/source.ts';
import type { Problem } from '../../config/problem.ts';
import { trimMiddle } from '../../text/strings.ts';
import { readBeads } from './formats/beads.ts';
import { readChecklist } from './formats/checklist.ts';
import { jsonTree } from './formats/fields/json-tree.ts';
import { yamlTree } from './formats/fields/yaml-tree.ts';
import { PrdText, plainText } from './formats/prd-text.ts';
import type { Reading } from './formats/reading.ts';
import { readStoryList } from './formats/story-list.ts';
import { isTaskMaster, readTaskMaster } from './formats/task-master.ts';

export const MAX_PRD_BYTES = 4 * 1024 * 1024;
/** The parsers of Markdown and YAML are many times slower than JSON's. */
const MAX_PROSE_BYTES = 512 * 1024;
/** Every prompt and every issue repeats the rules and a story's context. */
const ABOUT_CHARACTERS = 16_000;
const CONTEXT_CHARACTERS = 6000;
const COMMANDS_KEPT = 8;

interface Format {
  maxBytes: number;
  read(file: PrdText, tag: string | undefined): Reading;
}

const MARKDOWN: Format = { maxBytes: MAX_PROSE_BYTES, read: readChecklist };
const YAML: Format = {
  maxBytes: MAX_PROSE_BYTES,
  read: (file) => readStoryList(yamlTree(file), { addsAttempts: false }),
};
const JSON_FORMAT: Format = {
  maxBytes: MAX_PRD_BYTES,
  read(file, tag) {
    const tree = jsonTree(file);
    return isTaskMaster(tree) ? readTaskMaster(tree, tag) : readStoryList(tree, { addsAttempts: true });
  },
};
const BY_EXTENSION: Record<string, Format> = {
  '.md': MARKDOWN,
  '.markdown': MARKDOWN,
  '.yaml': YAML,
  '.yml': YAML,
  '.jsonl': { maxBytes: MAX_PRD_BYTES, read: readBeads },
};

/** A PRD with what it takes to write back to its file. */
export interface PrdDocument extends Reading {
  source: Source;
  text: string;
  /** What was not understood, and does not keep the rest from being used. */
  notices: Problem[];
}

/** Reads a PRD in the format that its name says. `tag` is Task Master's. Throws a ConfigError, also for one with no stories. */
export function readPrd(source: Source, tag?: string): PrdDocument {
  const format = BY_EXTENSION[extname(source.path).toLowerCase()] ?? JSON_FORMAT;
  const file = new PrdText(source, format.maxBytes);
  const { about, stories, commands, ...reading } = format.read(file, tag);
  const name = isAbsolute(source.path) ? basename(source.path) : source.path;
  const within = (text: string, limit: number): string =>
    text.length <= limit ? text : `${trimMiddle(text, limit)}\n\nThe whole of this is in ${name}.`;
  if (about.length > ABOUT_CHARACTERS)
    file.notice(
      { offset: 0 },
      `The text outside the stories has ${about.length} characters. The agent is given ${ABOUT_CHARACTERS}, and the file’s name.`,
    );
  return {
    tag: reading.tag,
    source,
    text: file.text,
    notices: file.notices,
    about: within(about, ABOUT_CHARACTERS),
    stories: stories.map((story) => ({
      ...story,
      context: plainText(within(story.context ?? '', CONTEXT_CHARACTERS)),
    })),
    commands: [...new Set(commands)].slice(0, COMMANDS_KEPT),
    edits: reading.edits,
  };
}
