import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.ts';
import { SetupError } from '../../process/setup-error.ts';
import type { Backend } from '../backend.ts';
import { backendOfCommand } from '../detect.ts';
import { BACKENDS, type ChosenCli } from '../registry.ts';
import { withLoopback } from './http-proxy.ts';
import type { KeyProxy } from './key-proxy.ts';
import { PROXIED_PROVIDERS, type Proxied } from './providers.ts';

type Variables = Readonly<Record<string, string>>;

export interface Grant {
  variables: Variables;
  proxied: Proxied;
}

/** Decides what of its credentials and settings an agent takes into one job's sandbox. */
export class AgentCredentials {
  readonly #copied = new Set<Backend>();
  #proxy: KeyProxy | undefined;

  /** Throws a SetupError when a key's endpoint is not a URL. */
  constructor(
    private readonly environment: Environment,
    private readonly writeAtHome: (path: string, text: string) => Promise<void>,
  ) {
    for (const { keys, variable } of PROXIED_PROVIDERS) {
      const url = environment[variable];
      if (url && keys.some((key) => environment[key]) && !(/^https?:\/\//i.test(url) && URL.canParse(url)))
        throw new SetupError(`${variable} must be a URL that starts with https:// or http://.`);
    }
  }

  /** Swaps keys for placeholders, which work until `revoke`. Call it only while nothing runs in the sandbox. */
  async grant(cli: ChosenCli, given: Variables): Promise<Grant> {
    const variables = { ...given };
    const proxied: Proxied = {};
    for (const { name, keys, variable, endpoint } of PROXIED_PROVIDERS) {
      const target = this.environment[variable] || endpoint;
      // Vertex AI has other endpoints, which depend on the project and the region.
      const isVertex = name === 'google' && given.GOOGLE_GENAI_USE_VERTEXAI === 'true';
      for (const keyName of keys) {
        const key = given[keyName]?.trim();
        if (!key || (isVertex && keyName === 'GOOGLE_API_KEY')) continue;
        delete variables[keyName];
        if (!target) continue;
        // Loaded only now, since most commands never need its HTTP client.
        const { KeyProxy } = await import('./key-proxy.ts');
        this.#proxy ??= await KeyProxy.start(this.environment);
        const { url, placeholder } = this.#proxy.issue(name, keyName, new URL(target), key);
        const direct = withLoopback(this.environment);
        Object.assign(variables, { [keyName]: placeholder, [variable]: url, NO_PROXY: direct, no_proxy: direct });
        proxied[name] = url;
      }
    }
    const backend = BACKENDS[cli.backend === 'acp' ? backendOfCommand(cli.command ?? '') : cli.backend];
    if (backend.home?.variable) delete variables[backend.home.variable];
    await this.#copySettings(backend, variables);
    return { variables, proxied };
  }

  revoke(): void {
    this.#proxy?.revoke();
  }

  async close(): Promise<void> {
    await this.#proxy?.close();
  }

  /** Copies the user's settings for a CLI into the sandbox's home, and their login too if it has no key to use. */
  async #copySettings(backend: Backend, variables: Variables): Promise<void> {
    const { home, keys } = backend;
    if (!home || this.#copied.has(backend)) return;
    this.#copied.add(backend);
    const { HOME } = this.environment;
    const named = home.variable && this.environment[home.variable];
    const hasKey = keys.some((key) => variables[key]);
    for (const file of [...home.settings, ...(hasKey ? [] : home.logins)]) {
      const path = join(home.folder, file);
      const source = named ? join(named, file) : HOME && join(HOME, path);
      const found = source ? await readFile(source, 'utf8').catch(() => undefined) : undefined;
      const text = home.adapt?.(file, found, variables) ?? found;
      if (text !== undefined) await this.writeAtHome(path, text);
    }
  }
}
