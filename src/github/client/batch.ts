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
  errors: QueryError[];
}

export interface QueryError {
  type?: string | undefined;
  message: string;
  path?: unknown[] | undefined;
}

interface Waiting extends Query {
  resolve(answer: Answer | Promise<Answer>): void;
}

export class Batcher {
  readonly #send: (query: Query) => Promise<Answer>;
  readonly #mayBeTooHeavy: (error: unknown) => boolean;
  #waiting: Waiting[] = [];

  /** After a failure that `mayBeTooHeavy`, each query is sent by itself. */
  constructor(send: (query: Query) => Promise<Answer>, mayBeTooHeavy: (error: unknown) => boolean) {
    this.#send = send;
    this.#mayBeTooHeavy = mayBeTooHeavy;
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
      const together = this.#sendJoined(batch);
      for (const [i, { resolve, ...query }] of batch.entries())
        resolve(together.then((answer) => (answer && partOf(answer, `q${i}`)) ?? this.#send(query)));
    }
  }

  async #sendJoined(batch: readonly Query[]): Promise<Answer | undefined> {
    if (batch.length === 1) return undefined;
    return this.#send(joined(batch)).catch((error) => (this.#mayBeTooHeavy(error) ? undefined : Promise.reject(error)));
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

/** Undefined when the request failed as a whole or was too heavy, and so may have failed for another query's sake. */
function partOf({ data, errors }: Answer, alias: string): Answer | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  if (errors.some(({ type }) => type === 'RESOURCE_LIMITS_EXCEEDED')) return undefined;
  const [, repository] = Object.entries(data).find(([name]) => name === alias) ?? [];
  return { data: { repository }, errors: errors.filter(({ path }) => (path?.[0] ?? alias) === alias) };
}
