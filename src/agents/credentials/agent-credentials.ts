import type { Environment } from '../../process/environment.ts';
import { withLoopback } from '../../process/http-proxy.ts';
import { SetupError } from '../../process/setup-error.ts';
import type { Meter } from '../spend/meter.ts';
import { usesVertex } from './clouds.ts';
import type { KeyProxy } from './key-proxy.ts';
import { PROXIED_PROVIDERS, type Proxied } from './providers.ts';

type Variables = Readonly<Record<string, string>>;

export interface Grant {
  variables: Variables;
  proxied: Proxied;
}

/** Keeps model keys out of one job's sandbox. */
export class AgentCredentials {
  #proxy: KeyProxy | undefined;

  /** Throws a SetupError when a key's endpoint is not a URL. */
  constructor(private readonly environment: Environment) {
    for (const { keys, variable } of PROXIED_PROVIDERS) {
      const url = environment[variable];
      if (url && keys.some((key) => environment[key]) && !(/^https?:\/\//i.test(url) && URL.canParse(url)))
        throw new SetupError(`${variable} must be a URL that starts with https:// or http://.`);
    }
  }

  /** Swaps keys for placeholders, which work until `revoke`. */
  async grant(given: Variables, meter: Meter): Promise<Grant> {
    const variables = { ...given };
    const proxied: Proxied = {};
    for (const { name, keys, variable, endpoint } of PROXIED_PROVIDERS) {
      const target = this.environment[variable] || endpoint;
      // Vertex AI has other endpoints, which depend on the project and the region.
      const isVertex = name === 'google' && usesVertex(given);
      for (const keyName of keys) {
        const key = given[keyName]?.trim();
        if (!key || (isVertex && keyName === 'GOOGLE_API_KEY')) continue;
        delete variables[keyName];
        if (!target) continue;
        // Loaded only now, since most commands never need its HTTP client.
        const { KeyProxy } = await import('./key-proxy.ts');
        this.#proxy ??= await KeyProxy.start(this.environment);
        const { url, placeholder } = this.#proxy.issue(name, keyName, { endpoint: new URL(target), key, meter });
        const direct = withLoopback(this.environment);
        Object.assign(variables, { [keyName]: placeholder, [variable]: url, NO_PROXY: direct, no_proxy: direct });
        proxied[name] = url;
      }
    }
    return { variables, proxied };
  }

  async revoke(): Promise<void> {
    await this.#proxy?.revoke();
  }

  async close(): Promise<void> {
    await this.#proxy?.close();
  }
}
