import { posix } from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser';
import * as z from 'zod';
import type { GateCommand } from '../../loop/gates/command.ts';
import type { ChangedFile, Finding } from '../../story/record/evidence.ts';
import { parseJson } from '../../text/strings.ts';
import { testPatternFor } from './test-patterns.ts';

// Changes to what a project depends on, and to what its gates mean.

const DEPENDENCY_FILE =
  /(^|\/)([^/]+\.(lock|lockb|lockfile|gemspec|[cf]sproj)|[^/]+-lock\.(json|yaml)|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.npmrc|\.yarnrc(\.yml)?|deno\.jsonc?|(requirements|constraints)([^/]*|\/[^/]+)\.(txt|in)|Pipfile|setup\.py|environment\.ya?ml|go\.(mod|sum|work)|Gemfile|composer\.json|pom\.xml|build\.(gradle(\.kts)?|sbt)|libs\.versions\.toml|Directory\.Packages\.props|Package\.(swift|resolved)|Podfile|pubspec\.yaml|mix\.exs|\.gitmodules)$/;
const GATE_FILE =
  /(^|\/)((GNU)?[Mm]akefile|[Jj]ustfile|Taskfile\.ya?ml|Rakefile|(vite|vitest|jest|playwright|cypress|eslint|karma|ava)\.(config|conf|workspace|setup)\.\w+|\.(eslint|mocha|nyc|c8|prettier|coverage|pylint)(rc|ignore)(\.\w+)?|biome\.jsonc?|(turbo|nx)\.json|[jt]sconfig[^/]*\.json|(pytest|tox|mypy)\.ini|(conftest|noxfile)\.py|\.?(ruff|clippy|nextest)\.toml|\.flake8|\.golangci\.\w+|\.rspec|\.rubocop\.yml|phpunit\.xml(\.dist)?|\.?codecov\.ya?ml|\.pre-commit-config\.yaml)$|^(\.github\/(actions|workflows)|\.circleci|\.buildkite|\.cargo)\//;
