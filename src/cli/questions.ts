import { type CANCEL_SYMBOL, confirm, isCancel, password, select, text } from '@clack/prompts';
import { Cancelled, type Prompts } from '../setup/install/step.ts';
import { printable } from './output.ts';

export function answered<T>(answer: T | typeof CANCEL_SYMBOL): T {
  if (isCancel(answer)) throw new Cancelled();
  return answer;
}

/** `signal` cancels a question that is waiting. */
export function terminalPrompts(signal: AbortSignal): Prompts {
  const asking = (message: string): { message: string; signal: AbortSignal } => ({
    message: printable(message),
    signal,
  });
  return {
    confirm: async (message, initialValue) => answered(await confirm({ ...asking(message), initialValue })),
    text: async (message, initialValue = '') =>
      answered(await text({ ...asking(message), initialValue }))?.trim() ?? '',
    password: async (message) => answered(await password(asking(message)))?.trim() ?? '',
    async select(message, choices) {
      const options = choices.map(([, label], value) => ({ value, label }));
      const chosen = choices[answered(await select({ ...asking(message), options }))];
      if (!chosen) throw new Cancelled();
      return chosen[0];
    },
  };
}
