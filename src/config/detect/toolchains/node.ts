import * as z from 'zod';
import { parseJson } from '../../../text/strings.ts';
import type { Folder } from '../folder.ts';
import { actionStep, npmToolStep, type ToolStep } from '../tool-steps.ts';
import { type DetectToolchain, namedGates, versionFile } from '../toolchain.ts';

const mapping = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({
  name: z.string().catch(''),
  packageManager: z.string().catch(''),
  engines: mapping,
  scripts: mapping,
  dependencies: mapping,
  devDependencies: mapping,
  workspaces: z.unknown().optional(),
});
type Manifest = z.infer<typeof manifestSchema>;

interface Manager {
  name: string;
  lockfiles: string[];
  frozen: string;
  loose: string;
  /** Runs a script in each package of a workspace that has it. */
  inEach?: (script: string) => string;
}

const FROZEN = 'install --frozen-lockfile';
const NPM: Manager = {
  name: 'npm',
  lockfiles: ['package-lock.json', 'npm-shrinkwrap.json'],
  frozen: 'ci',
  loose: 'install --no-package-lock',
  inEach: (script) => `npm run ${script} --workspaces --if-present`,
};
const PNPM: Manager = {
  name: 'pnpm',
  lockfiles: ['pnpm-lock.yaml'],
  frozen: FROZEN,
  loose: 'install --no-lockfile',
  inEach: (script) => `pnpm --recursive run ${script}`,
};
const YARN_1: Manager = { name: 'yarn', lockfiles: ['yarn.lock'], frozen: FROZEN, loose: 'install --no-lockfile' };
const YARN: Manager = {
  ...YARN_1,
  frozen: 'install --immutable',
  loose: 'install --no-immutable',
  inEach: (script) => `yarn workspaces foreach --all --topological-dev run ${script}`,
};
const BUN: Manager = {
  name: 'bun',
  lockfiles: ['bun.lock', 'bun.lockb'],
  frozen: FROZEN,
  loose: 'install --no-save',
  inEach: (script) => `bun run --filter '*' ${script}`,
};
/** The first release of pnpm that writes each lockfile version and is still installable. */
const PNPM_FOR_LOCKFILE: Record<string, string> = { '5.3': '6', '5.4': '7', '6.0': '8', '6.1': '8', '9.0': '9' };
const MAX_PACKAGES_READ = 50;

export const node: DetectToolchain = async (folder) => {
  const manifest = await readManifest(folder, 'package.json');
  if (!manifest) return undefined;
  const [, declared, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)?/.exec(manifest.packageManager) ?? [];
  const yarn = Number.parseInt(version ?? '1', 10) > 1 || folder.has('.yarnrc.yml') ? YARN : YARN_1;
  const manager =
    [PNPM, yarn, BUN].find(({ name, lockfiles }) => (declared ? name === declared : folder.has(...lockfiles))) ?? NPM;
  const { name, inEach } = manager;
  const packages = await workspacePackages(folder, manifest);

  const own = scriptsOf(manifest);
  // `bun test` is Bun's own test runner, and not the script.
  const run = (script: string): string =>
    script === 'test' && name !== 'bun' ? `${name} test` : `${name} run ${script}`;
  const gates = { ...(inEach && namedGates(packages.flatMap(scriptsOf), inEach)), ...namedGates(own, run) };
  if (importsABuiltPackage(packages)) gates.build = own.includes('build') ? run('build') : inEach?.('build');

  const locked = folder.has(...manager.lockfiles);
  const dependencies = [manifest, ...packages].flatMap(dependenciesOf);
  const needsBrowsers = gates.browser && dependencies.some((one) => /^(@playwright\/test|playwright)$/.test(one));
  return {
    name,
    manifest: 'package.json',
    gates,
    inferred: false,
    setup: locked || dependencies.length > 0 ? `${name} ${locked ? manager.frozen : manager.loose}` : undefined,
    installedAt: 'node_modules',
    runnerSetup: needsBrowsers ? 'npx playwright install --with-deps' : undefined,
    steps: [await runtimeStep(folder, manifest), ...(await managerSteps(folder, manager, version, manifest))],
    programs: new RegExp(`\\b(${name}|bunx|npx|npm|node)\\b`),
  };
};

export async function readManifest(folder: Folder, path: string): Promise<Manifest | undefined> {
  return manifestSchema.safeParse(parseJson(await folder.read(path))).data;
}

/** `npm init` writes a test script that only fails. */
function scriptsOf({ scripts }: Manifest): string[] {
  const isReal = (command: unknown): boolean =>
    typeof command === 'string' && command.trim() !== '' && !command.includes('no test specified');
  return Object.keys(scripts).filter((script) => isReal(scripts[script]));
}

function dependenciesOf({ dependencies, devDependencies }: Manifest): string[] {
  return Object.keys({ ...dependencies, ...devDependencies });
}

async function workspacePackages(folder: Folder, { workspaces }: Manifest): Promise<Manifest[]> {
  if (!workspaces && !/^packages:/m.test(await folder.read('pnpm-workspace.yaml'))) return [];
  const paths = folder.paths.filter(
    (path) => /^([^/]+\/){1,3}package\.json$/.test(path) && !/(^|\/)(node_modules|fixtures?|examples?)\//.test(path),
  );
  const manifests = await Promise.all(paths.slice(0, MAX_PACKAGES_READ).map((path) => readManifest(folder, path)));
  return manifests.filter((manifest) => manifest !== undefined);
}

function importsABuiltPackage(packages: readonly Manifest[]): boolean {
  const built = packages.filter((manifest) => scriptsOf(manifest).includes('build')).map(({ name }) => name);
  return packages.flatMap(dependenciesOf).some((name) => built.includes(name));
}

async function runtimeStep(folder: Folder, { engines }: Manifest): Promise<ToolStep> {
  // An open-ended range would install whatever came out last.
  const isBounded = typeof engines.node === 'string' && !/(>=?\s*v?[\d.x]+|\*)\s*$/.test(engines.node);
  const file = await versionFile(folder, {
    '.nvmrc': /\S/,
    '.node-version': /\S/,
    '.tool-versions': /^node(js)?\s/m,
    'package.json': isBounded ? /\S/ : /"volta"\s*:\s*\{[^}]*"node"\s*:/,
  });
  return actionStep('node', file ? { 'node-version-file': file } : { 'node-version': 'lts/*' });
}

async function managerSteps(
  folder: Folder,
  manager: Manager,
  declared: string | undefined,
  { engines }: Manifest,
): Promise<ToolStep[]> {
  if (manager === NPM) return [];
  if (manager === BUN) return [actionStep('bun', { 'bun-version': declared })];
  // Yarn is on the registry only up to version 1, which hands over to a release that is checked in.
  if (manager === YARN && declared)
    return [{ tool: 'yarn', run: 'npm install --global --force corepack && corepack enable' }];
  if (manager !== PNPM || declared) return [npmToolStep(manager.name, declared)];
  const lockfile = /^lockfileVersion: ['"]?([\d.]+)/m.exec(await folder.read('pnpm-lock.yaml'))?.[1] ?? '';
  const hasNewerSettings = /^(onlyBuiltDependencies|overrides):/m.test(await folder.read('pnpm-workspace.yaml'));
  const required = /\d+/.exec(String(engines.pnpm))?.[0];
  const least = Math.max(Number(PNPM_FOR_LOCKFILE[lockfile] ?? 0), hasNewerSettings ? 10 : 0, Number(required ?? 0));
  return [npmToolStep('pnpm', least > 0 ? String(least) : undefined)];
}
