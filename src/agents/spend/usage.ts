import type { Usage } from '../events.ts';

export const NO_TOKENS: Usage = { inputTokens: 0, outputTokens: 0, costUsd: undefined };

/** The sum. Dollars that are known are kept when the rest is not, since limits must count them. */
export function addUsage(a: Usage, b: Usage): Usage {
  const known = a.costUsd !== undefined || b.costUsd !== undefined;
  const partly = [a, b].some((part) => part.partlyPriced || (part.costUsd === undefined && hasTokens(part)));
  const sum = (a.costUsd ?? 0) + (b.costUsd ?? 0);
  const costUsd = known && (sum > 0 || !partly) ? sum : undefined;
  const notionalUsd = (a.notionalUsd ?? 0) + (b.notionalUsd ?? 0);
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cachedTokens: (a.cachedTokens ?? 0) + (b.cachedTokens ?? 0),
    cacheWriteTokens: (a.cacheWriteTokens ?? 0) + (b.cacheWriteTokens ?? 0),
    model: b.model ?? a.model,
    costUsd,
    ...(notionalUsd > 0 && { notionalUsd }),
    ...(partly && costUsd !== undefined ? { partlyPriced: true } : {}),
  };
}

/** One process's usage. The proxy's count includes subagents, and the CLI's includes providers that the proxy does not serve. */
export function bestCount(metered: Usage, reported: Usage | undefined): Usage | undefined {
  if (!hasTokens(metered)) return reported;
  if (!reported || tokensOf(reported) <= tokensOf(metered)) {
    // A CLI may have been told a price that Ralph was not.
    const isPriced = metered.costUsd !== undefined && !metered.partlyPriced;
    if (isPriced || !reported?.costUsd || reported.costUsd < (metered.costUsd ?? 0)) return metered;
    return { ...metered, costUsd: reported.costUsd, partlyPriced: tokensOf(reported) < tokensOf(metered) };
  }
  const isMore = (metered.costUsd ?? 0) > (reported.costUsd ?? 0);
  return isMore ? { ...reported, costUsd: metered.costUsd, partlyPriced: reported.costUsd === undefined } : reported;
}

function tokensOf({ inputTokens, outputTokens }: Usage): number {
  return inputTokens + outputTokens;
}

export function hasTokens(usage: Usage): boolean {
  return tokensOf(usage) > 0;
}
