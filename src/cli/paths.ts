import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Places } from '../config/local-policy.ts';
import { inspectCheckout } from '../workspace/copy/checkout.ts';

/** Where presets and the config are looked for. Outside a git repository, the project is the current folder. */
export async function findPlaces(): Promise<Places> {
  const project = (await inspectCheckout(process.cwd(), process.env))?.root ?? process.cwd();
  return { builtIn: fileURLToPath(new URL('../presets', import.meta.url)), home: homedir(), project };
}
