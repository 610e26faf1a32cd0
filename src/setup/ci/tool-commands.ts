import { actionStep, npmToolStep, pipxStep, runStep, rustStep, type ToolStep } from '../../config/detect/tool-steps.ts';
import { shellWord } from '../../text/shell.ts';
import { isKnown } from './expressions.ts';
import { lineOf } from './shell.ts';

// Commands that install a tool by name. They are written again from those names alone, so nothing else of a CI
// script reaches the work job.

/** These manage a project's environment, and so cannot live in it. */
const PYTHON_MANAGERS = /^(poetry|uv|pipenv|pdm|hatch)(?:==([\w.*]+)|[<>~=].*)?$/;
const PACKAGE_NAME = /^[@\w][\w@/.:+=^~<>*,[\]-]*$/;
const ARCHIVE = /\.(tgz|gz|whl|deb|gem|zip|txt)$|^(file|link):/;
/** Any long option takes one, unless it is a known switch. Taking a value for a package would install a stranger's. */
const TAKES_A_VALUE =
  /^(-[vcop]|--(?!(no-|allow-|ignore-|fix-|only-)[\w-]+$|(yes|assume-yes|global|locked|force|quiet|silent|verbose|activate|reinstall|upgrade|debug)$)[\w-]+)$/;

type Recipe = (names: string[], args: string[]) => ToolStep[];

const each =
  (command: string): Recipe =>
  (names) =>
    names.map((name) => runStep(`${command} ${shellWord(name)}`));

const RECIPES: [RegExp, Recipe][] = [
  [/^(sudo (-\S+ |\w+=\S+ )*)?apt(-get)? (-\S+ )*update/, () => []],
  [/^(sudo (-\S+ |\w+=\S+ )*)?apt(-get)? (-\S+ )*install/, (names) => names.map((name) => ({ tool: `apt:${name}` }))],
  [
    /^(sudo )?((npm|pnpm|bun) (?=.*(-g|--global)\b)(-\S+ )*(i|install|add)|yarn global add)/,
    (names) => names.map(fromNpm),
  ],
  // What `packageManager` names is installed in any case.
  [/^(sudo )?corepack (enable|install$)/, () => []],
  [
    /^corepack (prepare|use|install)/,
    (names) => names.flatMap((name) => (/^yarn@[^1]/.test(name) ? [] : fromNpm(name))),
  ],
  [/^(pipx install|uv tool install)/, (names, args) => names.map((name) => fromPyPi(name, args))],
  [/^uv python install/, (names) => [runStep(['uv python install', ...names.map(shellWord)].join(' '))]],
  [/^go install(?=( -\S+)*( \S+@\S+)+$)/, each('go install')],
  [/^cargo b?install(?!.* --(path|git))/, each('cargo install --locked')],
  [/^gem install/, each('gem install')],
  [/^gem update/, () => []],
  [/^dotnet tool (install|update)(?=.* (-g|--global))/, each('dotnet tool install --global')],
  [
    /^rustup (toolchain install|toolchain add|install|update|default|override set)/,
    (names) => names.slice(0, 1).map(rustStep),
  ],
  [/^rustup component add/, each('rustup component add')],
  [/^rustup target add/, each('rustup target add')],
  [/^rustup /, () => []],
];
const INSTALLER_SCRIPTS: [RegExp, ToolStep[]][] = [
  [/astral\.sh\/uv/, [actionStep('uv', {})]],
  [/install\.python-poetry\.org/, [pipxStep('poetry')]],
  [/sh\.rustup\.rs/, []],
];

/** The steps that do what this command does. Undefined unless it only installs tools by their names. */
export function toolSteps(words: readonly string[]): ToolStep[] | undefined {
  const line = lineOf(words);
  if (/^(curl|wget) /.test(line)) return INSTALLER_SCRIPTS.find(([address]) => address.test(line))?.[1];
  for (const [pattern, recipe] of RECIPES) {
    const command = pattern.exec(line)?.[0];
    if (command === undefined) continue;
    const args = words.slice(command.trim().split(' ').length);
    const names = args.filter((arg, i) => !arg.startsWith('-') && !TAKES_A_VALUE.test(args[i - 1] ?? ''));
    return names.every((name) => PACKAGE_NAME.test(name) && !ARCHIVE.test(name) && isKnown(name))
      ? recipe(names, args)
      : undefined;
  }
  return undefined;
}

/** Takes Poetry, uv and their like out of a `pip install`. */
export function pythonManagersIn(words: readonly string[]): { steps: ToolStep[]; names: string[] } {
  const names = words.slice(1).filter((word) => PYTHON_MANAGERS.test(word));
  return { names, steps: names.map((name) => fromPyPi(name, [])) };
}

function fromNpm(name: string): ToolStep {
  const [, tool = name, version] = /^(.[^@]*)(?:@([^+]+))?/.exec(name) ?? [];
  return npmToolStep(tool, version);
}

function fromPyPi(name: string, args: readonly string[]): ToolStep {
  const [, tool, version] = PYTHON_MANAGERS.exec(name) ?? [];
  if (tool) return tool === 'uv' ? actionStep('uv', { version }) : pipxStep(tool, version);
  const plugins = args.filter((arg, i) => args[i - 1] === '--with' && PACKAGE_NAME.test(arg)).map(shellWord);
  const injected =
    plugins.length > 0 ? ` && pipx inject ${shellWord(name.replace(/[^\w.-].*/, ''))} ${plugins.join(' ')}` : '';
  return runStep(`pipx install ${shellWord(name)}${injected}`);
}
