import { describeLocal, type LocalEvent } from '../local/events.ts';
import type { LocalContext } from '../local/session.ts';
import { type LoopEvent, logLines } from '../report/loop-events.ts';
import { LiveView } from './live-view.ts';
import { print, printJson, secrets } from './output.ts';

export interface ViewFlags {
  json?: boolean;
  quiet?: boolean;
}

type View = Pick<LocalContext, 'observe' | 'report'>;

/** How running loops are shown: as JSON, live on a terminal, or as plain lines. */
export function openView({ json, quiet }: ViewFlags, interrupted: AbortSignal): View {
  const live = !json && !quiet && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const plain = json ? { observe: printJson, report: printJson } : { observe: printLoop, report: printLocal };
  const view: View = live ? new LiveView(process.stdout, interrupted) : plain;
  const warned = new Set<string>();
  const warn = (message: string): void => {
    if (!warned.has(message)) view.report({ type: 'warning', message });
    warned.add(message);
  };
  return {
    observe(event) {
      if (event.type === 'agent.notice') warn(event.text);
      else if (!quiet) view.observe(event);
    },
    report(event) {
      if (event.type === 'warning') warn(event.message);
      else if (!quiet || !event.type.endsWith('.started')) view.report(event);
    },
  };
}

function printLocal(event: LocalEvent): void {
  print(describeLocal(event), event.type === 'warning' ? process.stderr : process.stdout);
}

/** Indented, so that nothing an agent says can pass for a line of Ralph's. */
function printLoop(event: LoopEvent): void {
  const indent = event.type === 'iteration.started' ? '' : '  ';
  for (const line of logLines(event, secrets)) print(`${indent}${line}`);
}
