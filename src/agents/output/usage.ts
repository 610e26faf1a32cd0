import type { CliSettings } from '../../config/schema/cli.ts';
import type { Usage } from '../events.ts';

export const NO_TOKENS: Usage = { inputTokens: 0, outputTokens: 0, costUsd: undefined };

/** The sum. Dollars that are known are kept when the rest is not, since limits must count them. */
export function addUsage(a: Usage, b: Usage): Usage {
  const known = a.costUsd !== undefined || b.costUsd !== undefined;
  const partly = [a, b].some((part) => part.partlyPriced || (part.costUsd === undefined && hasTokens(part)));
  const sum = (a.costUsd ?? 0) + (b.costUsd ?? 0);
  const costUsd = known && (sum > 0 || !partly) ? sum : undefined;
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cachedTokens: (a.cachedTokens ?? 0) + (b.cachedTokens ?? 0),
    model: b.model ?? a.model,
    costUsd,
    ...(partly && costUsd !== undefined ? { partlyPriced: true } : {}),
  };
}

/** Fills in the cost from `cli.prices` where the CLI gave none. CLIs report zero for a model whose price they lack. */
export function priced(usage: Usage, { prices = {}, model, backend }: CliSettings): Usage {
  if (usage.costUsd || !hasTokens(usage)) return usage;
  const known = new Map(Object.entries(prices));
  const price = [usage.model, model, backend].map((name) => known.get(name ?? '')).find(Boolean);
  if (!price) return { ...usage, costUsd: undefined };
  const { inputTokens, outputTokens, cachedTokens = 0 } = usage;
  const input = (inputTokens - cachedTokens) * price.input + cachedTokens * (price.cache_read ?? price.input);
  return { ...usage, costUsd: (input + outputTokens * price.output) / 1_000_000 };
}

export function hasTokens({ inputTokens, outputTokens }: Usage): boolean {
  return inputTokens + outputTokens > 0;
}
