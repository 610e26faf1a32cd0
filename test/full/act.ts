import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { start } from '../rig/action.ts';
import { makeProject, ROOT, writeFiles } from '../rig/project.ts';
import { finishJob, finishRun, startJob, workflowsAt } from '../sim/events.ts';

/** actions/checkout is not on npm, so this stands in for it. */
const CHECKOUT = {
  name: 'checkout',
  description: 'One commit of the repository.',
  inputs: { ref: { description: 'What to fetch.' }, 'persist-credentials': { description: 'Ignored.' } },
  runs: {
    using: 'composite',
    steps: [
      {
        shell: 'bash',
        env: { REF: `\${{ inputs.ref || 'HEAD' }}` },
        run: 'git init -q && git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" && git fetch -q --depth=1 origin "$REF" && git checkout -q FETCH_HEAD',
      },
    ],
  },
};

const isRalphs = ({ name }) => name.startsWith('Ralph');

/** Runs one of the simulator's queued runs under nektos act. Returns the ids of the jobs that ran. */
async function runUnderAct(world, run) {
  const { hub, repo, runner, simulator } = world;
  const folder = mkdtempSync(join(world.scratch, 'act-'));
  // The action as users get it, with no node_modules.
  for (const path of ['action.yml', 'dist', 'presets'])
    cpSync(join(ROOT, path), join(folder, 'ralph', path), { recursive: true });
  writeFiles(folder, {
    'checkout/action.yml': stringify(CHECKOUT),
    'event.json': JSON.stringify(run.payload),
    'home/.actrc': '',
  });
  const own = workflowsAt(repo, run.sha).filter(isRalphs);
  const project = makeProject(join(folder, 'project'), Object.fromEntries(own.map(({ path, text }) => [path, text])));

  const { apiUrl, graphqlUrl, serverUrl, repository } = simulator.address;
  const pairs = (flag, values) =>
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [flag, `${name}=${value}`]));
  const checkout = /actions\/checkout@\w+/.exec(own.map(({ text }) => text).join())[0];
  const job = startJob(repo, run, 'act');
  // act knows nothing of `permissions:`.
  const identified = Object.values(run.workflow.definition.jobs).some(
    ({ permissions }) => permissions?.['id-token'] === 'write',
  );
  const args = [
    ...[
      run.event,
      '--eventpath',
      join(folder, 'event.json'),
      '--actor',
      run.actor.login,
      '--json',
      '--no-skip-checkout',
    ],
    ...['-P', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
    ...pairs('--local-repository', { 'OWNER/ralph@v1': join(folder, 'ralph'), [checkout]: join(folder, 'checkout') }),
    ...pairs('--secret', { GITHUB_TOKEN: hub.jobToken(repo), ...runner.secrets }),
    ...pairs('--var', runner.vars),
    ...pairs('--env', {
      GITHUB_REPOSITORY: repository,
      GITHUB_SERVER_URL: serverUrl,
      GITHUB_API_URL: apiUrl,
      GITHUB_GRAPHQL_URL: graphqlUrl,
      GITHUB_RUN_ID: run.id,
      ...(identified && hub.issuer.variablesFor(repo, run, job)),
      ...runner.env,
    }),
  ];
  const env = { PATH: process.env.PATH, HOME: join(folder, 'home'), ACT_DISABLE_VERSION_CHECK: '1' };
  const { code, log } = await start('act', args, { cwd: project, env }).done;
  finishJob(job, code === 0 ? 'success' : 'failure');
  finishRun(repo, run);
  if (code !== 0) throw new Error(`act failed:\n${log}`);
  const entries = log.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  return entries.filter((entry) => entry.jobResult === 'success').map((entry) => entry.jobID);
}

/** Like `world.settle`, with Ralph's workflow under act. Returns `[event, ...jobs that ran]` for each of its runs. */
export async function settleUnderAct(world) {
  const ran = [];
  for (;;) {
    const run = world.repo.runs.find(({ status }) => status === 'queued');
    if (!run) return ran;
    if (isRalphs(run.workflow)) ran.push([run.event, ...(await runUnderAct(world, run))]);
    else await world.runner.execute(run);
  }
}
