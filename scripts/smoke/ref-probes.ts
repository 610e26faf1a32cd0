import { readFileAt } from '../../src/github/repo/files.ts';
import { readOverview } from '../../src/github/repo/overview.ts';
import { advanceRef, deleteRef, hasAncestor, listRefs, readRef, readRefIfMoved } from '../../src/github/repo/refs.ts';
import { type Probe, same } from './probe.ts';

export const REF_PROBES: Probe[] = [
  {
    claim: 'A ref under refs/ralph/ can be pushed and deleted by git, and read by REST',
    async check(site) {
      const ref = site.ref('git');
      const commit = await site.commit(await site.start(), { 'state.txt': 'by git' });
      await site.create(ref, commit);
      same('The ref, by git', await site.head(ref), commit);
      await site.eventually(async () => {
        same('The ref, by REST', await readRef(site.github, ref), commit);
        same('Its file', await readFileAt(site.github, commit, 'state.txt'), 'by git');
      });
      await site.remote.push({ stateRef: ref, state: '', expected: commit });
      same('The deleted ref', await site.head(ref), undefined);
    },
  },
  {
    claim: 'updateRefs creates such a ref and moves it only from the commit named, and git can fetch its commit',
    async check(site) {
      const ref = site.ref('rest');
      const repository = (await readOverview(site.github)).nodeId;
      const advance = (parent: string | undefined, content: string): Promise<string | undefined> =>
        advanceRef(site.github, { repository, ref, parent, content, path: 'state.txt', message: site.title(content) });
      const first = await advance(undefined, 'first');
      const second = first && (await advance(first, 'second'));
      same('Whether it was created and moved', second !== undefined, true);
      same('A move from a commit that it has left', await advance(first, 'rival'), undefined);
      same('A second creation', await advance(undefined, 'rival'), undefined);
      same('The ref, by git', await site.head(ref), second);
      await site.remote.fetch([second ?? '']);
      same('Its file, by git', await site.git.text(['show', `${second}:state.txt`]), 'second');
    },
  },
  {
    claim: 'REST lists such refs, answers 304 for one that has not moved, and deletes one',
    async check(site) {
      const { github } = site;
      const [ref, commit] = [site.ref('listed'), await site.start()];
      await site.create(ref, commit);
      await site.eventually(async () => {
        same('The listing', [...(await listRefs(github, site.ref('list')))], [[ref, commit]]);
        const etag = (await readRefIfMoved(github, ref, undefined))?.etag;
        same('A conditional read', await readRefIfMoved(github, ref, etag), undefined);
      });
      await deleteRef(github, ref);
      same('The deleted ref', await site.head(ref), undefined);
    },
  },
  {
    claim: 'A comparison says whether a commit is in the history of another',
    async check(site) {
      const start = await site.start();
      const commit = await site.commit(start, { 'work.txt': 'compared' });
      await site.create(site.ref('compared'), commit);
      await site.eventually(async () => {
        const found = [await hasAncestor(site.github, commit, start), await hasAncestor(site.github, start, commit)];
        same('Forwards and backwards', found, [true, false]);
      });
    },
  },
  {
    claim: 'An atomic push with a lease moves a state ref and a branch together, or neither',
    async check(site) {
      const [stateRef, name, start] = [site.ref('lease'), site.branch('lease'), await site.start()];
      const first = await site.commit(start, { 'work.txt': 'first' });
      const second = await site.commit(first, { 'work.txt': 'second' });
      const rival = await site.commit(start, { 'work.txt': 'rival' });
      const push = async (state: string, expected: string | undefined, commit: string): Promise<unknown[]> => {
        const { kind } = await site.remote.push({ stateRef, state, expected, branch: { name, commit } });
        return [kind, await site.head(stateRef), await site.head(`refs/heads/${name}`)];
      };
      same('The first push', await push(first, undefined, first), ['pushed', first, first]);
      same('A push with a stale lease', await push(second, start, second), ['fenced', first, first]);
      same('A push whose branch is behind', await push(second, first, rival), ['behind', first, first]);
      same('A push that rewrites the state under its lease', await push(rival, first, second), [
        'pushed',
        rival,
        second,
      ]);
    },
  },
];
