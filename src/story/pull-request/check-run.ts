import { sha256 } from '../../text/hash.ts';
import type { ButtonClick } from '../commands/button-clicks.ts';

export const CHECK_NAME = 'Ralph';

/** What the app's check run shows of a story. */
export interface CheckRunContent {
  story: number;
  /** Undefined while work is under way. */
  conclusion: 'success' | 'failure' | 'neutral' | 'cancelled' | 'action_required' | undefined;
  title: string;
  summary: string;
  text: string;
  url: string;
  buttons: { identifier: ButtonClick['kind']; label: string; description: string }[];
}

/** The check run's external id. It tells the run from any other of its name, and whether it is up to date. */
export function checkMark(content: CheckRunContent): string {
  return `ralph:${content.story}:${sha256(JSON.stringify(content), 16)}`;
}

export function storyOfCheck(mark: string | null | undefined): number | undefined {
  const digits = /^ralph:([1-9]\d{0,8}):/.exec(mark ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}
