import { lstat, mkdir, readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { confirm, text } from '@clack/prompts';
import { readBuiltInPresets } from '../../config/presets/files.ts';
import { table } from '../../local/listing.ts';
import { Cancelled } from '../../setup/install/step.ts';
import { nextSteps } from '../../setup/next-steps.ts';
import { type Project, readProject } from '../../setup/project.ts';
import { actionIn, type FileAction, isWritten, type Scaffold, scaffold } from '../../setup/scaffold.ts';
import { installedFrom } from '../../setup/source/installed-from.ts';
import { ACTION_NAME, ACTION_PLACEHOLDER } from '../../setup/workflows/ralph-workflow.ts';
import { usesApp } from '../../setup/workflows/text.ts';
import { writeAtomically } from '../../workspace/copy/atomic-write.ts';
import { EXIT, UsageError } from '../exit-codes.ts';
import { print } from '../output.ts';
import { answered } from '../questions.ts';

export interface InitFlags {
  action?: string;
  app?: true;
  skill?: true;
  force?: true | string[];
  dryRun?: true;
}

type File = Scaffold['files'][number];

const ACTION_FORM = 'owner/repo@ref, such as acme/ralph@v1';

export async function init(flags: InitFlags): Promise<void> {
  try {
    await setUp(flags, process.stdin.isTTY && process.stdout.isTTY && !flags.dryRun);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    print('Nothing was written.');
    process.exitCode = EXIT.interrupted;
  }
}

/** What `ralph init` would do. Nothing is written yet. */
export interface InitPlan {
  project: Project;
  made: Scaffold;
  action: string;
  app: boolean;
  files: (File & { fileAction: FileAction })[];
}

async function setUp(flags: InitFlags, canAsk: boolean): Promise<void> {
  const { project, made, action, app, files } = await planInit(flags, canAsk);
  if (flags.dryRun) return print(files.map(({ path, text }) => `==> ${path} <==\n${text}`).join('\n'));
  for (const file of files.filter(isWritten)) await write(project.root, file);

  print(table(files.map(({ fileAction, path }) => [fileAction, path])));
  const changes = files.flatMap(({ update }) => update?.changes ?? []);
  if (changes.length > 0) print(`\nUpdated in the workflow: ${changes.join(', ')}.`);
  const kept = files.flatMap(({ fileAction, path }) => (fileAction === 'kept' ? path : []));
  print(`\n${nextSteps(made, { action, app, kept })}`);
}

/** Every question comes before the first write, so that Ctrl-C leaves nothing half done. */
export async function planInit(
  { skill, force = [], ...flags }: InitFlags,
  canAsk: boolean,
  directory = process.cwd(),
): Promise<InitPlan> {
  if (flags.action !== undefined && !ACTION_NAME.test(flags.action))
    throw new UsageError(`--action takes ${ACTION_FORM}, and is ${JSON.stringify(flags.action)}.`);
  const project = await readProject(directory, process.env);
  const ownRoot = fileURLToPath(new URL('..', import.meta.url));
  const action =
    flags.action ??
    actionIn(project) ??
    (await installedFrom(ownRoot, process.env)) ??
    (canAsk ? await askForAction() : ACTION_PLACEHOLDER);
  const app = flags.app ?? usesApp(project);
  const made = await scaffold(project, {
    action,
    app,
    skill: skill === true,
    templates: fileURLToPath(new URL('../templates', import.meta.url)),
    builtInPresets: await readBuiltInPresets(fileURLToPath(new URL('../presets', import.meta.url))),
  });
  const forced = forcedPaths(force, made.files, project.root);
  const mayReplace = async (path: string): Promise<boolean> =>
    forced.includes(path) ||
    (canAsk && answered(await confirm({ message: `${path} exists, and differs. Replace it?`, initialValue: false })));
  const files: InitPlan['files'] = [];
  for (const { update, ...file } of made.files) {
    // An update keeps all that the user wrote, so it needs no question.
    if (update && !forced.includes(file.path))
      files.push({
        ...file,
        text: update.text,
        update,
        fileAction: update.changes.length > 0 ? 'updated' : 'unchanged',
      });
    else files.push({ ...file, fileAction: await actionFor(project.root, file, mayReplace) });
  }
  return { project, made, action, app, files };
}

/** A path may be given from the current folder, or from the root as it is printed. */
function forcedPaths(force: true | string[], files: readonly File[], root: string): string[] {
  const paths = files.map(({ path }) => path);
  if (force === true) return paths;
  return force.map((given) => {
    const path = [relative(root, resolve(given)), given].find((candidate) => paths.includes(candidate));
    if (path) return path;
    throw new UsageError(`--force names ${JSON.stringify(given)}, which is not one of: ${paths.join(', ')}.`);
  });
}

async function actionFor(
  root: string,
  { path, text }: File,
  mayReplace: (path: string) => Promise<boolean>,
): Promise<FileAction> {
  const found = await lstat(join(root, path)).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT') return undefined;
    const cause = code === 'ENOTDIR' ? 'a file is where one of its folders should be' : code;
    throw new UsageError(`${path} cannot be written: ${cause}. Nothing was written.`);
  });
  if (!found) return 'created';
  if (found.isDirectory()) throw new UsageError(`${path} is a folder. Move it away. Nothing was written.`);
  const present = await readFile(join(root, path), 'utf8').catch(() => '');
  if (present.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') === text.replaceAll('\r\n', '\n')) return 'unchanged';
  return (await mayReplace(path)) ? 'replaced' : 'kept';
}

async function write(root: string, { path, text }: File): Promise<void> {
  await mkdir(dirname(join(root, path)), { recursive: true });
  await writeAtomically(join(root, path), Buffer.from(text));
}

async function askForAction(): Promise<string> {
  const answer = await text({
    message: 'Where is the Ralph action published?',
    placeholder: 'owner/repo@ref, or Enter to fill it in later',
    validate: (value) => (!value?.trim() || ACTION_NAME.test(value.trim()) ? undefined : `Type ${ACTION_FORM}.`),
  });
  return answered(answer)?.trim() || ACTION_PLACEHOLDER;
}
