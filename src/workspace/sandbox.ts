import { type Environment, pickVariables } from '../agents/environment.ts';
import { NETWORK_VARIABLES } from './git.ts';

export type SandboxMode = 'required' | 'none';

/** What a shell and the usual toolchains need in order to work. Nothing else is inherited. */
const ORDINARY_VARIABLES = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'SHELL', 'LANG', 'LC_ALL', 'TZ', 'CI'],
  ...['XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'LD_LIBRARY_PATH', 'PKG_CONFIG_PATH'],
  ...['PNPM_HOME', 'COREPACK_HOME', 'NVM_DIR', 'PLAYWRIGHT_BROWSERS_PATH', 'CHROME_BIN'],
  ...['CARGO_HOME', 'RUSTUP_HOME', 'RUSTUP_TOOLCHAIN', 'GOROOT', 'GOPATH', 'GOTOOLCHAIN'],
  ...['VIRTUAL_ENV', 'PYENV_ROOT', 'CONDA_PREFIX', 'JAVA_HOME', 'DOTNET_ROOT', 'GEM_HOME', 'GEM_PATH'],
  ...NETWORK_VARIABLES,
];

/** Why agents cannot run in this mode, or undefined when they can. */
export function sandboxProblem(mode: SandboxMode): string | undefined {
  if (mode === 'none') return undefined;
  return 'A sandbox is required, and this version of Ralph has none. To run the agent without one, where it can reach this job’s token and secrets, set the input `sandbox: none` in the workflow’s work job.';
}

/** The environment of everything that runs in the working copy. `listed` are the names the user added. */
export function ordinaryVariables(environment: Environment, listed: readonly string[]): Record<string, string> {
  return pickVariables(environment, [...ORDINARY_VARIABLES, ...listed]);
}
