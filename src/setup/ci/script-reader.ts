import { posix } from 'node:path';
import type { Folder } from '../../config/detect/folder.ts';
import { inFolder } from '../../config/detect/manifests.ts';
import { shellWord } from '../../text/shell.ts';
import { kindOf, signatureOf } from './check-kind.ts';
import { isKnown } from './expressions.ts';
import type { Check, Command, JobPlan } from './job-plan.ts';
import { OWN_OR_CHECKING, PIP_INSTALL, SHAPES_THE_INSTALL, TOOLCHAIN_PROGRAM } from './patterns.ts';
import { asGate, asRepeatable, asSetup, asState } from './rewrite.ts';
import { ASSIGNMENT, roleOf } from './roles.ts';
import { commandsOf, lineOf, type Piece, splitScript } from './shell.ts';
import { type CiStep, folderFrom } from './steps.ts';
import { commandsBehind } from './tasks.ts';
import { pythonManagersIn } from './tool-commands.ts';
import { missingValue } from './variables.ts';

export const AN_ACTION = 'is an action';
const LITERAL_EXPORT = /^export (\w+)=(?:'([^']*)'|"([^"$`\\]*)"|([^\s$`\\'"~]*))$/;

/** The shell of one step, as its statements leave it. */
interface Shell extends Command {
  /** Where it is now. `cwd` is where `lines` start. Undefined once that is not known. */
  at: string | undefined;
  /** The gate that the rest of the script joins, because it depends on `lines`. */
  open?: Check;
}

/** Reads a job's scripts, one step after another, into its plan. */
export class ScriptReader {
  /** Why no later check of the job can run. */
  #blocked: string | undefined;
  /** Why no later test can, though a build or a lint still may. */
  #lacksService: string | undefined;
  /** Whether a tool that later steps may need could not be installed. */
  #lacksTool: boolean;
  /** Preparations that go before the next check. */
  #pending: Command[] = [];

  constructor(
    private readonly plan: JobPlan,
    private readonly root: Folder,
  ) {
    this.#lacksTool = /macos/i.test(plan.job.runsOn);
  }

  block(why: string): void {
    this.#blocked ??= why;
  }

