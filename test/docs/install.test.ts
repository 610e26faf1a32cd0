import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../rig/project.ts';

/** Fetching by this bare name would run whatever a stranger has published under it. */
const BY_NAME =
  /\b(npx|bunx|dlx|npm (i|install|add|exec)|(pnpm|yarn|bun)( global)? add|pipx? install|docker pull)( +-[\w=-]+)* +(@[\w-]+\/)?ralph(-[\w-]+)?(@\S+)?(?![\w./:-])/;

test('nothing tells anyone to install Ralph by a registry name, since none is published', () => {
  for (const advice of ['npx ralph init', 'npm install -g ralph@latest', 'pnpm add @acme/ralph-cli'])
    expect(advice).toMatch(BY_NAME);
  const within = (folder) => readdirSync(`${ROOT}/${folder}`, { recursive: true }).map((name) => `${folder}/${name}`);
  const paths = [...readdirSync(ROOT), ...['docs', 'src', 'templates', 'presets'].flatMap(within)];
  const found = paths
    .filter((path) => /\.(md|ts|ya?ml)$/.test(path))
    .flatMap((path) => BY_NAME.exec(readFileSync(`${ROOT}/${path}`, 'utf8'))?.[0].concat(` in ${path}`) ?? []);
  expect(found).toEqual([]);
});
