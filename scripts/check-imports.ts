import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Imports point from entries to use cases to adapters to the pure cores, never back and never in a circle.
// Usage: tsx scripts/check-imports.ts [source folder]

/** A folder may import from itself and from those in earlier rows. */
const LAYERS = [
  ['text'],
  ['process', 'loop'],
  ['story'],
  ['config'],
  ['git'],
  ['agents'],
  ['workspace', 'github', 'report'],
  ['reconcile', 'engine'],
  ['route'],
  ['worker', 'local'],
  ['action', 'app', 'setup'],
  ['cli'],
];
const PURE = ['text', 'loop', 'story'];
const ENTRIES = ['action', 'app', 'cli'];
const PURE_PACKAGES = /^(zod|node:crypto|node:util|mdast|micromark|parse5|@secretlint)/;
const GITHUB_PACKAGES = /^(@octokit|@actions\/(core|github)|probot)/;

const root = process.argv[2] ?? 'src';
const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));
const problems = [];
/** The files that each file imports, types included. */
const imports = new Map();

function checkFile(file) {
  const folder = folderOf(file);
  const text = readFileSync(join(root, file), 'utf8');
  const complain = (problem) => problems.push(`${join(root, file)}: ${problem}`);
  const [isPure, isEntry] = [PURE.includes(folder), ENTRIES.includes(folder)];
  if (layerOf(file) < 0) complain('is in no known layer');
  if (!isEntry && /\bprocess\.(env|exit|exitCode|argv)\b/.test(text))
    complain('only entries read the environment or set an exit code');
  if (isPure && /\bDate\.now\(|new Date\(\)|Math\.random\(/.test(text))
    complain('a pure core takes time and chance as data');

  imports.set(file, []);
  for (const [, specifier] of text.matchAll(/(?:\bfrom |\bimport ?\(?)'([^'\s]+)'/g)) {
    if (specifier.startsWith('.')) {
      const target = join(dirname(file), specifier);
      imports.get(file).push(target);
      const isBelow = layerOf(target) >= 0 && layerOf(target) < layerOf(file);
      const keepsPure = !isPure || PURE.includes(folderOf(target));
      if (folderOf(target) !== folder && !(isBelow && keepsPure)) complain(`may not import ${specifier}`);
    } else if (isPure && !PURE_PACKAGES.test(specifier)) {
      complain(`a pure core may not import ${specifier}`);
    } else if (GITHUB_PACKAGES.test(specifier) && folder !== 'github' && !isEntry) {
      complain(`only github/ and the entries may import ${specifier}`);
    }
  }
}

const visited = new Set();

function checkCycles(file, path) {
  if (path.includes(file)) problems.push(`import cycle: ${[...path.slice(path.indexOf(file)), file].join(' -> ')}`);
  if (visited.has(file)) return;
  visited.add(file);
  for (const target of new Set(imports.get(file))) checkCycles(target, [...path, file]);
}

const files = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'));
for (const file of files.sort()) checkFile(file);
for (const file of files) checkCycles(file, []);

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
else console.log('Imports point the right way.');
