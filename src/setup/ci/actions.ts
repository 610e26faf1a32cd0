import {
  type ActionTool,
  actionStep,
  npmToolStep,
  pipxStep,
  runStep,
  rustStep,
  SETUP_ACTIONS,
  type ToolStep,
} from '../../config/detect/tool-steps.ts';
import { shellWord } from '../../text/shell.ts';
import { isKnown } from './expressions.ts';
import type { CiStep } from './steps.ts';
import { toolSteps } from './tool-commands.ts';

/** What a `uses` step comes to. An action that does none of this has nothing to teach. */
export interface ActionEffect {
  tools?: ToolStep[];
  /** The commands that it runs, and where. */
  script?: string | undefined;
  cwd?: string | undefined;
  /** It is a check that only runs as an action. */
  isCheck?: boolean;
  /** What the rest of its job needs, and cannot have. */
  missing?: string;
  /** It is not known, and may install the project's dependencies. */
  mayInstall?: boolean;
  /** Its job changes the pull request or sends something away. */
  publishes?: boolean;
}

type Inputs = Record<string, string | undefined>;

const ACTION_TOOLS = Object.keys(SETUP_ACTIONS).filter((tool): tool is ActionTool => tool in SETUP_ACTIONS);
const NOT_A_TOOLCHAIN =
  /docker|qemu|buildx|gcloud|aws|azure|kube|kind|helm|ssh|tmate|auth|login|cache|git|tailscale|vault|node-cache|problem-matcher|msys|msbuild|xcode|wsl|cli$/;
/** Such an action would run the project's own code, so it stays out of the work job. */
const INSTALLS_THE_PROJECT = /\/.*(npm|yarn|node|poetry|python|composer|bundle|repo|project|workspace|dep|env)/;
const DATABASE = /postgres|mysql|mariadb|mongo|redis|couchdb|elasticsearch|rabbitmq|memcached/;

const ACTIONS: [RegExp, (inputs: Inputs, ref: string) => ActionEffect][] = [
  [
    /^actions\/checkout$/,
    ({ repository }) => (repository && isKnown(repository) ? { missing: 'needs another repository' } : {}),
  ],
  [/download-artifact/, () => ({ missing: 'needs the files of another job' })],
  [/^pnpm\/(action-)?setup$/, pnpm],
  [/^ruby\/setup-ruby-pkgs$/, rubyWithPackages],
  [
    /^(dtolnay\/rust-toolchain|actions-rs\/toolchain|actions-rust-lang\/setup-rust-toolchain|moonrepo\/setup-rust)$/,
    rust,
  ],
  [
    /^(snok\/install-poetry|abatilo\/actions-poetry|gr1n\/setup-poetry)$/,
    (inputs) => ({ tools: [pipxStep('poetry', exact(inputs.version ?? inputs['poetry-version']))] }),
  ],
  [/^(hynek\/setup-cached-uv|yezz123\/setup-uv)$/, () => ({ tools: [actionStep('uv', {})] })],
  [/^gradle\/(actions\/setup-gradle|gradle-build-action)$/, gradle],
  [/^actions-rs\/cargo$/, ({ command, args = '' }) => ({ script: `cargo ${command} ${args}`.trim() })],
  [/^actions-rs\/clippy-check$/, ({ args = '' }) => ({ script: `cargo clippy ${args}`.trim() })],
  [/^actions-rust-lang\/rustfmt$/, () => ({ script: 'cargo fmt --all --check' })],
  [/^(nick-fields|nick-invision)\/retry$|^wandalen\/wretry/, ({ command }) => ({ script: command })],
  [
    /xvfb/,
    ({ run, ...inputs }) => ({ script: run && `xvfb-run --auto-servernum ${run}`, cwd: inputs['working-directory'] }),
  ],
  [/^(ramsey\/composer-install|php-actions\/composer)$/, composer],
  [
    /^pre-commit\/action$/,
    ({ extra_args = '--all-files' }) => ({ script: `pip install pre-commit\npre-commit run ${extra_args}` }),
  ],
  [
    /^(awalsh128\/cache-apt-pkgs-action)$/,
    ({ packages }) => ({ script: `sudo apt-get install ${packages?.replace(/\s+/g, ' ')}` }),
  ],
  [/^borales\/actions-yarn$/, ({ cmd, dir }) => ({ script: `yarn ${cmd}`, cwd: dir })],
  [
    /codeql-action\/init|autofix-ci|git-auto-commit|add-and-commit|create-pull-request|deploy|publish-action|action-gh-release|pypi-publish|gh-pages|upload-pages/,
    () => ({ publishes: true }),
  ],
];

