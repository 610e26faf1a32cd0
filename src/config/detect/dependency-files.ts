import picomatch from 'picomatch';

const MANIFESTS_AND_LOCKFILES = [
  '{package,package-lock,npm-shrinkwrap}.json',
  'pnpm-{lock,workspace}.yaml',
  '{yarn,bun,deno,Cargo,uv,poetry,pdm,mix,composer}.lock',
  'bun.lockb',
  'deno.{json,jsonc}',
  '{Cargo,pyproject}.toml',
  'go.{mod,sum,work}',
  'setup.{py,cfg}',
  '*requirements*.{txt,in}',
  'requirements/*.{txt,in}',
  '{Gemfile,Pipfile}{,.lock}',
  '*.gemspec',
  'composer.json',
  'mix.exs',
  'pom.xml',
  '{build,settings}.gradle{,.kts}',
  '*.{csproj,fsproj,vbproj}',
  '{Directory.Packages.props,packages.lock.json}',
];

const matches = picomatch(
  MANIFESTS_AND_LOCKFILES.map((pattern) => `**/${pattern}`),
  { dot: true },
);

/** When one of these changes, in any folder, what is installed may be out of date. */
export function isDependencyFile(path: string): boolean {
  return matches(path);
}
