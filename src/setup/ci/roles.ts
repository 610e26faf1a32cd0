import type { Folder } from '../../config/detect/folder.ts';
import type { ToolStep } from '../../config/detect/tool-steps.ts';
import { isKnown } from './expressions.ts';
import * as patterns from './patterns.ts';
import { lineOf, type Piece } from './shell.ts';
import { toolSteps } from './tool-commands.ts';

/** What a piece of a CI script is there for. */
export type Role =
  | { is: 'noise' | 'state' | 'install' | 'browsers' | 'preparation' | 'database' | 'alteration' | 'publishing' }
  /** It starts containers or system services. */
  | { is: 'services' }
  /** It installs what was built, for the rest of its job to try. */
  | { is: 'packaged' }
  /** It installs something in a way that neither the sandbox nor the work job may. */
  | { is: 'unavailable' }
  | { is: 'tools'; steps: ToolStep[] }
  | { is: 'check'; obstacle: string | undefined };

const WRITES_RUNNER_FILE = /\$\{?GITHUB_(OUTPUT|ENV|PATH|STATE)\b/;
const WRITES_PROJECT_FILE = /[^2&]>>? *["']?[\w.][\w./-]*["']?(\s|$)/;
const UNCOMMITTED = 'needs every change to be committed';
const OUTSIDE_THE_PROJECT = / ["']?(\/(?!tmp|dev)|~|\$\{?HOME)/;
const NEVER_FAILS = /\|\| *(true|:|exit 0|echo [^|&;]*)$/;
export const ASSIGNMENT = /^(export +)?\w+=(\$\(.*\)|`.*`|"[^"]*"|"\$\(.*\)"|\S*)$/s;
/** The other half of `curl … | sh`, and another system's package manager. */
const BESIDE_AN_INSTALLER = /^((ba)?sh|python)( -.*)?$|^(brew|choco) /;

/** `behind` is what its commands lead to. In a script that `judges`, an assignment may be the check. */
export function roleOf(piece: Piece, behind: readonly string[][], folder: Folder, judges: boolean): Role {
  const { text } = piece;
  const lines = piece.commands.map(lineOf);
  const doing = lines.filter(doesSomething);
  const doingBehind = behind.map(lineOf).filter(doesSomething);
  const some = (pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
  const all = (pattern: RegExp): boolean => doing.length > 0 && doing.every((line) => pattern.test(line));
  const allBehind = (pattern: RegExp): boolean =>
    doingBehind.length > 0 && doingBehind.every((line) => pattern.test(line));

  const installers = piece.commands.filter(
    (words) => doesSomething(lineOf(words)) && !BESIDE_AN_INSTALLER.test(lineOf(words)),
  );
  const tools = installers.map(toolSteps);
  if (tools.length > 0 && tools.every((steps) => steps !== undefined)) return { is: 'tools', steps: tools.flat() };
  if ([...lines, ...doingBehind].some((line) => patterns.STARTS_SERVICES.test(line)) && !lines.some(namesTests))
    return { is: 'services' };
  if (some(patterns.BROWSER_INSTALL) || allBehind(patterns.BROWSER_INSTALL)) return { is: 'browsers' };
  if (some(patterns.DOWNLOAD) && !some(patterns.PUBLISHING)) return { is: 'unavailable' };
  if (WRITES_RUNNER_FILE.test(text) || (doing.length === 0 && some(patterns.ASKS_FOR_CLEAN_TREE)))
    return { is: 'noise' };
  if (some(patterns.PUBLISHING) || allBehind(patterns.PUBLISHING)) return { is: 'publishing' };
  if (some(patterns.INSTALLS_THE_BUILD)) return { is: 'packaged' };
  if (some(patterns.OLDEST_DEPENDENCIES)) return { is: 'alteration' };

  if (some(patterns.SHAPES_THE_INSTALL)) return { is: 'install' };
  const lacking = reasonIn(patterns.NOT_IN_SANDBOX, [...doing, ...doingBehind]);
  if (all(patterns.INSTALL) || onlyInstalls(doingBehind)) return { is: lacking ? 'unavailable' : 'install' };
  if (lacking === 'needs root' && !lines.some(namesTests)) return { is: 'unavailable' };
  if (some(patterns.ALTERATION) || removesTrackedFiles(piece, folder)) return { is: 'alteration' };
  if (all(patterns.DATABASE_CLIENT)) return { is: 'database' };
  if (all(patterns.PREPARATION))
    return { is: isKnown(text) && !(piece.simple && OUTSIDE_THE_PROJECT.test(text)) ? 'preparation' : 'noise' };
  if (piece.background || (ASSIGNMENT.test(text) && !judges)) return { is: 'state' };
  if (doing.length === 0) {
    if (piece.simple && some(patterns.NOISE))
      return { is: WRITES_PROJECT_FILE.test(text) && isKnown(text) ? 'preparation' : 'noise' };
    return { is: 'state' };
  }
  if (NEVER_FAILS.test(text) || (behind.length > 0 && behind.map(lineOf).every(onlyReports))) return { is: 'noise' };

  const [outside] = patterns.NOT_ABOUT_THE_TREE.flatMap(([pattern, why]) =>
    some(pattern) || allBehind(pattern) ? why : [],
  );
  return {
    is: 'check',
    obstacle: outside ?? sandboxObstacle([...piece.commands, ...behind]),
  };
}

/** Why the sandbox cannot run a command that leads to these. */
export function sandboxObstacle(commands: readonly string[][]): string | undefined {
  const table: [RegExp, string][] = [
    ...patterns.NOT_IN_SANDBOX,
    [patterns.ASKS_FOR_CLEAN_TREE, UNCOMMITTED],
    [/^nx affected/, 'needs the history of the branch'],
  ];
  return reasonIn(table, commands.map(lineOf));
}

function reasonIn(table: readonly [RegExp, string][], lines: readonly string[]): string | undefined {
  return table.find(([pattern]) => lines.some((line) => pattern.test(line)))?.[1];
}

function doesSomething(line: string): boolean {
  return ![patterns.NOISE, patterns.SHELL_STATE, patterns.CONTROL].some((pattern) => pattern.test(line));
}

/** A script that only echoes may still be the project's test, while one that only writes a coverage report is not. */
function onlyReports(line: string): boolean {
  return patterns.NOISE.test(line) && /cover|cov|report/.test(line.split(' ', 3).join(' ')) && !line.startsWith('echo');
}

function namesTests(line: string): boolean {
  return (
    /(^|[\s:/_-])(\w*tests?|specs?|e2e|check|lint|integration)($|[\s:._-])/.test(line) && !/compose .*\bup\b/.test(line)
  );
}

function onlyInstalls(lines: readonly string[]): boolean {
  const installs = (line: string): boolean => patterns.INSTALL.test(line);
  return lines.some(installs) && lines.every((line) => installs(line) || patterns.PREPARATION.test(line));
}

function removesTrackedFiles({ simple, commands }: Piece, folder: Folder): boolean {
  const [program, ...args] = commands[0] ?? [];
  return (
    simple && (program === 'rm' || program === 'mv') && args.some((arg) => folder.has(arg.replace(/^\.\/|\/$/g, '')))
  );
}
