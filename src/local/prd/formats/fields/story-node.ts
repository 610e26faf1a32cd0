import type { Node } from 'jsonc-parser';
import { didYouMean } from '../../../../config/problem.ts';
import { firstLine } from '../../../../text/strings.ts';
import { type PrdStory, TITLE_CHARACTERS } from '../../model.ts';
import { type PrdText, withoutBullet } from '../prd-text.ts';
import { DONE_STATUSES, isStatus, OPEN_STATUSES, plainWord, priorityNamed, SET_ASIDE_STATUSES } from '../words.ts';
import { FLAGS, type Role, SENTENCE_FIELDS, SPARE_FIELDS, STORY_FIELDS } from './names.ts';
import { type Field, fieldOf, fieldsOf, membersOf, textOf } from './tree.ts';

const MAX_ID_CHARACTERS = 100;

/** One story's object in a JSON or YAML file. */
export class StoryNode {
  readonly #fields: Map<string, Field>;
  readonly #roles = new Map<string, Field | undefined>();

  constructor(
    readonly file: PrdText,
    readonly node: Node,
  ) {
    if (node.type !== 'object')
      file.refuse(
        node,
        `Expected a story, such as {"id": "US-1", "title": "…"}; found ${file.raw(node).slice(0, 60)}.`,
      );
    this.#fields = fieldsOf(file, node);
    for (const [role, names] of Object.entries(STORY_FIELDS)) this.#roles.set(role, this.#first(names));
    if (!this.text('criteria')) this.#fallBack('criteria');
    if (!this.text('criteria')) {
      const sentences = SENTENCE_FIELDS.map((name) => this.#fields.get(name)).find(holdsSentences);
      if (sentences) this.#roles.set('criteria', sentences);
    }
    if (!this.text('title') && !this.text('description')) this.#fallBack('title');
    // Beside a status, "finished" may be a date.
    const isFlag = !this.field('status') || this.#first(SPARE_FIELDS.flag)?.value.type === 'boolean';
    if (!this.field('flag') && isFlag) this.#fallBack('flag');
    if (!this.hasStatus) this.#fallBack('status');
  }

  /** The field with this role, under whichever of its names the story uses. */
  field(role: Role): Field | undefined {
    return this.#roles.get(role);
  }

  /** A field's value as text; empty when it is absent or null. */
  text(role: Role): string {
    return textOf(this.file, this.field(role)?.value);
  }

  get hasStatus(): boolean {
    return this.field('flag') !== undefined || this.field('status') !== undefined;
  }

  /** The fields that have no role. */
  get others(): Field[] {
    const read = [...this.#roles.values()];
    return [...this.#fields.values()].filter((field) => !read.includes(field));
  }

  /** The id is empty when the file gives none. Throws a ConfigError. */
  read(): PrdStory {
    const [id, written, description] = [this.#id(), this.text('title'), this.text('description')];
    const title = firstLine(written || description, TITLE_CHARACTERS) || id;
    return {
      id,
      title,
      description: [written, description].filter((text) => text !== '' && text !== title).join('\n\n'),
      criteria: this.#items('criteria', /\n/).map(withoutBullet),
      details: this.others.flatMap((field) => detailOf(this.file, field)),
      digested: this.#digested(),
      priority: this.priority(),
      dependsOn: this.#items('dependsOn', /[,;\n]/),
      ...this.state(),
      attempts: this.#attempts(),
      lastError: this.text('lastError'),
    };
  }

  /** Throws a ConfigError. */
  state(): Pick<PrdStory, 'done' | 'setAside'> {
    const [flag, status] = [plainWord(this.text('flag')), plainWord(this.text('status'))];
    const raised = this.others.find(
      ({ name, value }) => value.value === true && SET_ASIDE_STATUSES.includes(plainWord(name)),
    );
    const setAside = SET_ASIDE_STATUSES.includes(status) ? this.text('status') : raised?.name;
    if (flag !== '') {
      if (!FLAGS.has(flag) && ![...FLAGS.values()].includes(flag)) this.#expected('flag', 'true or false');
      return { done: !FLAGS.has(flag), setAside };
    }
    if (!isStatus(status)) {
      const hint = didYouMean(status, [...DONE_STATUSES, ...OPEN_STATUSES]);
      this.#expected('status', 'a status such as "todo", "in_progress", "blocked" or "done"', hint);
    }
    return { done: DONE_STATUSES.includes(status), setAside };
  }

  /** Throws a ConfigError. */
  priority(): number | undefined {
    const text = this.text('priority');
    if (text === '') return undefined;
    return priorityNamed(text) ?? this.#expected('priority', 'a number, or critical, high, medium or low');
  }

  #first(names: readonly string[]): Field | undefined {
    const present = names.flatMap((name) => this.#fields.get(name) ?? []);
    return present.find(({ value }) => value.type !== 'null') ?? present[0];
  }

  #fallBack(role: keyof typeof SPARE_FIELDS): void {
    this.#roles.set(role, this.#first(SPARE_FIELDS[role]) ?? this.field(role));
  }

  #digested(): PrdStory['digested'] {
    const criteria = this.field('criteria');
    if (criteria === this.#first(STORY_FIELDS.criteria)) return undefined;
    const { others } = this;
    const fields = [...this.#fields.values()].filter((field) => field === criteria || others.includes(field));
    return { criteria: [], details: fields.flatMap((field) => detailOf(this.file, field)) };
  }

  #id(): string {
    const id = this.text('id');
    const compound = this.field('id')?.value.children !== undefined;
    if (compound || id.length > MAX_ID_CHARACTERS || /\p{Cc}/u.test(id))
      this.#expected('id', `one line of at most ${MAX_ID_CHARACTERS} characters`);
    return id;
  }

  #attempts(): number {
    const text = this.text('attempts');
    if (!/^(\d{1,9}(\.0+)?)?$/.test(text)) this.#expected('attempts', 'a whole number');
    return Number(text);
  }

  /** A list, or one text that holds the items between separators. */
  #items(role: 'criteria' | 'dependsOn', separator: RegExp): string[] {
    const { name = '', value } = this.field(role) ?? {};
    // A step may be an object that holds its text and a flag of its own.
    const keys = plainWord(name).endsWith('steps') ? ['text', 'description', 'step'] : [];
    const wording = (item: Node): string =>
      textOf(this.file, keys.map((key) => fieldOf(item, key)?.value).find((text) => text?.type === 'string') ?? item);
    const items = value?.type === 'array' ? (value.children ?? []).map(wording) : this.text(role).split(separator);
    return items.map((item) => item.trim()).filter(Boolean);
  }

  #expected(role: Role, what: string, hint = ''): never {
    const { name, value } = this.field(role) ?? { name: role, value: this.node };
    return this.file.refuse(value, `${name}: Expected ${what}; found ${this.file.raw(value).slice(0, 60)}.${hint}`);
  }
}

function holdsSentences(field: Field | undefined): boolean {
  if (!field) return false;
  const items = field.value.type === 'array' ? membersOf(field.value) : [field];
  return items.length > 0 && items.every(({ value }) => value.type === 'string' && /\S\s+\S/.test(value.value));
}

/** A field as a `name: value` line, unless it is empty. */
export function detailOf(file: PrdText, { name, value }: Field): string[] {
  const text = textOf(file, value);
  return text === '' ? [] : [`${name}: ${text}`];
}
