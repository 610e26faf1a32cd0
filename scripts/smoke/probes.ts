import * as z from 'zod';
import { writeCheckpoint } from '../../src/git/checkpoint.ts';
import { canWrite } from '../../src/github/issues/read.ts';
import { readRuns } from '../../src/github/pulls/checks.ts';
import { hasJobEnded } from '../../src/github/repo/runs.ts';
import type { Environment } from '../../src/process/environment.ts';
import { ISSUE_PROBES } from './issue-probes.ts';
import { type Probe, same } from './probe.ts';
import { HELD_RUN, PULL_PROBES } from './pull-probes.ts';
import { REF_PROBES } from './ref-probes.ts';

/** Ralph relies on these with a person's token and with a job's, so each is tried with both. */
export const SHARED_PROBES: readonly Probe[] = [...REF_PROBES, ...ISSUE_PROBES, ...PULL_PROBES];

/** All that is tried in a workflow job. `environment` is the job's. */
export function jobProbes(environment: Environment): Probe[] {
  return [
    ...SHARED_PROBES,
    HELD_RUN,
    {
      claim: 'A push that changes a workflow file is refused, to a state ref too',
      async check(site) {
        const state = await site.commit(await site.start(), {
          '.github/workflows/refused.yml': '# Never a workflow.\n',
        });
        const { kind } = await site.remote.push({ stateRef: site.ref('workflow'), state, expected: undefined });
        same('The push', kind, 'refused');
      },
    },
    {
      claim: "Only the last commit's workflow files count: a state commit that has a branch's own is taken",
      async check(site) {
        const start = await site.start();
        const work = await site.commit(start, { '.github/workflows/behind.yml': '# Never a workflow.\n' });
        const state = await writeCheckpoint(site.git, {
          record: {},
          history: '',
          notes: {},
          work,
          workflowsFrom: start,
        });
        await site.create(site.ref('behind'), state);
      },
    },
    {
      claim: 'The permission API says that the maintainer can write',
      async check({ github }) {
        same('Whether they can write', await canWrite(github, environment.SMOKE_USER ?? ''), true);
      },
    },
    {
      claim: "A commit's runs can be listed by their event",
      async check({ github }) {
        const { GITHUB_SHA: sha = '', GITHUB_RUN_ID, GITHUB_EVENT_NAME: event } = environment;
        const isListed = async (wanted: string | undefined): Promise<boolean> =>
          (await readRuns(github, sha, wanted)).some(({ id }) => id === Number(GITHUB_RUN_ID));
        same(
          'Under its event and under another',
          [await isListed(event), await isListed('merge_group')],
          [true, false],
        );
      },
    },
    {
      claim: "A running job is found by its runner's name, so that its lease is not taken",
      async check(site) {
        const { github } = site;
        const { GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, RUNNER_NAME: runner = '' } = environment;
        const [run, attempt] = [Number(GITHUB_RUN_ID), Number(GITHUB_RUN_ATTEMPT)];
        await site.eventually(async () => {
          const { jobs } = await github.api.call(
            'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs',
            { run_id: run, attempt_number: attempt },
            z.object({ jobs: z.array(z.object({ runner_name: z.string().nullable() })) }),
          );
          same(
            'The runners of its jobs',
            jobs.map((job) => job.runner_name),
            [runner],
          );
          same('Whether it has ended', await hasJobEnded(github, { run, attempt, runner, name: 'probes' }), false);
        });
      },
    },
  ];
}
