import { BlockList, isIP } from 'node:net';
import { type HostPattern, parseHostPattern } from '../../process/hosts.ts';

/** This machine, private and link-local networks, and the clouds' metadata services. */
const PRIVATE_RANGES = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '168.63.129.16',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
  '::/96',
  '64:ff9b:1::/48',
  'fc00::/7',
  'fe80::/9',
  'ff00::/8',
];

/** Where the sandbox may connect to. */
export class AllowList {
  readonly #patterns = new Map<string, HostPattern>();

  add(pattern: HostPattern): void {
    this.#patterns.set(JSON.stringify(pattern), pattern);
  }

  /** Whether a name or an address is listed, for that port. */
  has(host: string, port: number): boolean {
    return [...this.#patterns.values()].some((pattern) => (pattern.port ?? port) === port && matches(pattern, host));
  }

  /** Whether a listed name may lead to this address. */
  mayLeadTo(address: string, port: number): boolean {
    const isPrivate = PRIVATE_RANGES.flatMap((range) => parseHostPattern(range) ?? []).some((range) =>
      matches(range, address),
    );
    return !isPrivate || this.has(address, port);
  }
}

export function matches(pattern: HostPattern, host: string): boolean {
  if (!isIP(pattern.host))
    return pattern.host.startsWith('*.') ? !isIP(host) && host.endsWith(pattern.host.slice(1)) : host === pattern.host;
  if (!isIP(host)) return false;
  const range = new BlockList();
  if (pattern.bits === undefined) range.addAddress(pattern.host, familyOf(pattern.host));
  else range.addSubnet(pattern.host, pattern.bits, familyOf(pattern.host));
  return range.check(host, familyOf(host));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 4 ? 'ipv4' : 'ipv6';
}
