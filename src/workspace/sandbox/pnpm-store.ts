import { join, relative } from 'node:path';
import { execa } from 'execa';
import { readUntrustedText, writeUntrusted } from '../copy/untrusted-files.ts';
import { isWithin } from './mounts.ts';

// Left alone, pnpm sees that the home is another mount and may put its store in the project. It also refuses to change
// a node_modules that records another store than its own, though the files in it need no store at all.

const OWN_STORE = '.local/share/pnpm/store';
const FIND_TIMEOUT_MS = 10 * 60_000;
const MAX_RECORD_BYTES = 16 * 1024 * 1024;
/** In YAML or in JSON, which newer versions write. The path's last segment is the store's version. */
const RECORDED_STORE = /^( *"?storeDir"?: +)(?:>-\s+)?["']?(\/.*)\/(v\d+)["']?(,?)$/m;

interface StoreFolders {
  /** Where the copy is, and where it appears. */
  project: { from: string; at: string };
  /** The sandbox's home, and the real one. */
  home: string;
  realHome: string | undefined;
  /** The real `PNPM_HOME`. What is cached of the store in it is copied to the sandbox's own store. */
  pnpmHome: string | undefined;
}

/** Gives pnpm a private store, and makes it the store of whatever pnpm installed in the checkout. */
export async function movePnpmStore(places: StoreFolders): Promise<void> {
  const { project, home } = places;
  const search = ['.', '-name', 'node_modules', '-type', 'd', '-prune', '-print0'];
  const { stdout } = await execa('find', search, { cwd: project.from, timeout: FIND_TIMEOUT_MS, reject: false });
  let store: string | undefined;
  for (const folder of stdout
    .split('\0')
    .filter(Boolean)
    .sort((a, b) => a.length - b.length)) {
    const path = join(folder, '.modules.yaml');
    const text = (await readUntrustedText(project.from, path, MAX_RECORD_BYTES)) ?? '';
    const [line, key, recorded = '', version = '', comma] = RECORDED_STORE.exec(text) ?? [];
    if (line === undefined) continue;
    store ??= counterpart(recorded, places);
    const moved = `${key}${JSON.stringify(join(store, version))}${comma}`;
    await writeUntrusted(
      project.from,
      path,
      text.replace(line, () => moved),
    );
  }
  const quoted = JSON.stringify(store ?? join(home, OWN_STORE));
  // Up to version 10 it reads the first file, and after that the second.
  await writeUntrusted(home, '.config/pnpm/rc', `store-dir=${quoted}\n`);
  await writeUntrusted(home, '.config/pnpm/config.yaml', `storeDir: ${quoted}\n`);
}

/** A project's own settings come first, and may name a store in the project or below `~`. */
function counterpart(store: string, { project, home, realHome, pnpmHome }: StoreFolders): string {
  if (isWithin(store, project.at)) return store;
  if (pnpmHome && store === join(pnpmHome, 'store')) return join(home, OWN_STORE);
  return join(home, realHome && isWithin(store, realHome) ? relative(realHome, store) : OWN_STORE);
}
