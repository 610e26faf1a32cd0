import type { CliSettings, Price } from '../../config/schema/cli.ts';
import type { Usage } from '../events.ts';
import type { Counts, Listed } from './price-table.ts';
import { hasTokens } from './usage.ts';

type Table = typeof import('./price-table.ts');

/** Tables charge more for a request past a length. A CLI's total is of many, so it is priced in parts this long. */
const ORDINARY_REQUEST_TOKENS = 100_000;

/** The table is a megabyte, which most commands never need. */
export function loadPriceTable(): Promise<Table> {
  return import('./price-table.ts');
}

/** Turns tokens into dollars: by `cli.prices`, and else by the bundled table. */
export class Prices {
  /** The models that were met and have no price, each with the earlier release that stood in for it, if any. */
  readonly unpriced = new Map<string, string | undefined>();

  constructor(
    private readonly cli: CliSettings,
    private readonly table: Table | undefined,
  ) {}

  /** One request, to a model that goes by these names. `extra` are counts that only the table can price. */
  ofRequest(usage: Usage, models: readonly string[], extra: Counts = {}): Usage {
    const listed = this.#listed({ ...countsOf(usage, 1), ...extra }, models);
    // The configured name may be an alias, such as `sonnet`.
    const { model = '', backend } = this.cli;
    const alias = !listed || models.some((name) => name.includes(model)) ? this.cli.model : undefined;
    const own = this.#own([...models, listed?.id, alias, backend]);
    if (!own) this.#note(models, listed);
    return { ...usage, costUsd: own ? costAt(own, usage) : listed?.costUsd };
  }

  /** What a CLI reported. Its own dollars beat the table's, but it reports zero for a model whose price it lacks. */
  ofReport(usage: Usage): Usage {
    if (!hasTokens(usage)) return usage;
    const models = [usage.model, this.cli.model].flatMap((name) => name ?? []);
    const parts = Math.max(1, Math.ceil(usage.inputTokens / ORDINARY_REQUEST_TOKENS));
    const listed = this.#listed(countsOf(usage, parts), models);
    const own = this.#own([...models, listed?.id, this.cli.backend]);
    if (own) return { ...usage, costUsd: costAt(own, usage), partlyPriced: undefined };
    if (usage.costUsd) return usage;
    if (listed) this.#note(models, listed);
    return { ...usage, costUsd: listed && listed.costUsd * parts };
  }

  #note([model = 'with no name']: readonly string[], listed: Listed | undefined): void {
    if (!listed || listed.isEarlierRelease) this.unpriced.set(model, listed?.id);
  }

  #listed(counts: Counts, models: readonly string[]): Listed | undefined {
    return models.map((model) => this.table?.listPrice(counts, model)).find(Boolean);
  }

  /** A key may have its provider in front, as OpenCode's and Pi's models do. */
  #own(names: readonly (string | undefined)[]): Price | undefined {
    const prices = Object.entries(this.cli.prices ?? {});
    return names.flatMap((name) => prices.filter(([key]) => key === name || key.endsWith(`/${name}`)))[0]?.[1];
  }
}

function countsOf({ inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 }: Usage, parts: number): Counts {
  const share = (count: number): number => Math.round(count / parts);
  const [read, written] = [share(cachedTokens), share(cacheWriteTokens)];
  return {
    // The table throws for parts that exceed their whole.
    input_tokens: Math.max(share(inputTokens), read + written),
    output_tokens: share(outputTokens),
    cache_read_tokens: read,
    cache_write_tokens: written,
  };
}

function costAt(price: Price, { inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 }: Usage): number {
  const { input, output, cache_read = input, cache_write = input } = price;
  const fresh = Math.max(0, inputTokens - cachedTokens - cacheWriteTokens);
  return (
    (fresh * input + cachedTokens * cache_read + cacheWriteTokens * cache_write + outputTokens * output) / 1_000_000
  );
}
