import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { loadPolicy } from '../../src/config/policy.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { commitWork, contentRules } from '../../src/engine/commits.ts';
import { withJob } from '../../src/engine/open-job.ts';
import { startProgress } from '../../src/loop/progress.ts';
import { startLoop } from '../../src/loop/turn.ts';
import { Secrets } from '../../src/text/secrets/redactor.ts';
import { createStore, inspectCheckout } from '../../src/workspace/copy/checkout.ts';
import { enforce } from '../../src/workspace/protection/enforce.ts';
import { GIT_ENV, makeProject, ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

const FEATURE = { path: 'feature.yml', bytes: readFileSync(join(ROOT, 'presets/feature.yml')) };
/** Only the full tier can count on bubblewrap. */
const sandboxMode = () => (expect.getState().testPath.startsWith(`${ROOT}/test/full/`) ? 'required' : 'none');

export function sh(cwd, script, env = GIT_ENV) {
  return execFileSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] }).trim();
}

/** A repository with one commit of `files`, after which `script` has run in it. */
export function project(files, script = '') {
  const root = makeProject(join(scratchFolder(), 'project'), files);
  if (script) sh(root, script);
  return root;
}

/**
 * Opens a job on the checkout at `root`, in this process, and gives `use` the means to play the agent.
 * `options` are `{ config, criteria, git, base, environment, site }`.
 */
export async function inJob(root, options, use) {
  const scratch = scratchFolder();
  const environment = { PATH: process.env.PATH, HOME: scratch, ...options.environment };
  const checkout = root && (await inspectCheckout(root, environment));
  const git = options.git ?? (await createStore(join(scratch, 'store'), checkout, environment));
  const base = options.base ?? checkout.head;
  const config = { path: 'ralph.yml', bytes: Buffer.from(JSON.stringify({ gates: [], ...options.config })) };
  const settings = resolveSettings(loadPolicy(config, [FEATURE]), undefined);
  const [stop, events, agentTool] = [new AbortController(), [], join(scratch, 'tool.mjs')];
  writeFileSync(agentTool, '');
  const spec = {
    git,
    settings,
    environment,
    secrets: new Secrets(),
    signal: stop.signal,
    mustChange: true,
    task: { id: '1', title: 'Story', body: '', criteria: options.criteria ?? [] },
    author: { name: 'Ralph', email: 'ralph@users.invalid' },
    observe: (event) => void events.push(event) || options.observe?.(event, stop),
  };
  const site = {
    checkout,
    mayReplaceCheckout: false,
    scratch: join(scratch, 'agent'),
    branch: 'ralph/1-story',
    agentTool,
  };

  return withJob(spec, { ...site, sandbox: sandboxMode(), policyCommit: base, ...options.site }, async (job) => {
    const bench = {
      job,
      base,
      events,
      progress: startProgress(startLoop(settings.rules), base),
      run(script) {
        const { file, args, cwd, env } = job.copy.commandFor('sh', ['-ec', script]);
        return execFileSync(file, args, {
          cwd,
          env,
          encoding: 'utf8',
          stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        }).trim();
      },
      changed: (flag = '--name-status') =>
        git.text(['-c', 'core.quotePath=true', 'diff-tree', '-r', flag, base, bench.progress.head]),
      file: async (path) => (await git.bytes(['cat-file', 'blob', `${bench.progress.head}:${path}`])).toString(),

      /** Runs `script` as the agent, and commits what Ralph accepts of it. */
      async turn(script) {
        const before = await git.treeOf(bench.progress.head);
        await job.copy.reset(before, bench.progress.head);
        await job.gates.install(before, job.signal);
        bench.run(script);
        const { tree: left, message } = await job.copy.snapshot();
        const { tree, undone } = await enforce(git, before, left, {
          readOnly: false,
          globs: settings.config.trust.protected_paths,
          notes: [],
          lfs: job.copy.lfs,
          contents: contentRules(job, bench.progress),
        });
        bench.progress = await commitWork(job, bench.progress, tree, message ?? 'Work');
        await job.copy.reset(tree, bench.progress.head);
        return { message, undone };
      },
    };
    return use(bench);
  });
}
