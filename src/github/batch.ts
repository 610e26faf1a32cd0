// Queries about one repository that are asked at the same moment go to GitHub as one request.

const MOST_AT_ONCE = 10;
const JOINABLE =
  /^query \w+\(([^)]*)\) \{\s*(repository\(owner: \$owner, name: \$repo\) \{[\s\S]*?\})\s*\}\s*(fragment [\s\S]*)?$/;

export interface Query {
  query: string;
  variables: Record<string, unknown>;
}

export interface Answer {
  data?: unknown;
  errors: { type?: string | undefined; message: string; path?: unknown[] | undefined }[];
}

interface Waiting extends Query {
  resolve(answer: Answer | Promise<Answer>): void;
}

export class Batcher {
  readonly #send: (query: Query) => Promise<Answer>;
  #waiting: Waiting[] = [];

  constructor(send: (query: Query) => Promise<Answer>) {
    this.#send = send;
  }

  /** The answer is what the query would have had alone. */
  ask(query: Query): Promise<Answer> {
    if (!JOINABLE.test(query.query)) return this.#send(query);
    if (this.#waiting.length === 0) setImmediate(() => this.#flush());
    return new Promise((resolve) => this.#waiting.push({ ...query, resolve }));
  }

  #flush(): void {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0, MOST_AT_ONCE);
      const together = batch.length > 1 ? this.#send(joined(batch)) : undefined;
      for (const [i, { resolve, ...query }] of batch.entries())
        resolve(together?.then((answer) => partOf(answer, `q${i}`) ?? this.#send(query)) ?? this.#send(query));
    }
  }
}

function joined(queries: readonly Query[]): Query {
  const parts = queries.map(({ query, variables }, i) => {
    const [, declared = '', field = '', fragments = ''] = JOINABLE.exec(query) ?? [];
    const renamed = (text: string): string => text.replace(/\$(?=\w)/g, `$$q${i}_`);
    return {
      declared: renamed(declared),
      field: `q${i}: ${renamed(field)}`,
      fragments: fragments.split(/^(?=fragment )/m).map((fragment) => fragment.trim()),
      variables: Object.entries(variables).map(([name, value]) => [`q${i}_${name}`, value]),
    };
  });
  const fragments = new Set(parts.flatMap((part) => part.fragments));
  const head = `query Together(${parts.map((part) => part.declared).join(', ')})`;
  return {
    query: [`${head} {`, ...parts.map((part) => part.field), '}', ...fragments].join('\n'),
    variables: Object.fromEntries(parts.flatMap((part) => part.variables)),
  };
}

/** Undefined when the request failed as a whole, and so may have failed for another query's sake. */
function partOf({ data, errors }: Answer, alias: string): Answer | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  const [, repository] = Object.entries(data).find(([name]) => name === alias) ?? [];
  return { data: { repository }, errors: errors.filter(({ path }) => (path?.[0] ?? alias) === alias) };
}
