import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { pressButton } from '../sim/check-runs.ts';
import { makeProject } from './project.ts';
import { APP_WORKFLOW, freePort, installApp, quiet, serverEnvironment, startServer } from './server.ts';
import { createWorld } from './world.ts';

const UNSANDBOXED = APP_WORKFLOW.replace(/^( +)mode: work$/m, '$&\n$1sandbox: none');

/**
 * A world whose repository has the app's workflow, with the App installed. `serve` starts a replica of the bundled
 * server. `others` are more repositories for the App, as their files by `owner/name`, and they are private.
 */
export async function createAppWorld({ others = {}, files = {}, workflow = UNSANDBOXED, ...options } = {}) {
  const world = await createWorld({
    ...options,
    files: { '.github/workflows/ralph.yml': workflow, '.github/workflows/ralph-schedule.yml': undefined, ...files },
  });
  const { hub, repo, runner, scratch } = world;
  const more = Object.entries(others).map(([name, contents]) =>
    Object.assign(hub.addRepository(name, makeProject(mkdtempSync(join(scratch, 'other-')), contents)), {
      private: true,
    }),
  );
  const app = installApp(hub, [repo, ...more]);
  const servers = [];
  const running = () => servers.filter(({ child }) => child.exitCode === null && !child.killed);

  return Object.assign(world, {
    app,

    async serve(env = {}, how = {}) {
      const port = await freePort();
      runner.vars.RALPH_APP_URL ??= `http://127.0.0.1:${port}`;
      const server = await startServer({
        cwd: scratch,
        env: { ...serverEnvironment(hub, app, port), RALPH_APP_URL: runner.vars.RALPH_APP_URL, ...env },
        onStart: (child) => onTestFinished(() => void child.kill('SIGKILL')),
        ...how,
      });
      servers.push(server);
      app.webhooks.urls.push(server.webhookUrl);
      return server;
    },

    /** Waits for the app alone. The test fails if a task did, even one that a later try would mend. */
    quiet: () =>
      quiet(app, running(), () => {
        expect(servers.flatMap(({ lines }) => lines).filter((line) => line.includes('Task failed'))).toEqual([]);
      }),

    /** Runs workflows, by default on the rig's own runner, until they and the app are quiet. */
    async settle(drain = () => runner.drain()) {
      await world.quiet();
      while (repo.runs.some(({ status }) => status === 'queued')) {
        await drain();
        await world.quiet();
      }
    },

    dispatched: () =>
      repo.runs.filter(({ event }) => event === 'workflow_dispatch').map(({ payload }) => payload.inputs?.story),
    checks: () => repo.checkRuns.filter((run) => run.app === app.id),
    /** The app's check run that the first pull request shows. */
    check: () => world.checks().findLast(({ sha }) => sha === repo.pulls[0].pull.sha),
    press: (label, login = 'maintainer') => pressButton(repo, world.check(), label, login),
  });
}
