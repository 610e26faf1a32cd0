import type { Environment } from './environment.ts';
import { portOf } from './hosts.ts';

/** The hosts that are reached directly, with this machine among them. */
export function withLoopback({ no_proxy, NO_PROXY }: Environment): string {
  const given = no_proxy || NO_PROXY;
  return given === '*' ? given : [given, '127.0.0.1', 'localhost'].filter(Boolean).join();
}

/** The URL of the proxy that `target` is reached through, if any. */
export function httpProxyFor(target: URL, environment: Environment): string | undefined {
  const plain = environment.http_proxy || environment.HTTP_PROXY;
  const proxy = target.protocol === 'https:' ? environment.https_proxy || environment.HTTPS_PROXY || plain : plain;
  const names = [target.hostname, `${target.hostname}:${portOf(target)}`];
  const isDirect = (entry: string): boolean =>
    entry === '*' || names.some((name) => `.${name}`.endsWith(`.${entry.replace(/^\*?\./, '')}`));
  const directHosts = withLoopback(environment)
    .toLowerCase()
    .split(/[\s,]+/);
  if (!proxy || directHosts.some(isDirect)) return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}
