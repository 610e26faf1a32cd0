import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, styleText } from 'node:util';
import { stringify } from 'yaml';
import { claude } from '../../src/agents/backends/claude.ts';
import { pickVariables } from '../../src/process/environment.ts';
import { sandboxProblem } from '../../src/workspace/sandbox/bubblewrap.ts';
import { scriptedAgent } from '../rig/agent.ts';
import { person } from '../rig/person.ts';
import { makeProject, SCHEDULE, usersWorkflow } from '../rig/project.ts';
import { Runner } from '../rig/runner.ts';
import { approveRun, tick } from '../sim/events.ts';
import { startSimulator } from '../sim/server.ts';
import { BODY, SAMPLE, SCRIPT, TITLE } from './story.ts';

const paint = (style, text) => (process.stdout.isTTY ? styleText(style, text) : text);
const heading = (text) => console.log(`\n${paint('bold', `── ${text}`)}`);
const indented = (text) =>
  console.log(
    text
      .replace(/^<!--.*-->\n?/gm, '')
      .trimEnd()
      .replace(/^(?=.)/gm, '   '),
  );

/** The job's log, less the test runner's detail. */
function showLine(line, run) {
  if (run.workflow.name === 'CI') return /^(not )?ok /.test(line) && indented(line);
  if (/^::(group|warning|error)::/.test(line)) return indented(paint('cyan', line.replace(/^::\w+::/, '')));
  const detail = /^│ (#|…|>(?!>>)|TAP |1\.\.|ok |\[exit|\s+(?!\s|(expected|actual):))/.test(line);
  if (!line.startsWith('::') && !detail) indented(line);
}

async function demo(scratch, backend) {
  console.log('Ralph’s real bundle and workflow, on a GitHub simulator on this machine.');
  const problem = await sandboxProblem(process.env);
  console.log(problem ? `No sandbox is used. ${problem}` : 'The agent and the gates run in the sandbox.');
  console.log(
    backend
      ? `The agent is your own ${backend}, and what it uses is billed to you.`
      : 'The agent is scripted: no model, key or network is used.',
  );

  const cli = backend ? { backend } : scriptedAgent(scratch, SCRIPT).cli;
  cpSync(SAMPLE, join(scratch, 'sample'), { recursive: true });
  const files = {
    '.github/ralph.yml': stringify({ cli }),
    '.github/workflows/ralph.yml': usersWorkflow({ sandbox: !problem }),
    ...SCHEDULE,
  };
  const simulator = await startSimulator({ from: makeProject(join(scratch, 'sample'), files), workflows: true });
  try {
    const { repo } = simulator;
    const own = backend
      ? { ...pickVariables(process.env, ['HOME', 'USER', ...claude.variables]), RUNNER_ENVIRONMENT: 'self-hosted' }
      : {};
    const onJob = (run, job) => heading(`${run.workflow.name} / ${job.name}, on ${run.event}`);
    const runner = new Runner(simulator, { scratch, env: own, secrets: own, onJob, onLine: showLine });
    const maintainer = person(simulator, 'maintainer');

    heading(`A maintainer labels issue #1, "${TITLE}"`);
    await maintainer.label(await maintainer.open(TITLE, BODY));
    await runner.drain();
    for (const run of repo.runs.filter(({ conclusion }) => conclusion === 'action_required')) {
      heading('The maintainer approves the CI run that GitHub is holding');
      approveRun(run);
    }
    await runner.drain();
    // GitHub does not tell Ralph that such a run has ended, so the next sweep finds it.
    tick(repo);
    await runner.drain();

    const issue = repo.issue(1);
    heading(`Issue #1: ${issue.title} [${issue.labels.map(({ name }) => name).join(', ')}]`);
    for (const { author, body } of [issue, ...issue.comments]) {
      console.log(`\n${paint('yellow', `${author.login}:`)}`);
      indented(body);
    }
    const [pull] = repo.pulls;
    if (!pull) return 1;
    heading(`Pull request #${pull.number}: ${pull.title} [${pull.pull.draft ? 'draft' : 'ready for review'}]`);
    indented(pull.body);
    heading(`The diff of ${pull.pull.head}`);
    console.log(
      repo.git.text(['diff', `--color=${process.stdout.isTTY ? 'always' : 'never'}`, `main...${pull.pull.sha}`]),
    );
    for (const violation of simulator.hub.violations) console.error(`Contract violation: ${violation}`);
    return pull.pull.draft || simulator.hub.violations.length > 0 ? 1 : 0;
  } finally {
    simulator.close();
  }
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ralph-demo-')));
try {
  process.exitCode = await demo(scratch, parseArgs({ options: { backend: { type: 'string' } } }).values.backend);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
