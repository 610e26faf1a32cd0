import { posix } from 'node:path';
import { type If, parse } from 'unbash';
import * as z from 'zod';
import { isRecord } from '../../config/parse/yaml.ts';
import { isKnown } from './expressions.ts';

/** A statement of a script, or one link of a chain of `&&`. */
export interface Piece {
  text: string;
  /** The words of each command in it, at any depth, without the programs that only start another. */
  commands: string[][];
  /** It is one command, and not a pipeline, a loop or the like. */
  simple: boolean;
  background: boolean;
}

const MAX_SCRIPT_CHARACTERS = 64 * 1024;

/** What only starts the command that follows it. */
const LAUNCHER =
  /^(?:\w+=\S*|env(?: -\w)*|cross-env|(?:c8|nyc)(?: -\S+)*(?! report| check-coverage)|xargs(?: -[nPI] \S+| -\S+)*|time|nice|exec|command(?! -v)|timeout(?: -\S+)* \d\S*|xvfb-run(?: -\S+)*|(?:npx|bunx|pnpx)(?: (?:-p|--package) \S+| -\S+)*|(?:npm|pnpm|yarn|bun|bundle|composer) (?:exec|dlx|x)(?: -\S+)*|ruby(?: -\S+)*(?= \S*(?:rake|rspec)\b)|php(?: -d ?\S+)*(?= (?:\.\/)?vendor\/)|(?:poetry|pipenv|pipx) run|(?:uv run|uvx|uv tool run)(?: (?:--(?:only-group|group|no-group|extra|with|with-requirements|with-editable|from|python|package|directory|project|resolution)|-p) \S+| -\S+)*|(?:\S*\/)?python[\d.]*(?: -[A-Z])* -I?m) (?=[^-])/;
const BASH_ONLY =
  /\[\[|\[ [^\]]* == |(^|[\s;&])(source|pushd|popd|shopt|declare|function) |pipefail|\w=\(|[<>]\(|&>|\|&|<<<|\$'|\$\{\w+[/:^,][^-=+?]|\{\w[\w.-]*(,[\w.-]*)+\}|echo -e/;

const COMPARISON = /^\[\[? +(["']?)([\w.+-]*)\1 +(==?|!=) +(["']?)([\w.+-]*)\4 +\]\]?;?$/;

const wordSchema = z.object({ value: z.unknown().optional(), text: z.string(), type: z.string() });
const commandSchema = z.object({
  type: z.literal('Command'),
  name: z.object({ value: z.string() }).optional(),
  suffix: z.array(z.unknown()),
});

/** Undefined for a script that does not parse, or is past the limit. */
export function splitScript(written: string): Piece[] | undefined {
  if (written.length > MAX_SCRIPT_CHARACTERS) return undefined;
  const hasHereDocument = /<<-? ?['"]?\w/.test(written);
  const script = hasHereDocument ? written : written.replace(/[ \t]*\\\n[ \t]*/g, ' ');
  const tree = parse(script);
  if (tree.errors?.length) return undefined;
  // A here-document's text lies outside its statement.
  if (hasHereDocument) return [{ text: script, commands: commandsIn(tree), simple: false, background: false }];
  return tree.commands.flatMap((statement) => {
    const { command, background = false } = statement;
    const branch = command.type === 'If' ? settledBranch(command, script) : undefined;
    if (branch !== undefined) return splitScript(branch) ?? [];
    const isChain = command.type === 'AndOr' && !background && command.operators.every((one) => one === '&&');
    const isGuard = isChain && /^(\[|test )/.test(script.slice(command.pos));
    return (isChain && !isGuard ? command.commands : [command]).map((node) => ({
      text: script.slice(node.pos, background ? statement.end : node.end),
      commands: commandsIn(node),
      simple: node.type === 'Command',
      background,
    }));
  });
}

/** The branch that runs, where the conditions compare only values that were filled in. Empty when none does. */
function settledBranch(statement: If, script: string): string | undefined {
  const textOf = ({ pos, end }: { pos: number; end: number }): string => script.slice(pos, end).trim();
  for (const { clause, then } of [statement, ...statement.elif]) {
    const [, , left, operator, , right] = COMPARISON.exec(textOf(clause).replace(/\$\{?RUNNER_OS\}?/, 'Linux')) ?? [];
    if (operator === undefined || !isKnown(`${left} ${right}`)) return undefined;
    if ((left === right) === (operator !== '!=')) return textOf(then);
  }
  return statement.else ? textOf(statement.else) : '';
}

/** The words of every command in a script. */
export function commandsOf(script: string): string[][] {
  return splitScript(script)?.flatMap(({ commands }) => commands) ?? [];
}

function commandsIn(node: unknown): string[][] {
  // The parser fills in nested scripts only when the tree is serialised.
  return collect(JSON.parse(JSON.stringify(node)));
}

function collect(node: unknown): string[][] {
  if (!Array.isArray(node) && !isRecord(node)) return [];
  const nested = Object.values(node).flatMap(collect);
  const command = commandSchema.safeParse(node).data;
  if (!command?.name) return nested;
  const args = command.suffix.flatMap((item) => {
    const word = wordSchema.safeParse(item).data;
    if (word?.type === 'Word') return String(word.value);
    return word?.type === 'Assignment' ? word.text : [];
  });
  return [withoutLaunchers([command.name.value, ...args]), ...nested];
}

function withoutLaunchers(words: string[]): string[] {
  const launcher = LAUNCHER.exec(words.map((word) => word.replaceAll(' ', '_')).join(' '))?.[0];
  return launcher ? withoutLaunchers(words.slice(launcher.split(' ').length - 1)) : words;
}

/** Points a package manager at another folder, or at a part of a workspace. */
export const ELSEWHERE = / (--(prefix|cwd|dir|working-dir|filter|workspace)|-[CF])[ =]\S+/g;

/** A command as one line to match patterns against: without an installed program's folder and version, or `ELSEWHERE`. */
export function lineOf([program = '', ...args]: readonly string[]): string {
  const isInstalled = /^[/$~]|\bvendor\/|venv\/bin\/|\.bin\/|\/(gradlew|mvnw|rails|rake|rspec|rubocop|bundle)$/.test(
    program,
  );
  const name = (isInstalled ? posix.basename(program) : program)
    .replace(/^(pip|python)[\d.]+$/, '$1')
    .replace(/(\w)@.*/, '$1');
  const line = [name, ...args].join(' ');
  return /^(npm|pnpm|yarn|bun|composer)$/.test(name) ? line.replace(ELSEWHERE, '') : line;
}

/** GitHub runs a step with bash, and Ralph runs a gate with `/bin/sh`. */
export function needsBash(script: string): boolean {
  return BASH_ONLY.test(script);
}
