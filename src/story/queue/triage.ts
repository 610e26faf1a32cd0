import * as z from 'zod';
import type { Login } from '../act.ts';
import type { Approval } from '../approval.ts';
import type { UserMessage } from '../commands/messages.ts';
import type { Command } from '../commands/parse.ts';
import { ANSWER_PRESET } from '../commands/wording.ts';

// One agent call looks over the stories that wait, so that its questions go out before their turn comes.

export const TRIAGE_BATCH = 20;
/** So many stories that have not been looked at make a batch without anyone asking. */
export const TRIAGE_AT = 3;

export const CONCERNS = ['done', 'duplicate', 'unclear', 'too_large', 'protected', 'depends'] as const;
export type Concern = (typeof CONCERNS)[number];

export const triagedSchema = z.object({
  /** The hash of the text that was looked at. */
  text: z.string(),
  /** The files that it is expected to touch. */
  files: z.array(z.string()),
  /** Triage came to nothing for it. It is tried again only when someone asks. */
  failed: z.boolean().optional(),
  /** What the agent remarked on a story that it let go ahead. */
  remark: z.string().optional(),
  /** What was asked. The time of the approval and the last comment until then tell what is an answer. */
  asks: z
    .object({
      concern: z.enum(CONCERNS),
      question: z.string(),
      other: z.number().nullable(),
      approvedAt: z.number(),
      lastComment: z.number(),
    })
    .optional(),
});
export type Triaged = z.infer<typeof triagedSchema>;

/** Whether a writer has spoken since. A plain reply answers a question, and anything else takes a command or the label. */
export function isAnsweredSince(
  asks: NonNullable<Triaged['asks']>,
  approval: Approval,
  messages: readonly UserMessage[],
  writers: ReadonlySet<Login>,
): boolean {
  const answers = ({ by, command, comment }: UserMessage): boolean =>
    writers.has(by) && comment.id > asks.lastComment && (command ? letsGoAhead(command) : asks.concern === 'unclear');
  return (approval.label?.at ?? 0) > asks.approvedAt || messages.some(answers);
}

function letsGoAhead(command: Command): boolean {
  return command.kind === 'run'
    ? command.preset !== ANSWER_PRESET
    : ['retry', 'resume', 'steer', 'move'].includes(command.kind);
}

/** Whether two stories are expected to touch a file in common. A path may name a folder. */
export function overlaps(one: Triaged | undefined, other: Triaged | undefined): boolean {
  const holds = (folder: string, path: string): boolean => `${path}/`.startsWith(`${folder.replace(/\/$/, '')}/`);
  return one?.files.some((a) => other?.files.some((b) => holds(a, b) || holds(b, a))) ?? false;
}
