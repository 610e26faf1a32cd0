import { calcPrice } from '@pydantic/genai-prices';

/** Where to look for a model that its name alone does not place, as with `anthropic/claude-…` or Bedrock's names. */
const RESELLERS = ['openrouter', 'aws', 'google'];

/** Token counts, by the price table's names for them. */
export type Counts = Record<string, number | undefined>;

export interface Listed {
  /** The table's name for the model. */
  id: string;
  costUsd: number;
  /** The table has only an earlier release of it, whose price this is. */
  isEarlierRelease: boolean;
}

/** What the bundled table makes of these counts. The table is never updated at run time. */
export function listPrice(counts: Counts, model: string): Listed | undefined {
  const bare = model.replace(/^.*\/|\[1m\]$/g, '');
  const exact =
    calcPrice(counts, bare) ?? RESELLERS.map((providerId) => calcPrice(counts, model, { providerId })).find(Boolean);
  const price =
    exact ??
    earlierReleases(bare)
      .map((name) => calcPrice(counts, name))
      .find(Boolean);
  return price ? { id: price.model.id, costUsd: price.total_price, isEarlierRelease: !exact } : undefined;
}

/** A CLI's default model can be newer than the table. For `a-2.2-b`, these are `a-2.1-b` and `a-2-b`. */
function earlierReleases(model: string): string[] {
  const [, family, minor = '0', variant] = /^([a-z-]+-\d+)[.-](\d)\b(.*)$/.exec(model) ?? [];
  const minors = Array.from({ length: Number(minor) }, (_, index) => Number(minor) - 1 - index);
  return minors.map((earlier) => `${family}${earlier > 0 ? `.${earlier}` : ''}${variant}`);
}
