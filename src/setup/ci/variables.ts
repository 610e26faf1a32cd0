import type { CheckKind } from './check-kind.ts';
import { isKnown, SECRET } from './expressions.ts';
import type { CiJob } from './jobs.ts';

type Variables = Readonly<Record<string, string>>;

/** Secrets for caches, rate limits and uploads, without which a check still runs. */
const OPTIONAL_SECRET =
  /^(GITHUB|GH|COMPOSER_AUTH|TURBO|NX|CODECOV|COVERALLS|CC_TEST|SONAR|DEVELOCITY|GRADLE_ENTERPRISE|GE_|BUILDKITE_ANALYTICS|CYPRESS_RECORD|NPM|NODE_AUTH|PYPI|TWINE|NUGET|SLACK|DISCORD|SENTRY_AUTH)|CACHE/;
const RUNNER_VARIABLE = /^(GITHUB_(?!WORKSPACE$|STEP_SUMMARY$)|RUNNER_(?!TEMP$|OS$))/;
/** Colours, and caches that are not there. */
const DROPPED =
  /^(CI|(FORCE|NO|CLI)_?COLOR\w*|\w+_COLORS?|RUSTC_WRAPPER|SCCACHE_\w+|CMAKE_\w+_LAUNCHER|UV_SYSTEM_PYTHON|GITHUB_\w+|ACTIONS_\w+)$/;
/** In the work job's environment these would change what Ralph itself, its git or its agent does. */
const AFFECTS_RALPH =
  /^(NODE_\w+|PATH|HOME|SHELL|ENV|BASH_ENV|TMPDIR|(LD|GIT|GH|SSL|SSH|XDG|INPUT|RUNNER|RALPH|NPM_CONFIG|ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|GOOGLE|OPENCODE|COPILOT|AMP)_\w+|\w*_PROXY|PYTHON(PATH|STARTUP|HOME))$/i;
/** Right for one job's commands, and wrong for another's. */
const CHANGES_THE_BUILD = /FLAGS$|^(CC|CXX|GOOS|GOARCH|CGO_\w+|TOXENV|BUNDLE_\w+|\w+_ENV)$/;
const ADDRESSES_A_SERVICE =
  /^(PG[A-Z]+|(POSTGRES|MYSQL|MARIADB|MONGO|REDIS|DB|DATABASE|AMQP|RABBITMQ)\w*)$|_(URL|URI|DSN|HOST|PORT)$/;

export function variablesReadBy(script: string): string[] {
  return [...script.matchAll(/\$\{?([A-Za-z_]\w*)/g)].map(([, name = '']) => name);
}

/** Why a check cannot run without CI's own values. Undefined when it can. */
export function missingValue(script: string, kind: CheckKind, stepEnv: Variables, job: CiJob): string | undefined {
  const env = { ...job.env, ...stepEnv };
  const read = variablesReadBy(script);
  // Tests may read a variable that no command names. One that a whole workflow has is rarely for them.
  const mayRead = [...Object.keys(stepEnv), ...(kind === 'test' || kind === 'browser' ? job.ownVariables : [])];
  const needed = [...read, ...mayRead.filter((name) => !OPTIONAL_SECRET.test(name))];
  if ([script, ...needed.map((name) => env[name])].some((text) => text?.includes(SECRET))) return 'needs a secret';
  const isMissing = (name: string): boolean => RUNNER_VARIABLE.test(name) || !isKnown(env[name] ?? '');
  return !isKnown(script) || read.some(isMissing) ? 'needs a value that only a CI run has' : undefined;
}

/** Those that have a plain value, and matter. */
export function plainVariables(env: Variables): Record<string, string> {
  const plain = Object.entries(env).filter(([name, value]) => /^[A-Za-z_]\w*$/.test(name) && isKnown(value));
  return Object.fromEntries(plain.filter(([name, value]) => value !== '' && !DROPPED.test(name)));
}

/**
 * The variables for the work job, which gates and agents all get. The rest are set by the command that needs them.
 * Each of `uses` is a command's job and its own variables.
 */
export function sharedVariables(uses: readonly { job: Variables; step: Variables }[]): Record<string, string> {
  const shared: Record<string, string> = {};
  for (const { job, step } of uses) {
    for (const [name, value] of Object.entries(plainVariables({ ...job, ...step }))) {
      const isEverywhere = uses.every((use) => (use.step[name] ?? use.job[name]) === value);
      const isJobWide = job[name] === value && !CHANGES_THE_BUILD.test(name);
      const isWanted = isEverywhere || isJobWide || ADDRESSES_A_SERVICE.test(name);
      if (isWanted && !AFFECTS_RALPH.test(name) && !/\$(GITHUB|RUNNER)_/.test(value)) shared[name] ??= value;
    }
  }
  return shared;
}