/** Files whose sections hold both dependencies and the settings of checks. */
const SECTIONED_FILE = /(^|\/)(pyproject\.toml|Cargo\.toml|setup\.cfg)$/;
const GATE_SECTION =
  /^\[+(tool[.:](?!poetry|uv|pdm(?!\.scripts)|setuptools)|(workspace\.)?lints|test\b|flake8|mypy|coverage)/;
const MANIFEST = /(^|\/)package\.json$/;
/** Other manifests that hold named commands, and build files that can switch tests off. */
const TASKS_FILE = /(^|\/)(composer\.json|deno\.jsonc?)$/;
const BUILD_FILE = /(^|\/)(pom\.xml|build\.gradle(\.kts)?|CMakeLists\.txt|[^/]+\.[cf]sproj)$/;
const TURNS_TESTS_OFF =
  /skipTests|<skip>|test\.skip|testFailureIgnore|ignoreFailures|enabled *= *false|onlyIf|exclude\b.*test|DISABLED|WILL_FAIL|IsTestProject> *false/i;
const TURNS_TESTS_ON = /add_test|enable_testing|_discover_tests|add_subdirectory *\( *tests?\b|useJUnit|surefire/i;
const DEPENDENCY_KEYS = /^(dependencies|(dev|peer|optional)Dependencies|overrides|resolutions)$/;
const GATE_KEYS = /^(jest|mocha|ava|c8|nyc|eslintConfig)$/;
const RUNS_A_FILE =
  /^(\.|source|exec|then|do|run|(ba|z|da)?sh|node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|pwsh|Rscript)$/;
const SETTINGS_FLAG = /^(-[cfpr]|--[\w-]*(config\w*|project|require|import|file|settings))$/;

type Fields = Record<string, unknown>;
const fieldsSchema = z.record(z.string(), z.unknown()).catch({});

/** Whether `projectChanges` looks inside this file. */
export function isManifest(path: string): boolean {
  return [MANIFEST, SECTIONED_FILE, TASKS_FILE, BUILD_FILE].some((pattern) => pattern.test(path));
}

/** Whether a file says what the project depends on, or how it is checked. */
export function isProjectSetting(path: string): boolean {
  return MANIFEST.test(path) || SECTIONED_FILE.test(path) || DEPENDENCY_FILE.test(path) || GATE_FILE.test(path);
}

/** A gate's command, with the `package.json` of its folder as it is now, if there is one. */
export interface GateScripts extends GateCommand {
  manifest: string;
}

export function projectChanges(
  files: readonly ChangedFile[],
  gates: readonly GateScripts[],
): { dependencies: Finding[]; gateScripts: Finding[] } {
  const reached = gates.map(({ command, cwd, manifest }) => ({ cwd, ...reachedFrom(command, scriptsOf(manifest)) }));
  const used = new Set(reached.flatMap(({ words }) => words));
  const run = new Set(reached.flatMap(({ cwd, programs }) => programs.map((path) => posix.join(cwd ?? '.', path))));
  const dependencies: Finding[] = [];
  const gateScripts: Finding[] = [];
  for (const file of files) {
    const { path } = file;
    const add = (list: Finding[], details: readonly string[]): void => {
      if (details.length > 0) list.push({ path, detail: details.join(', ') });
    };
    if (TASKS_FILE.test(path)) add(gateScripts, tasksChanged(file));
    if (BUILD_FILE.test(path)) add(gateScripts, testSwitches(file));
    if (MANIFEST.test(path)) {
      add(dependencies, packagesChanged(file));
      add(gateScripts, checksChanged(file, used));
    } else if (SECTIONED_FILE.test(path)) {
      const changed = changedKeys(sectionsOf(file.before), sectionsOf(file.after));
      const ofGates = changed.filter((header) => GATE_SECTION.test(header));
      const others = changed.filter((header) => !ofGates.includes(header));
      add(gateScripts, ofGates);
      add(dependencies, others);
    } else if (DEPENDENCY_FILE.test(path)) add(dependencies, ['']);
    // A test that a gate names is watched as a test.
    else if (GATE_FILE.test(path) || (run.has(path) && !testPatternFor(path))) add(gateScripts, ['']);
  }
  return { dependencies, gateScripts };
}

/**
 * The words of the command, and of every package script that it leads to. `programs` are those that it runs or takes
 * settings from. Other files that it names, as in `eslint src/a.js`, are what it checks.
 */
function reachedFrom(start: string, scripts: Fields): { words: string[]; programs: string[] } {
  const commandsOf = (line: unknown): string[][] =>
    (typeof line === 'string' ? line.split(/[;&|()\n]+/) : []).map((part) => part.match(/[^\s<>='"]+/g) ?? []);
  const commands = commandsOf(start);
  const seen = new Set<string>();
  // The loop also visits the commands that are added meanwhile.
  for (const command of commands) {
    for (const word of command.filter((one) => !seen.has(one))) {
      seen.add(word);
      // As in `run-s test:*`.
      if (/^[\w:-]+\*+$/.test(word))
        commands.push(Object.keys(scripts).filter((name) => name.startsWith(word.replace(/\*+$/, ''))));
      commands.push(...[`pre${word}`, word, `post${word}`].flatMap((name) => commandsOf(scripts[name])));
    }
  }
  const isProgram = (word: string, i: number, command: readonly string[]): boolean =>
    i === 0 ||
    (word.startsWith('./') && !/\.\w+$/.test(word)) ||
    /\.(ba)?sh$/.test(word) ||
    SETTINGS_FLAG.test(command[i - 1] ?? '') ||
    RUNS_A_FILE.test(command.slice(0, i).findLast((earlier) => !earlier.startsWith('-')) ?? '');
  return { words: [...seen], programs: commands.flatMap((command) => command.filter(isProgram)) };
}

function packagesChanged({ before, after }: ChangedFile): string[] {
  const packages = (text: string): Fields =>
    Object.fromEntries(
      Object.entries(fieldsOf(text)).flatMap(([key, value]) =>
        DEPENDENCY_KEYS.test(key)
          ? Object.entries(fieldsSchema.parse(value)).map(([name, to]) => [`${key} ${name}`, to])
          : [],
      ),
    );
  const [old, now] = [packages(before), packages(after)];
  return changedKeys(old, now).map((key) => {
    const name = key.slice(key.indexOf(' ') + 1);
    if (!(key in old)) return `adds ${name}`;
    return key in now ? `changes ${name}` : `removes ${name}`;
  });
}

function checksChanged({ before, after }: ChangedFile, used: ReadonlySet<string>): string[] {
  const scripts = changedKeys(scriptsOf(before), scriptsOf(after)).filter(
    (name) =>
      used.has(name) || used.has(name.replace(/^(pre|post)/, '')) || /^((pre|post)?install|prepare)$/.test(name),
  );
  const settings = changedKeys(fieldsOf(before), fieldsOf(after)).filter((key) => GATE_KEYS.test(key));
  return [...scripts.map((name) => `scripts.${name}`), ...settings];
}

/** A new task is run by nothing yet. */
function tasksChanged({ before, after }: ChangedFile): string[] {
  const tasksOf = (text: string): Fields => {
    const { scripts, tasks } = fieldsSchema.parse(parseJsonc(text));
    return fieldsSchema.parse(scripts ?? tasks);
  };
  const old = tasksOf(before);
  return changedKeys(old, tasksOf(after)).filter((name) => name in old);
}

function testSwitches({ before, after }: ChangedFile): string[] {
  const [old, now] = [before, after].map((text) => new Set(text.split('\n').map((line) => line.trim())));
  const linesOnlyIn = (own = new Set<string>(), other = own): string[] => [...own].filter((line) => !other.has(line));
  return [
    ...linesOnlyIn(now, old).filter((line) => TURNS_TESTS_OFF.test(line)),
    ...linesOnlyIn(old, now)
      .filter((line) => TURNS_TESTS_ON.test(line))
      .map((line) => `removes ${line}`),
  ];
}

function fieldsOf(json: string): Fields {
  return fieldsSchema.parse(parseJson(json));
}

function scriptsOf(json: string): Fields {
  return fieldsSchema.parse(fieldsOf(json).scripts);
}

function sectionsOf(text: string): Fields {
  const sections = text.split(/^(?=\[)/m).filter((section) => section.trim() !== '');
  const found: Record<string, string> = {};
  for (const section of sections) {
    const header = /^\[.*/.exec(section)?.[0].trim() ?? 'its first lines';
    found[header] = `${found[header] ?? ''}${section.trim()}`;
  }
  return found;
}

function changedKeys(before: Fields, after: Fields): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
}
