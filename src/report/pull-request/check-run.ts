import { type ButtonClick, clickMarker } from '../../story/commands/button-clicks.ts';
import type { CheckRunContent } from '../../story/pull-request/check-run.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import { computeStatus, type StoryFacts, type StoryStatus } from '../../story/status.ts';
import { statusLabelFor } from '../../story/status-label.ts';
import { code, link, paragraphs, SHARES } from '../../text/markdown/escape.ts';
import { trimMiddle } from '../../text/strings.ts';
import { describeStatus } from '../issue/status.ts';
import { totals } from '../timeline.ts';
import { details } from './body.ts';

/** GitHub's limit on a check run's texts is 65,535, and it counts bytes. */
const MAX_BYTES = 65_000;

const STOP = { identifier: 'stop', label: 'Stop', description: 'End the agent now, and keep the work' } as const;
const RETRY = { identifier: 'retry', label: 'Retry', description: 'Try again on top of the work so far' } as const;

/** `url` is the repository's. */
export function checkRunContent(facts: StoryFacts, record: StoryRecord, url: string): CheckRunContent {
  const story = facts.issue.number;
  const status = computeStatus(facts);
  const { state, next, detail } = describeStatus(status, facts, url);
  const label = statusLabelFor(status);
  const busy = label === 'working' || label === 'queued';
  const open = facts.issue.open && facts.pull?.state === 'open' && status.kind !== 'withdrawn';
  const stoppable = busy || status.kind === 'in_review' || status.kind === 'out_of_quota';
  const issue = `${url}/issues/${story}`;
  // The check is not rewritten at each iteration, so it says nothing that one would outdate.
  const working = `${link(`The status comment on issue ${story}`, issue)} follows each iteration. To stop it, say ${code('/ralph stop')}.`;
  const summary = label === 'working' ? working : paragraphs(next, detail, totals(record, url));
  return {
    story,
    conclusion: busy ? undefined : conclusionOf(status),
    title: `${state.charAt(0).toUpperCase()}${state.slice(1)}`,
    summary: fits(summary) ? summary : trimMiddle(summary, MAX_BYTES / 4),
    text: busy ? '' : evidence(record, url),
    url: issue,
    buttons: open ? [...(stoppable ? [STOP] : []), ...(busy ? [] : [RETRY])] : [],
  };
}

/** For a commit that is no longer the pull request's head. */
export function supersededContent(story: number, url: string): CheckRunContent {
  const summary = 'The pull request has a newer commit, and Ralph’s check is on that.';
  return {
    story,
    conclusion: 'neutral',
    title: 'Superseded',
    summary,
    text: '',
    url: `${url}/issues/${story}`,
    buttons: [],
  };
}

export function clickComment(click: ButtonClick): string {
  const { label } = click.kind === 'stop' ? STOP : RETRY;
  return `${clickMarker(click)}\n${code(click.by)} pressed **${label}** on Ralph’s check.`;
}

function conclusionOf(status: StoryStatus): CheckRunContent['conclusion'] {
  if (status.kind === 'in_review') {
    // It is not left running while Ralph waits for CI, or a job that waits for all other checks would never end.
    const { kind } = status.readiness;
    if (kind === 'green') return 'success';
    return kind === 'red' ? 'failure' : 'neutral';
  }
  if (status.kind === 'merged' || status.kind === 'delivered') return 'success';
  const label = statusLabelFor(status);
  if (label === 'needs-human') return 'action_required';
  return label === 'paused' ? 'cancelled' : 'neutral';
}

function evidence(record: StoryRecord, url: string): string {
  for (const share of SHARES) {
    const text = details(record, url, share);
    if (fits(text)) return text;
  }
  return 'The evidence is too long to show here. It is in the pull request’s description.';
}

function fits(text: string): boolean {
  return Buffer.byteLength(text) <= MAX_BYTES;
}
