import * as z from 'zod';
import { parseJson } from '../../text/strings.ts';
import type { AgentEnding, AgentEvent } from '../events.ts';

export const tokens = z.number().min(0).catch(0);

/** Lines that are not JSON, or of a kind that the schema does not list, are skipped. */
export function jsonLines<T>(schema: z.ZodType<T>, read: (line: T) => AgentEvent[]): (text: string) => AgentEvent[] {
  return (text) => {
    const parsed = text.startsWith('{') ? schema.safeParse(parseJson(text)) : undefined;
    return parsed?.success ? read(parsed.data) : [];
  };
}

export function end(ending: AgentEnding = { kind: 'finished' }): AgentEvent {
  return { type: 'end', ending };
}

/** For the line after which a CLI has nothing left to do. */
export function lastLine(ending: AgentEnding = { kind: 'finished' }): AgentEvent {
  return { type: 'end', ending, stop: 'soon' };
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
