import { join } from 'node:path';
import { signInTo } from '../../src/cli/github.ts';
import { print } from '../../src/cli/output.ts';
import { type Result, runProbe } from './probe.ts';
import { jobProbes } from './probes.ts';
import { branchPrefix, Site } from './site.ts';

// The part of the smoke test that runs in a workflow, with the job's token. It leaves its results on a branch.

const { env } = process;
const { github } = await signInTo(env.GITHUB_REPOSITORY);
const id = env.SMOKE_ID ?? '';
const setting = { github, id, as: 'job', signal: new AbortController().signal } as const;
const site = await Site.open(setting, join(env.RUNNER_TEMP ?? '', 'smoke'), env);
const results: Result[] = [];
for (const probe of jobProbes(env)) {
  const result = await runProbe(site, probe);
  print(`${result.verdict}: ${result.claim} ${result.detail}`);
  results.push(result);
}
const commit = await site.commit(await site.start(), { 'results.json': JSON.stringify(results) });
await site.create(`refs/heads/${branchPrefix(id)}/results`, commit);
