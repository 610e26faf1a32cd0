import { readdirSync, readFileSync } from 'node:fs';
import { descendants, parseMarkdown } from '../../src/text/markdown/parse.ts';
import { ROOT } from '../rig/project.ts';

const markdownIn = (folder) =>
  readdirSync(`${ROOT}/${folder}`).flatMap((name) => (name.endsWith('.md') ? folder + name : []));

/** The manual, and the skill that `ralph init` writes. */
export const PAGES = ['', 'docs/', 'templates/'].flatMap(markdownIn).map((path) => {
  const text = readFileSync(`${ROOT}/${path}`, 'utf8');
  return { path, text, nodes: descendants(parseMarkdown(text)) };
});

/** The nodes of every page that `wanted` accepts, each with its page's `path`, and `where` for a message. */
export function nodesOf(wanted) {
  return PAGES.flatMap(({ path, nodes }) =>
    nodes.filter(wanted).map((node) => ({ ...node, path, where: `${path}:${node.position.start.line}` })),
  );
}

/** What `check` throws for each item, so that one run shows every fault. */
export function faultsOf(items, check) {
  return items.flatMap((item) => {
    try {
      check(item);
      return [];
    } catch (error) {
      return `${item.where}: ${error.message}`;
    }
  });
}
