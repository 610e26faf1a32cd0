import { isIP } from 'node:net';

/** A name, `*.` and a name, an address, or a range of addresses. */
export interface HostPattern {
  /** In lower case, and without brackets. */
  host: string;
  /** The length of a range's prefix. */
  bits?: number;
  port?: number;
}

const NAME = /^(\*\.)?[\w-]{1,63}(\.[\w-]{1,63}){0,20}$/;

/** Reads `host`, `host:port`, `10.0.0.0/8` or an HTTP URL. Undefined for anything else. */
export function parseHostPattern(text: string): HostPattern | undefined {
  const [, address = '', bits] = /^([\da-f.:]+)(?:\/(\d{1,3}))?$/i.exec(text) ?? [];
  if (isIP(address)) {
    if (bits === undefined) return { host: address.toLowerCase() };
    return Number(bits) <= (isIP(address) === 4 ? 32 : 128) ? { host: address, bits: Number(bits) } : undefined;
  }
  const isUrl = /^https?:\/\//i.test(text);
  if (!isUrl && /[/@?#]/.test(text)) return undefined;
  const url = URL.parse(isUrl ? text : `http://${text}`);
  const host = url && hostOf(url);
  if (!host || !(isIP(host) || NAME.test(host))) return undefined;
  return isUrl || /:\d+$/.test(text) ? { host, port: portOf(url) } : { host };
}

export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$|\.$/g, '');
}

export function portOf({ port, protocol }: URL): number {
  return Number(port) || (protocol === 'https:' ? 443 : 80);
}

export function isLoopback(host: string): boolean {
  return ['localhost', '127.0.0.1', '::1'].includes(host);
}
