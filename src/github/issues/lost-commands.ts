import * as z from 'zod';
import { MARKER_START, mayHoldCommand } from '../../story/issue.ts';
import type { GitHub } from '../client/connect.ts';
import { nodes } from '../client/paging.ts';
import { time } from './comments.ts';

/** A sweep looks this far back for a command whose event was lost. */
const COMMAND_WINDOW_MS = 24 * 3600_000;
/** An issue or pull request on which a command may have gone unseen. */
export interface Commanded {
  number: number;
  /** When it was written. */
  at: number;
  edited: boolean;
}

const commentShape = z.object({
  body: z.string().default(''),
  created_at: z.string(),
  updated_at: z.string(),
  user: z.object({ type: z.string() }).nullish(),
  reactions: z.object({ eyes: z.number() }).optional(),
  issue_url: z.string().optional(),
  pull_request_url: z.string().optional(),
});

/** Where people have lately written or edited what may be a command. One that is acknowledged and unedited is left out. */
export async function listCommanded(github: GitHub): Promise<Commanded[]> {
  const recent = { since: new Date(github.now() - COMMAND_WINDOW_MS).toISOString().replace(/\.\d+/, '') };
  const written = await Promise.all([
    github.api.list('GET /repos/{owner}/{repo}/issues/comments', recent, commentShape),
    github.api.list('GET /repos/{owner}/{repo}/pulls/comments', recent, commentShape),
  ]);
  return written
    .flat()
    .filter(
      ({ user, reactions, created_at, updated_at }) =>
        user?.type !== 'Bot' && (!reactions?.eyes || updated_at !== created_at),
    )
    .filter(({ body }) => looksLikeCommand(body))
    .map((comment) => ({
      number: Number((comment.issue_url ?? comment.pull_request_url)?.split('/').at(-1)),
      at: Date.parse(comment.created_at),
      edited: comment.updated_at !== comment.created_at,
    }));
}

export const reviewedShape = z.object({
  number: z.number(),
  reviews: nodes(z.object({ body: z.string(), submittedAt: time.nullable() })),
});

/** The same for reviews, which REST cannot list for a whole repository, so they come with the backlog. */
export function commandedInReviews(pulls: readonly z.infer<typeof reviewedShape>[], now: number): Commanded[] {
  return pulls.flatMap(({ number, reviews }) =>
    reviews.flatMap(({ body, submittedAt: at }) =>
      at && at >= now - COMMAND_WINDOW_MS && looksLikeCommand(body) ? { number, at, edited: false } : [],
    ),
  );
}

/** Anyone may have written it, so it is not parsed. */
function looksLikeCommand(body: string): boolean {
  return !body.startsWith(MARKER_START) && mayHoldCommand(body);
}
