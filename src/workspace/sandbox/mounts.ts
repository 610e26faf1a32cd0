import { realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';

// The sandbox's file system starts empty. A read-only mount does not keep a program from a socket, so folders where
// sockets live, such as /run, /var, /tmp and the home, are left out rather than protected.

/** Programs, libraries and their settings. The name servers' file is often a link into /run. */
export const SYSTEM_PATHS: readonly string[] = [
  ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/etc', '/etc/resolv.conf', '/opt', '/sys'],
  ...['/nix/store', '/home/linuxbrew/.linuxbrew', '/var/lib/dpkg', '/var/lib/gems', '/var/cache/fontconfig'],
];

export interface Layout {
  /** Read-only, each at its own path. Those that do not exist are skipped. */
  shown: readonly string[];
  /** Covered up where they lie within something shown. A shown path deeper down still shows. */
  hidden: readonly string[];
  /** Ralph's own folders and files. None may lie in a writable one, where a link could be put in its way. */
  own: readonly { from: string; at: string; writable: boolean }[];
}

interface Mount {
  at: string;
  args: string[];
  /** Made read-only once the mount points inside it exist. */
  sealed?: boolean;
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(folder === '/' ? folder : `${folder}/`);
}

/** Bubblewrap's arguments for a layout. Each mount costs time at every start, so none is made that adds nothing. */
export async function mountArguments({ shown, hidden, own }: Layout): Promise<string[]> {
  const isFree = (path: string): boolean => !own.some(({ at }) => isWithin(path, at));
  const [toShow, toHide] = await Promise.all([locate(shown), locate(hidden)]);
  const requests = [
    ...toHide.map((found) => ({ ...found, show: false })),
    ...toShow.filter(({ real }) => !toHide.some((other) => other.real === real)).map((f) => ({ ...f, show: true })),
  ].filter(({ real }) => isFree(real));

  const made: typeof requests = [];
  const isShown = (path: string): boolean => made.findLast(({ real }) => isWithin(path, real))?.show ?? false;
  for (const request of requests.toSorted((a, b) => a.real.length - b.real.length))
    if (request.show !== isShown(request.real)) made.push(request);
  const mounts = made.map(({ real, show, isFolder }): Mount => {
    if (!show && isFolder) return emptyFolder(real);
    return { at: real, args: ['--ro-bind', show ? real : '/dev/null', real] };
  });

  // What is reached through a link is mounted once, at its real path, so that nothing hidden has a second name.
  const links: string[] = [];
  for (const { path, real } of toShow.toSorted((a, b) => a.path.length - b.path.length)) {
    if (path === real || !isFree(path) || isShown(path) || links.some((link) => isWithin(path, link))) continue;
    links.push(path);
    mounts.push({ at: path, args: ['--symlink', real, path] });
  }
  for (const { from, at, writable } of own) mounts.push({ at, args: [writable ? '--bind' : '--ro-bind', from, at] });

  // The folders that lead to a mount below /tmp would otherwise be as writable as /tmp is.
  const leads = new Set(mounts.flatMap(({ at }) => /^\/tmp\/[^/]+(?=\/)/.exec(at) ?? []));
  for (const lead of leads) if (!mounts.some(({ at }) => at === lead)) mounts.push(emptyFolder(lead));

  return [
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...(mounts.some(({ at }) => isWithin(at, '/var/tmp')) ? [] : ['--symlink', '/tmp', '/var/tmp']),
    ...mounts.toSorted((a, b) => a.at.length - b.at.length).flatMap(({ args }) => args),
    ...[...mounts.filter(({ sealed }) => sealed), { at: '/' }].flatMap(({ at }) => ['--remount-ro', at]),
  ];
}

function emptyFolder(at: string): Mount {
  return { at, args: ['--tmpfs', at], sealed: true };
}

/** Those of the paths that lead to a folder or a plain file. */
async function locate(paths: readonly string[]): Promise<{ path: string; real: string; isFolder: boolean }[]> {
  const found = await Promise.all(
    [...new Set(paths.map((path) => resolve(path)))].map(async (path) => {
      const stats = await stat(path).catch(() => undefined);
      if (!stats?.isDirectory() && !stats?.isFile()) return [];
      return [{ path, real: await realpath(path), isFolder: stats.isDirectory() }];
    }),
  );
  return found.flat();
}
