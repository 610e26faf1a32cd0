import { type Environment, pickVariables } from '../agents/environment.ts';
import { NETWORK_VARIABLES } from './git.ts';

/** What a shell and the usual toolchains need in order to work. Nothing else is inherited. */
const ORDINARY_VARIABLES = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'SHELL', 'LANG', 'LC_ALL', 'TZ', 'CI'],
  ...['XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'LD_LIBRARY_PATH', 'PKG_CONFIG_PATH'],
  ...['PNPM_HOME', 'COREPACK_HOME', 'NVM_DIR', 'PLAYWRIGHT_BROWSERS_PATH', 'CHROME_BIN'],
  ...['CARGO_HOME', 'RUSTUP_HOME', 'RUSTUP_TOOLCHAIN', 'GOROOT', 'GOPATH', 'GOTOOLCHAIN'],
  ...['VIRTUAL_ENV', 'PYENV_ROOT', 'CONDA_PREFIX', 'JAVA_HOME', 'DOTNET_ROOT', 'GEM_HOME', 'GEM_PATH'],
  ...NETWORK_VARIABLES,
];

const JOB_NAMES = /^(INPUT_|ACTIONS_|(GH|GITHUB)_(ENTERPRISE_)?TOKEN$|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
const JOB_SECRETS = [
  ...['INPUT_GITHUB-TOKEN', 'INPUT_PRIVATE-KEY', 'INPUT_SSH-SIGNING-KEY'],
  ...['ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'ACTIONS_RUNTIME_TOKEN'],
];

/** The environment of everything that runs in the working copy. `listed` are the names the user added. */
export function ordinaryVariables(environment: Environment, listed: readonly string[]): Record<string, string> {
  return pickVariables(environment, [...ORDINARY_VARIABLES, ...listed]);
}

/** The environment less the job's own credentials and command files, under whatever name. No config brings them back. */
export function withoutJobAccess(environment: Environment): Environment {
  const secrets = Object.values(pickVariables(environment, JOB_SECRETS)).map((secret) => secret.trim());
  const holdsSecret = (value = ''): boolean => secrets.some((secret) => secret.length >= 8 && value.includes(secret));
  return Object.fromEntries(
    Object.entries(environment).filter(([name, value]) => !JOB_NAMES.test(name) && !holdsSecret(value)),
  );
}