export function effectOf({ uses, with: given }: CiStep): ActionEffect {
  const [path = '', ref = ''] = uses.split('@');
  const name = path.toLowerCase();
  const inputs: Inputs = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== '' && isKnown(value)),
  );
  const special = ACTIONS.find(([pattern]) => pattern.test(name))?.[1];
  if (special) return special(inputs, ref);
  const tool = ACTION_TOOLS.find((one) => SETUP_ACTIONS[one].action === name);
  if (tool) {
    const effect = knownToolchain(tool, inputs);
    // With a version that only a run knows, the manifests choose one.
    return isKnown(given[SETUP_ACTIONS[tool].inputs[0] ?? ''] ?? '') ? effect : { ...effect, tools: [] };
  }
  const isSetup = /\/install-|\bsetup-|-setup$|-toolchain$|mise-action$|^dtolnay\/install$|\/get-cmake$/.test(name);
  const isShared = !ref || name.split('/').length > 2;
  if (
    (!ref || /setup|install|prepare|bootstrap|deps/.test(name)) &&
    (isShared || !isSetup || INSTALLS_THE_PROJECT.test(name))
  ) {
    const named = ACTION_TOOLS.filter((one) => inputs[`${one}-version`]).flatMap(
      (one) => knownToolchain(one, inputs).tools ?? [],
    );
    return { tools: named, mayInstall: true };
  }
  if (
    ref &&
    ((isSetup && !NOT_A_TOOLCHAIN.test(name.replace(/.*\//, '')) && !name.startsWith('docker/')) || DATABASE.test(name))
  ) {
    const kept = Object.entries(given).filter(([key, value]) => isKnown(value) && !/cache|token/i.test(key));
    const tool = /install(-action)?$/.test(name) ? `${uses} ${inputs.tool}` : name;
    return { tools: [{ tool, uses, with: Object.fromEntries(kept) }] };
  }
  return {
    isCheck:
      /lint|fmt|format|ruff|black|clippy|staticcheck|spell|typos|shellcheck|cypress|phpstan/.test(name) &&
      !/title|commit|label/.test(name),
  };
}

function knownToolchain(tool: ActionTool, inputs: Inputs): ActionEffect {
  if (tool === 'java') {
    const version = inputs['java-version']?.replace(/^1\.(\d)/, '$1');
    const distribution = inputs.distribution ?? 'zulu';
    return { tools: [actionStep(tool, { ...inputs, 'java-version': version, distribution })] };
  }
  // Ruby's action looks in its working directory for a file that names the version.
  const step = actionStep(tool, inputs['ruby-version'] ? { ...inputs, 'working-directory': undefined } : inputs);
  // Naming no version is how these two are told to read the project's own files.
  const saysWhich =
    tool === 'uv' || tool === 'ruby' || Object.values(step.with ?? {}).some((value) => typeof value === 'string');
  const tools = saysWhich || tool === 'bun' || tool === 'deno' ? [step] : [];
  const python = tool === 'uv' && inputs['python-version'] ? [actionStep('python', inputs)] : [];
  const installsGems = tool === 'ruby' && inputs['bundler-cache'] === 'true';
  return {
    tools: [...python, ...tools],
    ...(installsGems && { script: 'bundle install', cwd: inputs['working-directory'] }),
  };
}

function rubyWithPackages(inputs: Inputs): ActionEffect {
  const effect = knownToolchain('ruby', inputs);
  const packages = toolSteps(['apt-get', 'install', ...(inputs['apt-get']?.match(/\b[a-z]\S+/g) ?? [])]) ?? [];
  return { ...effect, tools: [...packages, ...(effect.tools ?? [])] };
}

function pnpm({ version, runtime, run_install = 'false' }: Inputs): ActionEffect {
  const node = /^node@(.+)/.exec(runtime ?? '')?.[1];
  return {
    tools: [
      ...(node ? [actionStep('node', { 'node-version': node })] : []),
      ...(version ? [npmToolStep('pnpm', version)] : []),
    ],
    script: /^(false|null)$/.test(run_install) ? undefined : 'pnpm install',
    mayInstall: true,
  };
}

function rust({ toolchain, channel, components = '', targets = '', target = '' }: Inputs, ref: string): ActionEffect {
  // One of these actions takes the toolchain from its own ref.
  const fromRef = { clippy: 'nightly', miri: 'nightly' }[ref] ?? /^(stable|beta|nightly.*|1\.[\d.]+)$/.exec(ref)?.[0];
  const named = (toolchain ?? channel ?? fromRef)?.replace(/^stable .*/, 'stable');
  const add = (kind: string, names: string): ToolStep[] =>
    (names.match(/[\w.-]+/g) ?? [])
      // A toolchain comes with these two.
      .filter((name) => name !== 'clippy' && name !== 'rustfmt')
      .map((name) => runStep(`rustup ${kind} add ${shellWord(name)}`));
  return {
    tools: [
      ...(named ? [rustStep(named)] : []),
      ...add('component', components),
      ...add('target', `${targets} ${target}`),
    ],
  };
}

function gradle(inputs: Inputs): ActionEffect {
  const isNamed = /^\d/.test(inputs['gradle-version'] ?? '');
  const script = inputs.arguments && `${isNamed ? 'gradle' : './gradlew'} ${inputs.arguments.replace(/\s+/g, ' ')}`;
  return { tools: isNamed ? [actionStep('gradle', inputs)] : [], script, cwd: inputs['build-root-directory'] };
}

function composer(inputs: Inputs): ActionEffect {
  const command =
    { highest: 'update', lowest: 'update --prefer-lowest' }[inputs['dependency-versions'] ?? ''] ?? 'install';
  const script = `composer ${command} --no-interaction --no-progress ${inputs['composer-options'] ?? ''}`.trim();
  return { script, cwd: inputs['working-directory'] };
}

function exact(version: string | undefined): string | undefined {
  return version && /^\d/.test(version) ? version : undefined;
}

const IMAGE_TOOLS: Record<string, ActionTool> = {
  node: 'node',
  python: 'python',
  golang: 'go',
  ruby: 'ruby',
  php: 'php',
};

/** The step that gives a runner what a job's container has. Undefined for an image that is more than a toolchain. */
export function toolsOfImage(image: string): ToolStep[] | undefined {
  const [, name = '', version] = /^(?:[\w.-]+\/)*([\w-]+)(?::v?(\d[\d.]*))?/.exec(image) ?? [];
  if (/^(rust|ubuntu|debian|playwright)$/.test(name)) return name === 'rust' ? [rustStep(version ?? 'stable')] : [];
  const tool = Object.hasOwn(IMAGE_TOOLS, name) ? IMAGE_TOOLS[name] : undefined;
  if (tool === undefined) return undefined;
  return version ? [actionStep(tool, { [`${tool}-version`]: version })] : [];
}
