import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git, Identity } from '../git/git.ts';
import { Remote } from '../git/remote.ts';
import type { Environment } from '../process/environment.ts';
import type { RepoContext } from '../reconcile/context.ts';
import type { Checkout } from '../workspace/copy/checkout.ts';
import { createStore, inspectCheckout } from '../workspace/copy/checkout.ts';
import { recoverCheckout } from '../workspace/copy/move-aside.ts';
import type { Runner } from './runner.ts';
export interface Store {
  checkout: Checkout | undefined;
  git: Git;
  remote: Remote;
  author: Identity;
}

/** The supervisor's own repository for one job, in `scratch`, and its way to the server. */
export async function openStore(
  { github, overview }: RepoContext,
  { workspace, environment }: Runner,
  scratch: string,
): Promise<Store> {
  const checkout = workspace ? await checkoutAt(workspace, environment) : undefined;
  const git = await createStore(join(scratch, 'store'), checkout, environment);
  const { login, id } = overview.viewer;
  return {
    checkout,
    git,
    remote: new Remote(git, { url: `${github.url}.git`, ...github.credentials }),
    author: { name: login, email: `${id}+${login}@users.noreply.github.com` },
  };
}

/** A repository that merely contains the workspace is not its checkout. */
async function checkoutAt(workspace: string, environment: Environment): Promise<Checkout | undefined> {
  await recoverCheckout(workspace);
  const checkout = await inspectCheckout(workspace, environment);
  return checkout && checkout.root === (await realpath(workspace)) ? checkout : undefined;
}
