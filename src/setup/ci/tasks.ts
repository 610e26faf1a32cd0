import { posix } from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import * as z from 'zod';
import type { Folder } from '../../config/detect/folder.ts';
import { MAKEFILES } from '../../config/detect/toolchains/make.ts';
import { isRecord } from '../../config/parse/yaml.ts';
import { commandsOf, ELSEWHERE } from './shell.ts';

// What a command really runs: the package script, Make target or shell script that it names.

const MAX_TASKS = 60;
const tasksSchema = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({ scripts: tasksSchema, tasks: tasksSchema }).catch({ scripts: {}, tasks: {} });
const pyprojectSchema = z.object({ tool: z.object({ poe: manifestSchema, pdm: manifestSchema }) });
const MANIFESTS: Record<string, string[]> = {
  npm: ['package.json'],
  pnpm: ['package.json'],
  yarn: ['package.json'],
  bun: ['package.json'],
  composer: ['composer.json'],
  deno: ['deno.json', 'deno.jsonc'],
};

/** The commands that these lead to, at any depth. */
export async function commandsBehind(commands: readonly string[][], folder: Folder): Promise<string[][]> {
  const seen = new Map(commands.map((words) => [words.join(' '), words]));
  const behind: string[][] = [];
  let opened = 0;
  // A map's loop also visits what is added to it meanwhile.
  for (const words of seen.values()) {
    const scripts = opened < MAX_TASKS ? await scriptsOf(words, folder) : [];
    opened += scripts.length;
    for (const inner of scripts.flatMap(commandsOf)) {
      if (!seen.has(inner.join(' '))) behind.push(inner);
      seen.set(inner.join(' '), inner);
    }
  }
  return behind;
}

async function scriptsOf([program = '', ...args]: readonly string[], folder: Folder): Promise<string[]> {
  const operands = args.filter((arg) => !/^-|=|^\d+$/.test(arg));
  if (program === 'make' || program === 'just') {
    const isElsewhere = args.some((arg) => /^(-C|--directory|-f)/.test(arg));
    const file = program === 'make' ? folder.first(...MAKEFILES) : folder.first('justfile', 'Justfile', '.justfile');
    return isElsewhere ? [] : recipesOf(program, await folder.read(file), operands);
  }
  if (program === 'poe' || program === 'pdm') return pythonTask(program, await folder.read('pyproject.toml'), operands);
  if (Object.hasOwn(MANIFESTS, program)) {
    const manifest = manifestSchema.parse(parseJsonc(await folder.read(folder.first(...(MANIFESTS[program] ?? [])))));
    const tasks = { ...manifest.scripts, ...manifest.tasks };
    const name = operands.find((operand) => !/^(run|run-script|task)$/.test(operand));
    if (name === undefined || [program, ...args].join(' ').match(ELSEWHERE) || /^(install|ci|i|update)$/.test(name))
      return [];
    const bodies = [`pre${name}`, name, `post${name}`].flatMap((key) => tasks[key] ?? []);
    return bodies.flatMap((body) => (typeof body === 'string' ? body.replace(/^@(?!php)/, 'composer ') : []));
  }
  const path = posix.normalize((/^(ba|z)?sh$|^source$|^\.$/.test(program) ? operands[0] : program) ?? '.');
  const text = path.includes('/') || path.endsWith('.sh') ? await folder.read(path) : '';
  // The build tools' wrappers are long, and the same everywhere.
  return path.endsWith('.sh') || (/^#!.*\b(ba|z)?sh\b/.test(text) && !/(gradlew|mvnw)$/.test(path)) ? [text] : [];
}

/** A task of Poe's or PDM's. `pdm run` also starts any program. */
function pythonTask(program: string, pyproject: string, operands: readonly string[]): string[] {
  const [name = '', ...rest] = operands[0] === 'run' ? operands.slice(1) : operands;
  const task = pythonTasks(pyproject)[name];
  if (task === undefined) return operands[0] === 'run' ? [[name, ...rest].join(' ')] : [];
  const { cmd, shell, sequence, composite } = isRecord(task)
    ? task
    : { cmd: task, shell: [], sequence: [], composite: [] };
  const texts = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');
  const named = Array.isArray(task) ? texts(task) : [...texts(sequence), ...texts(composite)];
  return named.length > 0 ? named.map((one) => `${program} run ${one}`) : [...texts(cmd), ...texts(shell)];
}

function pythonTasks(pyproject: string): Record<string, unknown> {
  try {
    const { poe, pdm } = pyprojectSchema.parse(parseToml(pyproject)).tool;
    return { ...poe.tasks, ...pdm.scripts };
  } catch {
    return {};
  }
}

/** Each line of the targets' recipes, and a call for each of their prerequisites. With no target, the first. */
function recipesOf(program: string, makefile: string, targets: readonly string[]): string[] {
  const text = makefile.replace(/\\\n\s*/g, ' ');
  const definitions = [...text.matchAll(/^(?:export +)?(\w+) *[:?]?= *(.*)/gm)];
  const variables = new Map([['MAKE', 'make'], ...definitions.map(([, name, value]) => [name, value] as const)]);
  const expand = (line: string): string =>
    line.replace(/\$[({](\w+)[)}]/g, (_, name) => variables.get(name) ?? `$${name}`);
  const rules = [
    ...text.matchAll(
      /^(\w[\w ./-]{0,200}):(?!:?=):?([^\n#]*).*((?:\n(?:[\t ].*|#.*|(?:ife|ifn|ifd|else|endif).*)?)*)/gm,
    ),
  ];
  const wanted =
    targets.length > 0
      ? rules.filter(([, heads = '']) => heads.split(' ').some((head) => targets.includes(head)))
      : rules.slice(0, 1);
  return wanted.flatMap(([, , prerequisites = '', recipe = '']) => [
    ...(prerequisites.match(/(?<=^|\s)\w[\w./-]*(?=\s|$)/g) ?? []).map((name) => `${program} ${name}`),
    ...(recipe.match(/^[\t ]+\S.*/gm) ?? []).map((line) =>
      expand(expand(line.replace(/^\s*[@+-]*/, ''))).replaceAll('$$', '$'),
    ),
  ]);
}
