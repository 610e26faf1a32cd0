import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import { claude } from '../../src/agents/backends/claude.ts';
import { pickVariables } from '../../src/process/environment.ts';
import { sandboxProblem } from '../../src/workspace/sandbox/bubblewrap.ts';
import { scriptedAgent } from '../rig/agent.ts';
import { person } from '../rig/person.ts';
import { makeProject, SCHEDULE, usersWorkflow } from '../rig/project.ts';
import { Runner } from '../rig/runner.ts';
import { startSimulator } from '../sim/server.ts';
import { backlog } from './backlog.ts';
import { heading } from './print.ts';
import { oneStory } from './story.ts';

async function demo(scratch, { script, config, hasApp, onLine, play }, backend) {
  console.log('Ralph’s real bundle and workflow, on a GitHub simulator on this machine.');
  const problem = await sandboxProblem(process.env);
  console.log(problem ? `No sandbox is used. ${problem}` : 'The agent and the gates run in the sandbox.');
  console.log(
    backend
      ? `The agent is your own ${backend}, and what it uses is billed to you.`
      : 'The agent is scripted: no model, key or network is used.',
  );

  const cli = backend ? { backend } : scriptedAgent(scratch, script).cli;
  cpSync(new URL('sample', import.meta.url), join(scratch, 'sample'), { recursive: true });
  const files = {
    '.github/ralph.yml': stringify({ cli, ...config }),
    '.github/workflows/ralph.yml': usersWorkflow({ sandbox: !problem }),
    ...SCHEDULE,
  };
  const simulator = await startSimulator({ from: makeProject(join(scratch, 'sample'), files), workflows: true });
  try {
    const { hub, repo } = simulator;
    const own = backend
      ? { ...pickVariables(process.env, ['HOME', 'USER', ...claude.variables]), RUNNER_ENVIRONMENT: 'self-hosted' }
      : {};
    const app = hasApp ? hub.addApp('ralph-app', [repo]) : undefined;
    const onJob = (run, job) => {
      heading(`${run.workflow.name} / ${job.name}, on ${run.event}`);
      // Scripted agents are so quick that a backlog of them would meet GitHub's limit on writes a minute.
      if (hasApp) hub.advanceClock(20_000);
    };
    const runner = new Runner(simulator, {
      scratch,
      env: own,
      vars: { RALPH_APP_ID: app?.id },
      secrets: { ...own, RALPH_PRIVATE_KEY: app?.privateKey },
      onJob,
      onLine,
    });
    const endedWell = await play({ hub, repo, runner, maintainer: person(simulator, 'maintainer') });
    for (const violation of hub.violations) console.error(`Contract violation: ${violation}`);
    return endedWell && hub.violations.length === 0 ? 0 : 1;
  } finally {
    simulator.close();
  }
}

const { values } = parseArgs({ options: { backend: { type: 'string' }, backlog: { type: 'boolean' } } });
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ralph-demo-')));
try {
  process.exitCode = await demo(scratch, values.backlog ? backlog : oneStory, values.backend);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
