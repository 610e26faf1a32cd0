import type { AgentResult } from '../invoke.ts';
import type { ChosenCli } from '../registry.ts';
import { hasTokens } from './usage.ts';

/** What a person should know of how an iteration's cost was counted. */
export function costNotices(cli: ChosenCli, result: AgentResult, budgetUsd: number | undefined): string[] {
  const { usage, ending } = result;
  const isUnknown = usage?.costUsd === undefined || usage.partlyPriced;
  const unpriced = new Map(result.unpriced);
  if (unpriced.size === 0 && usage && hasTokens(usage) && usage.costUsd === undefined)
    unpriced.set(usage.model ?? cli.model ?? `of ${cli.backend}`, undefined);
  const otherwise = isUnknown
    ? 'the cost limit cannot be enforced for it'
    : `Ralph counts what ${cli.backend} says it cost`;
  const notices = [...unpriced].map(([model, earlier]) => {
    const effect = earlier ? `Ralph counts it at the price of ${earlier}` : otherwise;
    return `The model ${model} is unpriced, so ${effect}. Give it a price in \`cli.prices\`.`;
  });
  if (unpriced.size === 0 && isUnknown && ending.kind === 'finished' && budgetUsd !== undefined)
    notices.push(
      `The ${cli.backend} backend reports no cost, so ${otherwise}. The limits on iterations and time still hold.`,
    );
  if (usage?.notionalUsd)
    notices.push(
      `${cli.backend} runs on a subscription, so its dollars are notional: what the tokens would cost with an API key. Budgets count them all the same.`,
    );
  return notices;
}
