import { shellWord } from '../../text/shell.ts';

/** A step of the work job that installs a tool. It runs none of the project's code, since that job holds tokens. */
export interface ToolStep {
  /** What it installs. A job gets one step for each. */
  tool: string;
  version?: string | undefined;
  /** `owner/repo@ref`, perhaps followed by ` # release`. */
  uses?: string;
  with?: Record<string, string | boolean>;
  run?: string;
}

interface SetupAction {
  action: string;
  pin: string;
  /** The inputs that say what to install. The first is the version, and the second may name a file that holds it. */
  inputs: readonly string[];
  /** Inputs that switch its cache off. A job that runs an agent must not write one that other jobs trust. */
  noCache?: Record<string, boolean>;
}

export const SETUP_ACTIONS = {
  node: {
    action: 'actions/setup-node',
    pin: '820762786026740c76f36085b0efc47a31fe5020 # v7.0.0',
    inputs: ['node-version', 'node-version-file'],
    noCache: { 'package-manager-cache': false },
  },
  python: {
    action: 'actions/setup-python',
    pin: '5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0',
    inputs: ['python-version', 'python-version-file', 'allow-prereleases'],
  },
  go: {
    action: 'actions/setup-go',
    pin: 'b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0',
    inputs: ['go-version', 'go-version-file'],
    noCache: { cache: false },
  },
  java: {
    action: 'actions/setup-java',
    pin: 'b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0',
    inputs: ['java-version', 'java-version-file', 'distribution'],
  },
  gradle: {
    action: 'gradle/actions/setup-gradle',
    pin: '9c971963bec38e04b3d30dcc455b5382be2fdbfb # v6.3.0',
    inputs: ['gradle-version'],
    noCache: { 'cache-disabled': true },
  },
  dotnet: {
    action: 'actions/setup-dotnet',
    pin: 'a98b56852c35b8e3190ac28c8c2271da59106c68 # v6.0.0',
    inputs: ['dotnet-version', 'global-json-file'],
  },
  ruby: {
    action: 'ruby/setup-ruby',
    pin: '0dafeac902942906541bc140009cdbf32665b601 # v1.315.0',
    inputs: ['ruby-version', 'rubygems', 'bundler', 'working-directory'],
  },
  php: {
    action: 'shivammathur/setup-php',
    pin: 'f3e473d116dcccaddc5834248c87452386958240 # 2.37.2',
    inputs: ['php-version', 'php-version-file', 'extensions', 'tools', 'ini-values', 'coverage'],
  },
  deno: {
    action: 'denoland/setup-deno',
    pin: '667a34cdef165d8d2b2e98dde39547c9daac7282 # v2',
    inputs: ['deno-version', 'deno-version-file'],
  },
  bun: {
    action: 'oven-sh/setup-bun',
    pin: '0c5077e51419868618aeaa5fe8019c62421857d6 # v2.2.0',
    inputs: ['bun-version', 'bun-version-file'],
    noCache: { 'no-cache': true },
  },
  uv: {
    action: 'astral-sh/setup-uv',
    pin: 'c771a70e6277c0a99b617c7a806ffedaca235ff9 # v9.0.0',
    inputs: ['version', 'version-file'],
    noCache: { 'enable-cache': false },
  },
} satisfies Record<string, SetupAction>;

export type ActionTool = keyof typeof SETUP_ACTIONS;

/** The tool's own set-up action, pinned to a commit, with those of `given` that say what to install. */
export function actionStep(tool: ActionTool, given: Readonly<Record<string, string | undefined>>): ToolStep {
  const { action, pin, inputs, noCache }: SetupAction = SETUP_ACTIONS[tool];
  const kept = inputs.flatMap((name) => (given[name] ? [[name, given[name]] as const] : []));
  const version = given[inputs[0] ?? ''] || undefined;
  return { tool, version, uses: `${action}@${pin}`, with: { ...Object.fromEntries(kept), ...noCache } };
}

/** Installs pnpm, Yarn 1, or another program from npm. */
export function npmToolStep(tool: string, version?: string): ToolStep {
  return { tool, version, run: `npm install --global ${shellWord(version ? `${tool}@${version}` : tool)}` };
}

export function pipxStep(tool: string, version?: string): ToolStep {
  return { tool, version, run: `pipx install ${shellWord(version ? `${tool}==${version}` : tool)}` };
}

/** With no `channel`, the one that the project's `rust-toolchain.toml` names. */
export function rustStep(channel: string | undefined): ToolStep {
  if (channel === undefined) return { tool: 'rust', run: 'rustup toolchain install' };
  const name = shellWord(channel);
  return { tool: 'rust', version: channel, run: `rustup toolchain install ${name} && rustup default ${name}` };
}

/** A step that is its own identity, such as one that adds a component. */
export function runStep(run: string): ToolStep {
  return { tool: run, run };
}
