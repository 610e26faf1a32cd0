import { lineOf } from './shell.ts';

export type CheckKind = 'browser' | 'test' | 'typecheck' | 'format' | 'lint' | 'build' | 'check';

const word = (words: string): RegExp => new RegExp(`(^|[\\s:/_.-])(${words})($|[\\s:,_.-])`, 'i');

/** The first that matches decides, so that `test:lint` is a lint and `build:test` a test. */
const KINDS: [CheckKind, RegExp][] = [
  ['browser', word('e2e|playwright|cypress|browsers?|wdio')],
  ['typecheck', word('type-?check|types|typing|typings|type|mypy|pyright|ty|phpstan|psalm|tsd|noEmit|cargo check')],
  ['format', word('format|fmt|gofmt|rustfmt|prettier|oxfmt|black|isort|dprint|spotless\\w*|php-cs-fixer|pint')],
  [
    'lint',
    word(
      '\\w*lint\\w*|clippy|vet|ruff|flake8|rubocop|standardrb|biome|phpcs|phpmd|staticcheck|pre-commit|style|knip|codespell',
    ),
  ],
  ['test', word('\\w*tests?|specs?|unit|jest|mocha|ava|tap|rspec|phpunit|pest|cover|coverage|cov')],
  ['build', word('build|compile|package|assemble|bundle|cmake|tsc|javac|jar|generate|codegen|docs?')],
];
const SKIPS_TESTS = /-D ?(skipTests|maven\.test\.skip)(?!=false)|-x test\b|--no-run\b/;
/** These run the tests among other things. */
const BUILDS_AND_TESTS =
  /^(mvnw? .*\b(test|package|verify|install)|gradlew? .*\b(build|check|\w*[tT]est)|(make|just) (check|distcheck))( |$)|^rake$|^mvnw?( -\S+)*$|^cargo (hack|nextest|llvm-cov|tarpaulin)\b(?! (check|clippy|build))|^bazel(isk)? test /;

/** What a check is for: by its own words, or else by those of the commands that it leads to. */
export function kindOf(commands: readonly string[][], behind: readonly string[][]): CheckKind {
  const own = commands.map(kindOfCommand);
  const all = [...own, ...behind.map(kindOfCommand)];
  if (own.includes('test')) return 'test';
  const named = KINDS.map(([kind]) => kind).find((kind) => own.includes(kind));
  if (named) return named;
  if (all.includes('test')) return 'test';
  const found = new Set(all.filter((kind) => kind !== undefined));
  return (found.size === 1 && [...found][0]) || 'check';
}

function kindOfCommand(words: readonly string[]): CheckKind | undefined {
  const line = lineOf(words);
  if (/^(mvnw?|gradlew?|cargo) /.test(line) && SKIPS_TESTS.test(line)) return 'build';
  if (BUILDS_AND_TESTS.test(line)) return 'test';
  if (/^(docker|podman|sudo)\b/.test(line))
    return KINDS.find(([, pattern]) => pattern.test(line) && !/ (up|down) ?/.test(line))?.[0];
  if (/^(test|\[|echo|cd|mkdir|rm|cp|export) /.test(line)) return undefined;
  // Operands name files as often as purposes, so the words that name the task are asked first.
  const flags = words.filter((one) => /^--(test|noEmit)$/.test(one));
  const task = [signatureOf(words), ...flags].join(' ');
  const program = line.replace(/ .*/s, '');
  if (task === 'tox' || task === 'nox') return 'test';
  const isRunner = /^(tsc|cmake)$/.test(program);
  const byProgram = isRunner ? undefined : KINDS.find(([, pattern]) => pattern.test(program));
  return (byProgram ?? KINDS.find(([, pattern]) => pattern.test(task)))?.[0];
}

/** The program and the task that it is given, without options. `npm run test` is `npm test`. */
export function signatureOf(words: readonly string[]): string {
  const [program = '', ...args] = lineOf(words).split(' ');
  if (program === 'tox' || program === 'nox') {
    const session = args.find((_, i) => /^(-[esfm]|--session|--env)$/.test(args[i - 1] ?? '')) ?? '';
    return `${program} ${session.replace(/^(py)?[\d.]*(-|$)/, '')}`.trim();
  }
  const operands = args.filter(
    (arg, i) => !/^[-+]|=/.test(arg) && !/^(-[CDPFwpc]|--(filter|prefix|cwd|dir|workspace))$/.test(args[i - 1] ?? ''),
  );
  const isSubcommand = program === 'cargo' || program === 'go';
  const task = operands.filter(
    (arg) => isSubcommand || !/^(run|run-script|task|clean|turbo|nx|run-many|lerna)$/.test(arg),
  );
  const takesTask =
    /^(npm|pnpm|yarn|bun|deno|cargo|go|make|just|task|mvnw?|gradlew?|dotnet|composer|rake|turbo|nx|lerna|hatch|poe|pdm|bake|mix|node|python|(ba)?sh|coverage|php|rails|ruff|playwright|swift|meson|ng|next|vite)$/;
  const length = task[0] === 'manage.py' || task[0] === 'artisan' ? 2 : 1;
  return [program, ...(takesTask.test(program) ? task.slice(0, length) : [])].join(' ');
}
