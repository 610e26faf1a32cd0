import { trimMiddle } from '../../text/strings.ts';
import type { AgentEvent } from '../events.ts';

const EVENT_CHARACTERS = 65_536;
const TOTAL_CHARACTERS = 8_000_000;
/** What an event is counted as, besides its text. */
const OVERHEAD = 200;

export interface Watcher {
  redact(text: string): string;
  onEvent(event: AgentEvent): void;
  /** Tells the user of a retry, a change of backend, or a limit. */
  onNotice(text: string): void;
}

/** Passes one process's events on, within limits: Node queues in memory whatever a slow log has not taken yet. */
export function relay({ redact, onEvent, onNotice }: Watcher): (event: AgentEvent) => void {
  let total = 0;
  const cut = (text: string): string => {
    // Secrets go before the cut, since part of one would not be found.
    const short = text.length > EVENT_CHARACTERS ? trimMiddle(redact(text), EVENT_CHARACTERS) : text;
    total += short.length;
    return short;
  };
  return (event) => {
    // Spend is saved from these, so none is held back.
    if (event.type === 'usage') return onEvent(event);
    if (total > TOTAL_CHARACTERS) return;
    total += OVERHEAD;
    if (event.type === 'text') onEvent({ ...event, text: cut(event.text) });
    else if (event.type === 'tool_call') onEvent({ ...event, input: cut(event.input) });
    else onEvent(event.type === 'tool_result' ? { ...event, output: cut(event.output) } : event);
    if (total > TOTAL_CHARACTERS)
      onNotice('The agent has printed eight million characters. The rest of this iteration is read, but not shown.');
  };
}
