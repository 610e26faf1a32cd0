import { type Command, Option } from 'commander';
import {
  formatMemory,
  MEMORY_TYPES,
  type Memory,
  NO_MEMORIES,
  readMemories,
  withMemory,
  withoutMemory,
} from '../../loop/notes/memories.ts';
import { MEMORIES_FILE } from '../../loop/notes/notes.ts';
import { NoteFile, newId } from './note-file.ts';
import { type Common, commaList, print, subcommand, wholeNumber, withinDays } from './options.ts';

const SEARCH_RESULTS = 10;
const CHARACTERS_PER_TOKEN = 4;

interface Filter extends Common {
  type?: Memory['type'];
  tags?: string[];
  recent?: number;
}

export function addMemoryCommands(parent: Command): void {
  const typed = (name: string, description: string): Command =>
    subcommand(parent, name, description)
      .addOption(new Option('-t, --type <type>', 'the kind of memory').choices(MEMORY_TYPES))
      .option('--tags <tags>', 'words to find it by, with commas between', commaList);

  typed('add', 'Keep a memory.')
    .argument('<text>')
    .allowUnknownOption()
    .action((content: string, options: Filter) => {
      if (content.trim() === '') throw new Error('A memory needs some text.');
      const { type = 'pattern', tags = [] } = options;
      const memory = { id: newId('mem'), type, content, tags, created: new Date().toISOString().slice(0, 10) };
      fileOf(options).change((text) => withMemory(text, memory));
      print(memory, options, ({ id }) => `Memory stored: ${id}`);
    });

  typed('search', 'Find memories that have any of these words, best first.')
    .argument('[words...]')
    .option('--all', `more than the best ${SEARCH_RESULTS}`)
    .action((query: string[], options: Filter & { all?: true }) => {
      const words = query.join(' ').toLowerCase().match(/\S+/g) ?? [''];
      const score = ({ content, tags }: Memory): number =>
        words.filter((word) => [content, ...tags].join(' ').toLowerCase().includes(word)).length;
      const found = newestFirst(options)
        .filter(score)
        .sort((a, b) => score(b) - score(a));
      print(options.all ? found : found.slice(0, SEARCH_RESULTS), options, describe);
    });

  typed('list', 'List memories, newest first.')
    .option('--last <count>', 'at most this many', wholeNumber)
    .action((options: Filter & { last?: number }) =>
      print(newestFirst(options).slice(0, options.last), options, describe),
    );

  typed('prime', 'Print the newest memories as Markdown.')
    .option('--budget <tokens>', 'stop at about this size; 0 for no limit', wholeNumber)
    .option('--recent <days>', 'only those added lately', wholeNumber)
    .action((options: Filter & { budget?: number }) => {
      let room = (options.budget || Number.POSITIVE_INFINITY) * CHARACTERS_PER_TOKEN;
      const fitting = newestFirst(options).filter((memory) => {
        room -= formatMemory(memory).length;
        return room >= 0;
      });
      print(fitting, options, formatMemory);
    });

  subcommand(parent, 'show', 'Show a memory.')
    .argument('<id>')
    .action((id: string, options: Common) => print(find(id, options), options, describe));

  subcommand(parent, 'delete', 'Forget a memory.')
    .argument('<id>')
    .action((id: string, options: Common) => {
      const memory = find(id, options);
      fileOf(options).change((text) => withoutMemory(text, id));
      print(memory, options, () => `Memory deleted: ${id}`);
    });

  subcommand(parent, 'init', 'Start the memories file, unless there is one.')
    .option('--force', 'empty it if there is')
    .action((options: Common & { force?: true }) => {
      fileOf(options).change((text) => (options.force || text.trim() === '' ? NO_MEMORIES : text));
      console.log(`Memories are kept in ${MEMORIES_FILE}.`);
    });
}

function fileOf({ root }: Common): NoteFile {
  return new NoteFile(MEMORIES_FILE, root);
}

/** An id starts with the time at which it was made. */
function newestFirst(filter: Filter): Memory[] {
  const { type, tags, recent } = filter;
  const second = ({ id }: Memory): number => Number(id.split('-')[1]);
  return readMemories(fileOf(filter).read())
    .filter((memory) => (type ?? memory.type) === memory.type && withinDays(memory.created, recent))
    .filter((memory) => tags?.some((tag) => memory.tags.includes(tag)) ?? true)
    .sort((a, b) => second(b) - second(a));
}

function find(id: string, options: Common): Memory {
  const memory = newestFirst(options).find((candidate) => candidate.id === id);
  if (!memory) throw new Error(`There is no memory "${id}". \`ralph tools memory list\` shows them.`);
  return memory;
}

function describe({ id, type, content, tags }: Memory): string {
  return `${id}  ${type}  ${content}${tags.length > 0 ? `  [${tags.join(', ')}]` : ''}`;
}
