import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { descendants } from '../../src/text/markdown/parse.ts';
import { ROOT } from '../rig/project.ts';
import { faultsOf, nodesOf, PAGES } from './pages.ts';

const links = nodesOf(({ url }) => url !== undefined && !/^[a-z]+:/.test(url));

/** As GitHub makes it. */
function anchorOf(heading) {
  const words = descendants(heading).map(({ value = '' }) => value);
  return words
    .join('')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

function follow({ path, url }) {
  const [file, anchor] = url.split('#');
  const target = file ? join(dirname(path), file) : path;
  if (!existsSync(join(ROOT, target))) throw new Error(`There is no ${target}.`);
  const headings = PAGES.find((page) => page.path === target)?.nodes.filter(({ type }) => type === 'heading') ?? [];
  if (anchor && !headings.map(anchorOf).includes(anchor)) throw new Error(`${target} has no heading #${anchor}.`);
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  expect(() => follow({ path: 'README.md', url: 'docs/absent.md' })).toThrow('There is no');
  expect(() => follow({ path: 'docs/cli.md', url: '#absent' })).toThrow('has no heading');
  expect(links.length).toBeGreaterThan(100);
  expect(faultsOf(links, follow)).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = links.filter(({ path }) => path === 'README.md').map(({ url }) => url);
  expect(PAGES.map(({ path }) => path).filter((path) => path.startsWith('docs/') && !linked.includes(path))).toEqual(
    [],
  );
});
