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
  const view = viewFor({ json, quiet, interleaved }, interrupted);
  const warned = new Set<string>();
  const warn = (message: string, story: string | undefined): void => {
    if (!warned.has(message)) view.report({ type: 'warning', message, story });
    warned.add(message);
  };
  return {
    observe(event) {
      if (event.type === 'agent.notice') warn(event.text, event.story);
      else if (!quiet) view.observe(event);
    },
    report(event) {
      if (event.type === 'warning') warn(event.message, event.story);
      else if (!quiet || !event.type.endsWith('.started')) view.report(event);
    },
  };
}

function viewFor({ json, quiet, interleaved }: ViewOptions, interrupted: AbortSignal): View {
  if (json) return { observe: printJson, report: printJson };
  if (quiet || !process.stdout.isTTY || process.env.TERM === 'dumb') return plainView(interleaved);
  return interleaved ? new StoriesView(process.stdout, interrupted) : new LiveView(process.stdout, interrupted);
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
