import { readChecks, readRequiredChecks } from '../../src/github/pulls/checks.ts';
import { findPull, readPull } from '../../src/github/pulls/read.ts';
import { openPull, setDraft } from '../../src/github/pulls/write.ts';
import type { PullRequest } from '../../src/story/issue.ts';
import { judgeCi } from '../../src/story/pull-request/ci.ts';
import { type Probe, same, Untried } from './probe.ts';
import type { Site } from './site.ts';

const RUN_APPEARS_SECONDS = 90;

async function draftFrom(site: Site, name: string): Promise<PullRequest> {
  const head = site.branch(name);
  if (!(await site.head(`refs/heads/${head}`)))
    await site.create(`refs/heads/${head}`, await site.commit(await site.start(), { 'change.txt': head }));
  const pull = await openPull(site.github, { head, base: site.base, title: site.title(name), body: '' });
  if (!('refusal' in pull)) return pull;
  if (/not permitted to create/.test(pull.refusal))
    throw new Untried(`${pull.refusal} Allow that under Settings → Actions → General.`);
  throw new Error(pull.refusal);
}

export const PULL_PROBES: Probe[] = [
  {
    claim: 'A draft can be marked ready and made a draft again, and opening it twice gives one pull request',
    async check(site) {
      const pull = await draftFrom(site, 'draft');
      if (!pull.draft) throw new Untried('This repository cannot have draft pull requests.');
      for (const draft of [false, true]) {
        await setDraft(site.github, pull, draft);
        await site.eventually(async () =>
          same('Whether it is a draft', (await readPull(site.github, pull.number)).draft, draft),
        );
      }
      same('The second opening', (await draftFrom(site, 'draft')).number, pull.number);
      same("The branch's pull request", (await findPull(site.github, site.branch('draft')))?.number, pull.number);
    },
  },
  {
    claim: "Straight after a push, a pull request shows its branch's new commit, even if its own head lags",
    async check(site) {
      const pull = await draftFrom(site, 'lag');
      const commit = await site.commit(pull.head, { 'change.txt': 'pushed later' });
      await site.remote.push({ stateRef: `refs/heads/${site.branch('lag')}`, state: commit, expected: pull.head });
      same("Its branch's commit", (await readPull(site.github, pull.number)).branchHead, commit);
    },
  },
  {
    claim: "A branch's required checks can be read without an administrator's access",
    async check(site) {
      same('Whether there is a list', Array.isArray(await readRequiredChecks(site.github, site.base)), true);
    },
  },
];

export const HELD_RUN: Probe = {
  claim: "CI on a pull request that the job's token opened is held for approval, and Ralph sees that",
  async check(site) {
    const { head } = await draftFrom(site, 'held');
    await site.eventually(async () => {
      const { kind } = judgeCi({ ...(await readChecks(site.github, head)), required: [] }, []);
      same("Ralph's verdict on CI", kind, 'held');
    }, RUN_APPEARS_SECONDS);
  },
};
