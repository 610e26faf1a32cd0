import * as z from 'zod';
import { isStoryLabel } from '../../story/labels.ts';
import { denialOf, type Repository, statusOf } from '../client/api.ts';

const issueSchema = z.object({
  // A transferred issue redirects to its new place.
  url: z.string(),
  state: z.string(),
  title: z.string(),
  body: z.string().nullish(),
  comments: z.number(),
  labels: z
    .array(z.object({ name: z.string() }))
    .transform((labels) => labels.map(({ name }) => name).filter(isStoryLabel)),
});
const pullSchema = z.object({
  state: z.string(),
  comments: z.number(),
  review_comments: z.number(),
  updated_at: z.string(),
});

/** Tells whether people have done anything on an issue or its pull request. A look that finds nothing costs no quota. */
export class ChangeDetector {
  readonly #seen = new Map<string, { etag: string | undefined; digest: string }>();

  constructor(private readonly github: Repository) {}

  /** Whether something has changed since the last call. The first call says that it has. */
  async changed(issue_number: number, pull_number: number | undefined): Promise<boolean> {
    const results = await Promise.all([
      this.#look('GET /repos/{owner}/{repo}/issues/{issue_number}', { issue_number }, issueSchema),
      pull_number !== undefined &&
        this.#look('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number }, pullSchema),
    ]);
    return results.includes(true);
  }

  /** Makes the next call say that something has changed. */
  forget(): void {
    this.#seen.clear();
  }

  async #look(route: string, parameters: Record<string, number>, shape: z.ZodType): Promise<boolean> {
    const before = this.#seen.get(route);
    const fresh = await this.github.api.ifChanged(route, parameters, before?.etag).catch(asGone);
    if (fresh === 'gone') return true;
    if (!fresh) return false;
    const digest = JSON.stringify(shape.parse(fresh.data));
    this.#seen.set(route, { etag: fresh.etag, digest });
    return digest !== before?.digest;
  }
}

/** How GitHub answers for an issue that was deleted, or transferred to where this token cannot read. */
function asGone(error: unknown): 'gone' {
  if (statusOf(error) === 404 || statusOf(error) === 410 || denialOf(error) !== undefined) return 'gone';
  throw error;
}
