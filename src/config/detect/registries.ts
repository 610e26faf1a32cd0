import { posix } from 'node:path';
import type { Environment } from '../../process/environment.ts';
import { Folder, type ProjectFiles } from './folder.ts';
import { findToolchains } from './manifests.ts';

const MAX_FILES_READ = 50;
const GITHUB_RELEASES = ['github.com', 'release-assets.githubusercontent.com'];
const MAVEN = ['repo.maven.apache.org', 'repo1.maven.org'];

/** Where each kind of toolchain downloads from. `programs` matches its name, and commands that use it. */
const PUBLIC_REGISTRIES: readonly { programs: RegExp; hosts: readonly string[] }[] = [
  {
    programs: /\b(npm|npx|pnpm|yarn|bunx?|corepack|deno)\b/,
    // node-gyp takes Node's headers from nodejs.org.
    hosts: ['registry.npmjs.org', 'registry.yarnpkg.com', 'repo.yarnpkg.com', 'nodejs.org'],
  },
  { programs: /\bdeno\b/, hosts: ['jsr.io', 'npm.jsr.io', 'deno.land', 'dl.deno.land', 'esm.sh'] },
  {
    programs: /\b(python3?|pip[3x]?|uvx?|poetry|pdm|pipenv|hatch|tox)\b/,
    hosts: ['pypi.org', 'files.pythonhosted.org'],
  },
  { programs: /\bcargo\b/, hosts: ['crates.io', 'index.crates.io', 'static.crates.io', 'static.rust-lang.org'] },
  // The module proxy redirects large downloads to Google's storage.
  { programs: /\bgo\b/, hosts: ['proxy.golang.org', 'sum.golang.org', 'storage.googleapis.com'] },
  { programs: /\b(maven|mvnw?)\b/, hosts: MAVEN },
  {
    programs: /\bgradlew?\b/,
    hosts: [
      ...MAVEN,
      'services.gradle.org',
      'plugins.gradle.org',
      'plugins-artifacts.gradle.org',
      'dl.google.com',
      // The wrapper's download is redirected there.
      ...GITHUB_RELEASES,
    ],
  },
  { programs: /\bdotnet\b/, hosts: ['api.nuget.org', 'globalcdn.nuget.org'] },
  { programs: /\b(ruby|bundle|gem)\b/, hosts: ['rubygems.org', 'index.rubygems.org'] },
  {
    programs: /\b(php|composer)\b/,
    hosts: ['packagist.org', 'repo.packagist.org', 'api.github.com', 'codeload.github.com'],
  },
];

const REGISTRY_VARIABLE =
  /^(npm_config_\S*registry|(YARN|COREPACK|BUN)_\w*REGISTRY\w*|PIP_(\w*INDEX_URL|FIND_LINKS)|UV_\w*INDEX(_URL)?|GOPROXY|CARGO_REGISTRIES_\w+_INDEX|MVNW_REPOURL)$/i;

/** The files that name registries, and the parts of each that do. */
const REGISTRY_SETTINGS: readonly (readonly [RegExp, RegExp])[] = [
  [/^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pnpm-workspace\.yaml)$/, /^[^#;\n]*registry.*/gim],
  [/^(requirements.*\.txt|pip\.conf)$/, /^\s*(-[if] |(--)?((extra-)?index-url|find-links)).*/gm],
  [/^(pyproject\.toml|uv\.toml|Pipfile)$/, /^\s*((extra-)?index-url|url)\s*=.*/gm],
  [/^config(\.toml)?$/, /^[^#\n]*\b(registry|index)\s*=\s*"(sparse\+)?http.*/gm],
  [/^(pom|settings)\.xml$/, /<(repository|pluginRepository|mirror)>.{0,1000}?<\/url>/gs],
  [/^(build|settings)\.gradle(\.kts)?$/, /\bmaven\s*[({][^}]{0,300}?https?:[^\s'"]+/g],
  [/^(gradle|maven)-wrapper\.properties$/, /^distributionUrl.*/gm],
  [/^nuget\.config$/i, /<add [^>]{0,1000}/g],
  [/^Gemfile$/, /^\s*source\b.*/gm],
];

/** The public registries of the project's toolchains, and of the programs that `commands` run. */
export async function publicRegistries(files: ProjectFiles, commands: readonly string[]): Promise<string[]> {
  const toolchains = await findToolchains(new Folder(files));
  const used = [...toolchains.map(({ name }) => name), ...commands].join('\n');
  return PUBLIC_REGISTRIES.flatMap(({ programs, hosts }) => (programs.test(used) ? hosts : []));
}

/** The registries that the job's variables and these files name. */
export async function configuredRegistries(files: ProjectFiles, environment: Environment): Promise<URL[]> {
  const settings = files.paths
    .flatMap((path) => {
      const [, part] = REGISTRY_SETTINGS.find(([name]) => name.test(posix.basename(path))) ?? [];
      return part ? [{ path, part }] : [];
    })
    .sort((a, b) => a.path.split('/').length - b.path.split('/').length)
    .slice(0, MAX_FILES_READ);
  const texts = Object.entries(environment).flatMap(([name, value = '']) =>
    REGISTRY_VARIABLE.test(name) ? value : [],
  );
  for (const { path, part } of settings) texts.push(...((await files.read(path)).match(part) ?? []));
  // Java's properties files escape the colon.
  const urls = texts.flatMap((text) => text.replaceAll('\\:', ':').match(/https?:\/\/[^\s'"<>,|)]+/g) ?? []);
  return urls.flatMap((url) => URL.parse(url) ?? []);
}
