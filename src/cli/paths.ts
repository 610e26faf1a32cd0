import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { PolicyFolders } from '../config/local-policy.ts';
import { UserRepository } from '../local/repository.ts';
import { inspectCheckout } from '../workspace/copy/checkout.ts';

/** Where presets and the config are looked for. Outside a git repository, the project is the current folder. */
export async function findPaths(): Promise<PolicyFolders> {
  const project = (await inspectCheckout(process.cwd(), process.env))?.root ?? process.cwd();
  return { builtIn: fileURLToPath(new URL('../presets', import.meta.url)), home: homedir(), project };
}

export function openRepository(): Promise<UserRepository> {
  return UserRepository.open(process.cwd(), process.env);
}
