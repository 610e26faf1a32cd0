import { type Environment, NETWORK_VARIABLES, pickVariables } from '../../process/environment.ts';

/** What a shell and the usual toolchains need in order to work. Nothing else is inherited. */
const ORDINARY_VARIABLES = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'SHELL', 'LANG', 'LC_ALL', 'TZ', 'CI'],
  ...['XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'LD_LIBRARY_PATH', 'PKG_CONFIG_PATH'],
  ...['PNPM_HOME', 'COREPACK_HOME', 'NVM_DIR', 'PLAYWRIGHT_BROWSERS_PATH', 'CHROME_BIN'],
  ...['CARGO_HOME', 'RUSTUP_HOME', 'RUSTUP_TOOLCHAIN', 'GOROOT', 'GOPATH', 'GOTOOLCHAIN'],
  ...['VIRTUAL_ENV', 'PYENV_ROOT', 'CONDA_PREFIX', 'JAVA_HOME', 'DOTNET_ROOT', 'GEM_HOME', 'GEM_PATH'],
  ...NETWORK_VARIABLES,
];

/** What set-up actions and the hosted image export to choose a toolchain or to keep it from asking questions. */
const SET_UP_VARIABLES = [
  /^(JAVA_HOME_\d+_\w+|GRADLE_HOME|ANDROID_(HOME|SDK_ROOT|NDK_HOME))$/,
  /^(UV_PYTHON|pythonLocation|Python[23]?_ROOT_DIR)$/,
  /^DOTNET_(NOLOGO|CLI_TELEMETRY_OPTOUT|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE)$/,
  /^COMPOSER_(NO_INTERACTION|NO_AUDIT|PROCESS_TIMEOUT)$/,
  /^(CARGO_INCREMENTAL|RUSTFLAGS)$/,
];

const JOB_NAMES = /^(INPUT_|ACTIONS_|(GH|GITHUB)_(ENTERPRISE_)?TOKEN$|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
const JOB_SECRETS = [
  ...['GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_ENTERPRISE_TOKEN', 'GH_ENTERPRISE_TOKEN'],
  ...['INPUT_GITHUB-TOKEN', 'INPUT_PRIVATE-KEY', 'INPUT_SSH-SIGNING-KEY'],
  ...['ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'ACTIONS_RUNTIME_TOKEN'],
];

/**
 * An App's installation token, also as git encodes it in a header. The job's own token is one, and Ralph is not told its
 * value when `github-token` is something else.
 */
export const INSTALLATION_TOKEN =
  /(?<![a-zA-Z0-9])ghs_[\w-]{20,}(?:\.[\w-]{10,}){0,2}|eC1hY2Nlc3MtdG9rZW46Z2hzX[\w+/]{20,}=*/g;

/** The environment of everything that runs in the working copy. `listed` are the names the user added. */
export function ordinaryVariables(environment: Environment, listed: readonly string[]): Record<string, string> {
  const exported = Object.keys(environment).filter((name) => SET_UP_VARIABLES.some((pattern) => pattern.test(name)));
  return pickVariables(environment, [...ORDINARY_VARIABLES, ...exported, ...listed]);
}

/** The values with which the job acts on GitHub, as far as the environment names them. */
export function jobSecrets(environment: Environment): string[] {
  return Object.values(pickVariables(environment, JOB_SECRETS)).map((secret) => secret.trim());
}

/** The environment less the job's own credentials and command files, under whatever name. No config brings them back. */
export function withoutJobAccess(environment: Environment): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([name]) => !whyWithheld(environment, name)));
}

/** Says which of these variables the sandbox is not given, and why. Undefined when it gets all that are set. */
export function withheldNotice(environment: Environment, names: readonly string[]): string | undefined {
  const reasons = [...new Set(names)].flatMap((name) => {
    const why = environment[name] && whyWithheld(environment, name);
    return why ? `${name} (${why})` : [];
  });
  if (reasons.length === 0) return undefined;
  return `The sandbox is not given ${reasons.join(', ')}, which would let it act as this job or on GitHub.`;
}

function whyWithheld(environment: Environment, name: string): string | undefined {
  if (JOB_NAMES.test(name)) return 'the job’s own';
  const value = environment[name] ?? '';
  const source = JOB_SECRETS.find((other) => {
    const secret = environment[other]?.trim() ?? '';
    return secret.length >= 8 && value.includes(secret);
  });
  if (source) return `it holds ${source.replace(/^INPUT_(.*)/, (_, input) => `the input ${input.toLowerCase()}`)}`;
  return value.match(INSTALLATION_TOKEN) ? 'it holds an installation token, such as the job’s' : undefined;
}
