import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ProcessLock } from '../../src/local/lock.ts';
import { Offers } from '../../src/local/offers.ts';
import { UserRepository } from '../../src/local/repository.ts';
import { localProject } from '../rig/cli.ts';

test('the work has not ended when a lock only looks stale, as it does when a laptop wakes', async () => {
  const { root, environment, temporary } = localProject();
  const { git } = await UserRepository.open(root, environment);
  const lock = await ProcessLock.take(git, 'backlog', temporary);
  onTestFinished(() => lock.release());
  const offers = new Offers(git);
  await offers.announce(lock.holder.token);

  const next = offers.next(Date.now() + 600);
  setTimeout(() => utimesSync(join(git.directory, 'ralph/claims/backlog.json'), 0, 0), 50);
  expect(await next).toEqual({ kind: 'waiting', taken: [] });
});
