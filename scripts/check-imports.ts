import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

// Imports point from entries to use cases to adapters to the pure cores, never back.
// Usage: tsx scripts/check-imports.ts [source folder]

/** A folder may import from itself and from those in earlier rows. */
const LAYERS = [
  ['loop'],
  ['backlog'],
  ['config'],
  ['agents'],
  ['workspace', 'github', 'report'],
  ['route'],
  ['work'],
  ['action', 'app', 'setup'],
  ['cli'],
];
const PURE = ['loop', 'backlog'];
const ENTRIES = ['action', 'app', 'cli'];
const PURE_PACKAGES = /^(zod|node:crypto|node:util|mdast|micromark|parse5)/;

const root = process.argv[2] ?? 'src';
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
const problems = [];

for (const file of readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  const [folder] = file.split('/');
  const text = readFileSync(join(root, file), 'utf8');
  const complain = (problem) => problems.push(`${join(root, file)}: ${problem}`);
  if (layerOf(folder) < 0) complain('is in no known layer');
  if (!ENTRIES.includes(folder) && /\bprocess\.(env|exit|exitCode|argv)\b/.test(text))
    complain('only entries read the environment or set an exit code');
  if (PURE.includes(folder) && /\bDate\.now\(|new Date\(\)|Math\.random\(/.test(text))
    complain('a pure core takes time and chance as data');

  for (const [, specifier] of text.matchAll(/(?:\bfrom |\bimport ?\(?)'([^'\s]+)'/g)) {
    if (specifier.startsWith('.')) {
      const [target] = relative(root, join(root, dirname(file), specifier)).split('/');
      if (target !== folder && !(layerOf(target) >= 0 && layerOf(target) < layerOf(folder)))
        complain(`may not import ${specifier}`);
    } else if (PURE.includes(folder) && !PURE_PACKAGES.test(specifier)) {
      complain(`a pure core may not import ${specifier}`);
    } else if (
      /^(@octokit|@actions\/(core|github)|probot)/.test(specifier) &&
      folder !== 'github' &&
      !ENTRIES.includes(folder)
    ) {
      complain(`only github/ and the entries may import ${specifier}`);
    }
  }
}

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
else console.log('Imports point the right way.');
