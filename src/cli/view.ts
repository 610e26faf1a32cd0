import type { LocalContext } from '../local/context.ts';
import { describeLocal, storyOfLoop } from '../local/events.ts';
import { logLines } from '../report/loop-events.ts';
import { LiveView } from './live-view.ts';
import { print, printJson, secrets } from './output.ts';
import { StoriesView } from './stories-view.ts';

export interface ViewFlags {
  json?: boolean;
  quiet?: boolean;
}

/** `interleaved`: several stories run at once. */
export type ViewOptions = ViewFlags & { interleaved?: boolean };

type View = Pick<LocalContext, 'observe' | 'report'>;

/** How running loops are shown: as JSON, live on a terminal, or as plain lines. */
export function openView({ json, quiet, interleaved }: ViewOptions, interrupted: AbortSignal): View {
  const live = !json && !quiet && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const plain = json ? { observe: printJson, report: printJson } : plainView(interleaved);
  const Live = interleaved ? StoriesView : LiveView;
  const view: View = live ? new Live(process.stdout, interrupted) : plain;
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

function plainView(interleaved: boolean | undefined): View {
  const prefix = (story: string | null | undefined): string => (interleaved && story ? `${story} │ ` : '');
  return {
    observe(event) {
      // Indented, so that nothing an agent says can pass for a line of Ralph's.
      const indent = event.type === 'iteration.started' ? '' : '  ';
      for (const line of logLines(event, secrets)) print(`${prefix(event.story)}${indent}${line}`);
    },
    report(event) {
      const named = prefix(storyOfLoop(event));
      print(
        describeLocal(event).replace(/^/gm, () => named),
        event.type === 'warning' ? process.stderr : process.stdout,
      );
    },
  };
}
