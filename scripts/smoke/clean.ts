import * as z from 'zod';
import { deleteRef, listRefs } from '../../src/github/repo/refs.ts';
import { messageOf } from './probe.ts';
import { branchPrefix, refPrefix, type Site, titlePrefix } from './site.ts';

const REPO = '/repos/{owner}/{repo}';
const CANCEL_SECONDS = 120;
const ignored = z.unknown();

const runSchema = z.object({ id: z.number(), head_branch: z.string().nullable(), status: z.string().nullable() });
const issueSchema = z.object({ number: z.number(), title: z.string() });

/**
 * Removes all that the run with this id made, or with an empty id, all that any run made. It goes by names, so it also
 * finds what a lost response or the job made. Issues and pull requests can only be closed. Returns what went wrong.
 */
export async function clean(site: Site, id: string): Promise<string[]> {
  const { github, remote } = site;
  const { api } = github;
  const failures: string[] = [];
  const attempt = (what: string, act: () => Promise<unknown>): Promise<unknown> =>
    act().catch((error: unknown) => failures.push(`${what}: ${messageOf(error)}`));
  const each = <T>(what: string, find: () => Promise<T[]>, remove: (item: T) => Promise<unknown>): Promise<unknown> =>
    attempt(what, async () => {
      for (const item of await find()) await attempt(`${what} ${JSON.stringify(item)}`, () => remove(item));
    });
  const runs = async (): Promise<z.infer<typeof runSchema>[]> =>
    (await api.list(`GET ${REPO}/actions/runs`, {}, runSchema, 'workflow_runs')).filter(({ head_branch }) =>
      head_branch?.startsWith(branchPrefix(id)),
    );

  // First, or the job would go on making things.
  await attempt('Cancelling runs', () =>
    site.eventually(async () => {
      const active = (await runs()).filter(({ status }) => status !== 'completed' && status !== 'action_required');
      for (const { id: run_id } of active)
        await api.call(`POST ${REPO}/actions/runs/{run_id}/cancel`, { run_id }, ignored);
      if (active.length > 0) throw new Error('They have not ended.');
    }, CANCEL_SECONDS),
  );
  await each(
    'Closing',
    async () =>
      (await api.list(`GET ${REPO}/issues`, {}, issueSchema)).filter(({ title }) => title.startsWith(titlePrefix(id))),
    ({ number }) => api.call(`PATCH ${REPO}/issues/{issue_number}`, { issue_number: number, state: 'closed' }, ignored),
  );
  await each(
    'Deleting the label',
    async () =>
      (await api.list(`GET ${REPO}/labels`, {}, z.object({ name: z.string() }))).filter(({ name }) =>
        name.toLowerCase().startsWith(titlePrefix(id)),
      ),
    ({ name }) => api.find(`DELETE ${REPO}/labels/{name}`, { name }, ignored),
  );
  for (const prefix of [`refs/heads/${branchPrefix(id)}`, refPrefix(id)]) {
    await each(
      'Deleting the ref',
      async () => [...(await listRefs(github, prefix))],
      // Either way of deleting may be the assumption that broke.
      async ([ref, commit]) => {
        await deleteRef(github, ref).catch(() => undefined);
        if (await site.head(ref)) await remote.push({ stateRef: ref, state: '', expected: commit });
        if (await site.head(ref)) throw new Error('Neither REST nor git deleted it.');
      },
    );
  }
  await each('Deleting the run', runs, ({ id: run_id }) =>
    api.find(`DELETE ${REPO}/actions/runs/{run_id}`, { run_id }, ignored),
  );
  return failures;
}
