import { stripVTControlCharacters } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { getNodeValue, type Node } from 'jsonc-parser';
import { didYouMean } from '../../config/problem.ts';
import { PRIORITY_WORDS } from '../../story/queue/priority.ts';
import { slugOf } from '../../story/refs.ts';
import { firstLine } from '../../text/strings.ts';
import { DONE_STATUSES, FLAGS, OPEN_STATUSES, type Role, SET_ASIDE_STATUSES, STORY_FIELDS } from './field-names.ts';
import { type Field, type JsonDocument, plainWord } from './json-document.ts';
import type { PrdStory } from './model.ts';

const TITLE_CHARACTERS = 200;
const MAX_ID_CHARACTERS = 100;
const DECISIVE: Record<string, Role> = { passes: 'flag', dependsOn: 'dependsOn', priority: 'priority' };

/** One story's object in a PRD file. */
export class StoryNode {
  readonly #fields: Map<string, Field>;

  constructor(
    private readonly document: JsonDocument,
    readonly node: Node,
  ) {
    if (node.type !== 'object')
      document.refuse(
        node,
        `Expected a story, such as {"id": "US-1", "title": "…"}; found ${document.raw(node).slice(0, 60)}.`,
      );
    this.#fields = document.fields(node);
  }

  /** The field with this role, under whichever of its names the story uses. */
  field(role: Role): Field | undefined {
    return this.#first(STORY_FIELDS[role]);
  }

  /** A field's value as text; empty when it is absent or null. */
  text(role: Role): string {
    return this.#textOf(this.field(role)?.value);
  }

  /** Throws a ConfigError. */
  read(): PrdStory {
    const [written, description] = [this.text('title'), this.text('description')];
    const id = this.#id(written || description);
    const title = firstLine(written || description, TITLE_CHARACTERS) || id;
    return {
      id,
      title,
      description: [written, description].filter((text) => text !== '' && text !== title).join('\n\n'),
      criteria: this.#items('criteria', /\n/).map((item) => item.replace(/^[-*•] +(\[.\] +)?/, '')),
      details: this.#details(),
      priority: this.#priority(),
      dependsOn: this.#items('dependsOn', /[,;\n]/),
      ...this.#state(),
      attempts: this.#attempts(),
      lastError: this.text('lastError'),
    };
  }

  #first(names: readonly string[]): Field | undefined {
    const present = names.flatMap((name) => this.#fields.get(name) ?? []);
    return present.find(({ value }) => value.type !== 'null') ?? present[0];
  }

  #id(title: string): string {
    const id = this.text('id');
    if (id === '' && title === '') this.document.refuse(this.node, 'This story has no "id" and no "title".');
    const compound = this.field('id')?.value.children !== undefined;
    if (compound || id.length > MAX_ID_CHARACTERS || /\p{Cc}/u.test(id))
      this.#expected('id', `one line of at most ${MAX_ID_CHARACTERS} characters`);
    return id || slugOf(title);
  }

  #state(): Pick<PrdStory, 'done' | 'setAside'> {
    const [flag, status] = [plainWord(this.text('flag')), plainWord(this.text('status'))];
    const setAside = SET_ASIDE_STATUSES.includes(status) ? this.text('status') : undefined;
    const done = DONE_STATUSES.includes(status);
    if (flag !== '') {
      if (!FLAGS.has(flag) && ![...FLAGS.values()].includes(flag)) this.#expected('flag', 'true or false');
      return { done: !FLAGS.has(flag), setAside };
    }
    if (!done && setAside === undefined && !OPEN_STATUSES.includes(status)) {
      const hint = didYouMean(status, [...DONE_STATUSES, ...OPEN_STATUSES]);
      this.#expected('status', 'a status such as "todo", "in_progress", "blocked" or "done"', hint);
    }
    return { done, setAside };
  }

  #priority(): number | undefined {
    const text = this.text('priority');
    if (text === '') return undefined;
    const number = /^p?(-?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?)$/i.exec(text)?.[1];
    if (number !== undefined) return Number(number);
    const rank = PRIORITY_WORDS.findIndex((words) => words.includes(plainWord(text)));
    if (rank < 0) this.#expected('priority', 'a number, or critical, high, medium or low');
    return rank;
  }

  #attempts(): number {
    const text = this.text('attempts');
    if (!/^(\d{1,9}(\.0+)?)?$/.test(text)) this.#expected('attempts', 'a whole number');
    return Number(text);
  }

  /** A list, or one text that holds the items between separators. */
  #items(role: 'criteria' | 'dependsOn', separator: RegExp): string[] {
    const value = this.field(role)?.value;
    const items =
      value?.type === 'array'
        ? (value.children ?? []).map((item) => this.#textOf(item))
        : this.text(role).split(separator);
    return items.map((item) => item.trim()).filter(Boolean);
  }

  #details(): string[] {
    const read = Object.values(STORY_FIELDS).map((names) => this.#first(names));
    const others = [...this.#fields.values()].filter((field) => !read.includes(field));
    return others.flatMap(({ name, value }) => {
      // Read as mere detail, a typo in one of these would redo finished work or start a story too early.
      const slipped = (role: Role): boolean =>
        !this.field(role) && distance(plainWord(name), STORY_FIELDS[role][0]) === 1;
      const meant = Object.entries(DECISIVE).find(([, role]) => slipped(role))?.[0];
      if (meant) this.document.refuse(value, `Unknown field "${name}". Did you mean "${meant}"?`);
      const text = this.#textOf(value);
      return text === '' ? [] : `${name}: ${text}`;
    });
  }

  #textOf(node: Node | undefined): string {
    if (!node || node.type === 'null') return '';
    if (node.type === 'string') return plainText(String(node.value));
    if (node.type === 'object') return JSON.stringify(getNodeValue(node));
    // A number keeps its spelling: as ids, 1.10 and 1.1 differ.
    return node.children?.map((item) => this.#textOf(item)).join('\n') ?? this.document.raw(node);
  }

  #expected(role: Role, what: string, hint = ''): never {
    const { name, value } = this.field(role) ?? { name: role, value: this.node };
    return this.document.refuse(
      value,
      `${name}: Expected ${what}; found ${this.document.raw(value).slice(0, 60)}.${hint}`,
    );
  }
}

/** Without the colour codes and control characters that come with pasted text, which would reach commit subjects. */
function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, '')
    .trim();
}
