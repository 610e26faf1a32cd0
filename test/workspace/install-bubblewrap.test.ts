import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { provideSandbox } from '../../src/workspace/sandbox/install-bubblewrap.ts';
import { scratchFolder } from '../rig/scratch.ts';

/** A PATH of stand-ins alone: a `sudo` that only acts out apt and sysctl, and a bubblewrap that needs the sysctl. */
async function provide({ RUNNER_ENVIRONMENT = 'github-hosted', apt = 'true' } = {}) {
  const bin = scratchFolder();
  const program = (name, script) =>
    writeFileSync(join(bin, name), `#!/bin/sh\ncd ${bin}\n${script}\n`, { mode: 0o755 });
  program('apt-get', 'exit 1');
  program(
    'package',
    `[ -e allowed ] && printf 'confined\\nconfined\\n' || { echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1; }`,
  );
  program(
    'sudo',
    `echo "$*" >>log
    case $* in *install*) ${apt} && /bin/cp package bwrap ;; *update) : >updated ;; *sysctl*) : >allowed ;; esac`,
  );
  const problem = await provideSandbox({ PATH: bin, RUNNER_ENVIRONMENT }, new AbortController().signal);
  const log = existsSync(join(bin, 'log')) ? readFileSync(join(bin, 'log'), 'utf8').trim().split('\n') : [];
  return { problem, steps: log.map((line) => line.split(' ').at(-1)) };
}

const onLinux = test.runIf(process.platform === 'linux');
const SYSCTL = 'kernel.apparmor_restrict_unprivileged_userns=0';

onLinux('a hosted runner gets bubblewrap, with fresh package lists only if it needs them', async () => {
  expect(await provide()).toEqual({ problem: undefined, steps: ['bubblewrap', SYSCTL] });
  expect(await provide({ apt: '[ -e updated ]' })).toEqual({
    problem: undefined,
    steps: ['bubblewrap', 'update', 'bubblewrap', SYSCTL],
  });
});

onLinux('a failed installation gives its cause, and anyone else’s machine is left alone', async () => {
  const { problem } = await provide({ apt: '! echo "E: No mirror" >&2' });
  expect(problem).toMatch(/apt-get .* bubblewrap` failed: E: No mirror\.$/);
  expect(await provide({ RUNNER_ENVIRONMENT: 'self-hosted' })).toEqual({
    problem: expect.stringContaining('bubblewrap is not installed'),
    steps: [],
  });
});
