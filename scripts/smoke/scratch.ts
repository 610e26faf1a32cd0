import * as z from 'zod';
import type { Repository } from '../../src/github/client/api.ts';
import { titlePrefix } from './site.ts';

const SCRATCH_NAME = /(^|[-_.])(scratch|smoke|throwaway)([-_.\d]|$)/i;
const MAX_COMMITS = 10;

/** The reasons to think that someone cares about this repository. A scratch one has none. */
export async function signsOfUse(github: Repository): Promise<string[]> {
  const read = <T>(path: string, parameters: Record<string, unknown>, shape: z.ZodType<T>): Promise<T> =>
    github.api.call(`GET /repos/{owner}/{repo}${path}`, parameters, shape);
  const [repository, commits, issues] = await Promise.all([
    read('', {}, z.object({ stargazers_count: z.number(), forks_count: z.number() })),
    read('/commits', { per_page: MAX_COMMITS + 1 }, z.array(z.unknown())),
    read('/issues', { per_page: 100 }, z.array(z.object({ title: z.string() }))),
  ]);
  return [
    !SCRATCH_NAME.test(github.repo) && 'its name does not say scratch, smoke or throwaway',
    repository.stargazers_count + repository.forks_count > 0 && 'it has stars or forks',
    commits.length > MAX_COMMITS && `it has more than ${MAX_COMMITS} commits`,
    issues.some(({ title }) => !title.startsWith(titlePrefix(''))) && 'it has open issues or pull requests',
  ].filter((sign) => sign !== false);
}
