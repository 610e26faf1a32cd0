import { type CANCEL_SYMBOL, isCancel } from '@clack/prompts';

/** The person pressed Ctrl-C at a question. */
export class Cancelled extends Error {}

export function answered<T>(answer: T | typeof CANCEL_SYMBOL): T {
  if (isCancel(answer)) throw new Cancelled();
  return answer;
}
