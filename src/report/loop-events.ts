import { stripVTControlCharacters } from 'node:util';
import type { AgentEvent } from '../agents/events.ts';
import { commandText, gateLabel } from '../loop/gates/command.ts';
import type { Entry, GateResult } from '../loop/progress.ts';
import type { Secrets } from '../text/secrets/redactor.ts';
import { firstLine, trimMiddle } from '../text/strings.ts';
import { duration } from './format.ts';
import { rewriteNotice } from './gate-runs.ts';

const TEXT_SHOWN = 20_000;

/** What a running loop tells whoever is watching. */
export type LoopEvent =
  | { type: 'iteration.started'; iteration: number; hat: string; name: string }
  | { type: 'agent'; event: AgentEvent }
  /** A retry, a change of backend, or a limit that cannot be kept. */
  | { type: 'agent.notice'; text: string }
  | { type: 'gate.started'; name: string; command: string; cwd?: string | undefined }
  | ({ type: 'gate.ended'; output: string } & GateResult)
  | { type: 'iteration.ended'; iteration: number; entry: Entry; remarks: string[] };

/** An event as plain lines for a log. Secrets go first, since one that has been cut short is not found. */
export function logLines(event: LoopEvent, secrets: Secrets): string[] {
  const json = JSON.stringify(event, (_, value: unknown) =>
    typeof value === 'string' ? secrets.redact(value) : value,
  );
  const text = stripVTControlCharacters(describe(JSON.parse(json))).replace(/[^\P{Cc}\t\r\n]/gu, '');
  return text === '' ? [] : text.split(/\r\n|\r|\n/);
}

function describe(event: LoopEvent): string {
  switch (event.type) {
    case 'iteration.started':
      return `Iteration ${event.iteration}: ${event.name}`;
    case 'agent':
      return describeAgent(event.event);
    case 'agent.notice':
      return event.text;
    case 'gate.started':
      return `Gate ${gateLabel(event.name)}: ${commandText(event)}`;
    case 'gate.ended': {
      const verdict = `Gate ${gateLabel(event.name)} ${event.status} in ${duration(event.seconds)}`;
      return [event.output, rewriteNotice(event), verdict].filter(Boolean).join('\n');
    }
    case 'iteration.ended': {
      const { topic, commit, summary } = event.entry;
      const result = `→ ${topic ?? summary}${commit ? `, committed as ${commit.slice(0, 7)}` : ''}`;
      return [...event.remarks, result].join('\n');
    }
  }
}

function describeAgent(event: AgentEvent): string {
  switch (event.type) {
    case 'text':
      return trimMiddle(event.text.trim(), TEXT_SHOWN);
    case 'tool_call':
      return `${event.name} ${firstLine(event.input, 200)}`;
    case 'tool_result':
      return event.failed ? `  failed: ${firstLine(event.output, 200)}` : '';
    case 'usage':
      return '';
    case 'end':
      return 'message' in event.ending ? event.ending.message : '';
  }
}