  async read(step: CiStep): Promise<void> {
    const { source } = this.plan.job;
    const isOneLine = !step.run.includes('\n') && /^(pwsh|powershell)/.test(step.shell) && !/\.ps1|\$/.test(step.run);
    const pieces = /^((ba)?sh\b|$)/.test(step.shell) || isOneLine ? splitScript(step.run) : undefined;
    if (!pieces) {
      this.plan.left.push({ source, what: step.name || step.run, why: 'is not a shell script that Ralph can read' });
      return;
    }
    const pipefail = step.shell === 'bash' || step.shell.includes('pipefail');
    const shell: Shell = { lines: [], cwd: step.cwd ?? '.', at: step.cwd, env: { ...step.env }, pipefail };
    const judges = /\bexit 1\b|\btest -z|\[ -z/.test(step.run);
    for (const piece of pieces.flatMap(withoutConcurrently)) await this.#take(piece, shell, judges);
    if (pieces.some(({ background }) => background))
      this.#lacksService ??= 'needs a server that an earlier step started';
  }

  async #take(piece: Piece, shell: Shell, judges: boolean): Promise<void> {
    const plan = this.plan;
    const folder = this.root.folder(shell.at ?? '.');
    const behind = await commandsBehind(piece.commands, folder);
    const role = roleOf(piece, behind, folder, judges);
    const isUsable = shell.at !== undefined && isKnown(piece.text) && !this.#blocked;
    switch (role.is) {
      case 'tools':
        // A package may come from a source that the step which was left out had added.
        if (!(this.#lacksTool && /\bapt/.test(piece.text))) plan.tools.push(...role.steps);
        return;
      case 'install':
        if (isUsable) this.#install(piece, behind, shell);
        return;
      case 'browsers':
        plan.browsers ??= commandIn(shell, piece.text);
        return;
      case 'database':
        // Set-up may run again, when what this creates is there already.
        if (isUsable && !this.#lacksService) plan.installs.push(commandIn(shell, `(${piece.text} || true)`));
        return;
      case 'preparation':
        if (isUsable) this.#prepare(asRepeatable(piece.text), shell);
        return;
      case 'state':
        return this.#changeState(piece, shell);
      case 'check':
        if (plan.job.onlyPrepares) {
          if (isUsable && !role.obstacle) plan.installs.push(commandIn(shell, piece.text));
          return;
        }
        return this.#check(piece, behind, shell, role.obstacle);
      case 'services':
        this.#lacksService ??= 'needs containers or services that CI starts by hand';
        return;
      case 'packaged':
        this.#lacksTool = true;
        plan.alters = true;
        return;
      case 'unavailable':
        this.#lacksTool = true;
        return;
      case 'alteration':
        plan.alters = true;
        return;
      case 'publishing':
        plan.publishes = true;
        return;
      case 'noise':
    }
  }

  #install(piece: Piece, behind: readonly string[][], shell: Shell): void {
    const plan = this.plan;
    const usesPip = [...piece.commands, ...behind].some((words) => PIP_INSTALL.test(lineOf(words)));
    const managers = pythonManagersIn(usesPip && piece.simple ? (piece.commands[0] ?? []) : []);
    plan.tools.push(...managers.steps);
    const words = piece.text.split(' ').filter((word) => !managers.names.includes(word.replace(/['"]/g, '')));
    const text = words.join(' ');
    // What is left may install nothing, or only pip itself.
    if (managers.names.length > 0 && /install( -\S+| pip)*$/.test(text)) return;
    plan.usesPip ||= usesPip;
    plan.alters ||= piece.commands.some((one) => SHAPES_THE_INSTALL.test(lineOf(one)));
    plan.installs.push(commandIn(shell, asSetup(text)));
  }

  #prepare(text: string, shell: Shell): void {
    // A folder or a mode does not outlast a reset of the working copy, so the gate that needs it makes it.
    const isForNextCheck = this.plan.checks.length > 0 || /^(mkdir|chmod|rm|cmake -E)\b/.test(text);
    if (shell.lines.length > 0) (shell.open ?? shell).lines.push(text);
    else (isForNextCheck ? this.#pending : this.plan.installs).push(commandIn(shell, text));
  }

  #changeState({ text, simple, commands }: Piece, shell: Shell): void {
    const [program, target = '~'] = commands[0] ?? [];
    if (/^set( [+-][euxv]*(o pipefail)?)+$/.test(text)) {
      shell.pipefail ||= text.includes('pipefail');
      return;
    }
    const isPlain = shell.lines.length === 0;
    if (simple && (program === 'cd' || program === 'pushd')) {
      shell.at = shell.at && folderFrom(shell.at, target);
      if (isPlain && shell.at && this.root.folder(shell.at).paths.length > 0) {
        shell.cwd = shell.at;
        return;
      }
    }
    const [, name, ...values] = LITERAL_EXPORT.exec(text) ?? [];
    if (isPlain && name) shell.env = { ...shell.env, [name]: values.join('') };
    else for (const { lines } of shell.open ? [shell, shell.open] : [shell]) lines.push(asState(text));
  }

  #check(piece: Piece, behind: readonly string[][], shell: Shell, obstacle: string | undefined): void {
    const plan = this.plan;
    const { job } = plan;
    const [words = []] = piece.commands;
    const [kind, signature] = [kindOf(piece.commands, behind), signatureOf(words)];
    const isCMakes = this.root.has('CMakeLists.txt') && this.root.folder(shell.at ?? '.').paths.length === 0;
    // In a build folder, `make test` is CTest without the output of the tests that fail.
    const written = isCMakes && piece.text === 'make test' ? 'ctest --output-on-failure' : piece.text;
    const text = asGate(written, { ...job.env, ...shell.env });
    const why =
      obstacle ??
      this.#blocked ??
      (['test', 'browser', 'check'].includes(kind) ? this.#lacksService : undefined) ??
      missingValue([...shell.lines, text].join('\n'), kind, shell.env, job) ??
      (this.#needsAnAction([...piece.commands, ...behind]) ? 'needs a tool that an action installs' : undefined) ??
      (shell.at === undefined ? 'runs outside the checkout' : undefined) ??
      (this.#lacksTool && !TOOLCHAIN_PROGRAM.test(lineOf(words))
        ? 'may need a tool that CI installs by hand'
        : undefined);
    const isCheck = kind !== 'check' || !piece.simple || OWN_OR_CHECKING.test(lineOf(words));
    if (!why && !isCheck && !shell.open) {
      // It may print something, or prepare what the rest of its script needs.
      if (shell.lines.length > 0) shell.lines.push(text);
      else plan.left.push({ source: job.source, what: piece.text, why: 'is not known to be a check' });
      return;
    }
    if (why) {
      plan.left.push({ source: job.source, what: piece.text, why, kind, signature, cwd: shell.at ?? '.' });
      return;
    }
    plan.usesPip ||= behind.some((inner) => /^pip (-\S+ )*install/.test(lineOf(inner)));
    if (shell.open) {
      shell.open.lines.push(text);
      if (shell.open.kind !== 'test') Object.assign(shell.open, { kind, signature });
      return;
    }
    const check = { ...this.#afterPending(commandIn(shell, text)), kind, signature, afterBrowsers: !!plan.browsers };
    plan.checks.push(check);
    if (ASSIGNMENT.test(text)) shell.lines.push(text);
    if (shell.lines.some((line) => !line.includes('/activate'))) shell.open = check;
  }

  #needsAnAction(commands: readonly string[][]): boolean {
    const actions = this.plan.left.filter(({ why }) => why === AN_ACTION).map(({ what }) => what);
    return commands.flat().some((word) => actions.some((action) => action.endsWith(`/${word}-action`)));
  }

  #afterPending(command: Command): Command {
    const pending = this.#pending.splice(0);
    const { cwd, lines } = command;
    if (pending.every((one) => one.cwd === cwd))
      return { ...command, lines: [...pending.flatMap((one) => one.lines), ...lines] };
    const before = pending.map((one) => inFolder(one.cwd, one.lines.join(' && ')));
    return {
      ...command,
      cwd: '.',
      lines: [...before, ...(cwd === '.' ? [] : [`cd ${shellWord(posix.normalize(cwd))}`]), ...lines],
    };
  }
}

function commandIn({ lines, cwd, env, pipefail = false }: Shell, text: string): Command {
  return { lines: [...lines, text], cwd, env, pipefail };
}

/** The commands that `concurrently` would run side by side, one after another. */
function withoutConcurrently(piece: Piece): Piece[] {
  const [[program, ...args] = []] = piece.commands;
  const scripts = args.filter((arg) => /^(npm|pnpm|yarn|bun)[: ][^*]+$/.test(arg));
  const isAllScripts = scripts.length > 0 && args.every((arg) => scripts.includes(arg) || !/[ *]/.test(arg));
  if (program !== 'concurrently' || !piece.simple || !isAllScripts) return [piece];
  return scripts.map((script) => {
    const text = script.replace(/^(\w+):/, '$1 run ');
    return { text, commands: commandsOf(text), simple: true, background: false };
  });
}
