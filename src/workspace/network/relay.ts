import type { Duplex } from 'node:stream';
import { shellQuoted } from '../../text/shell.ts';

// A sandbox with no network can still connect to a Unix socket. The supervisor listens on one for each port that it
// offers, named by its number, and a relay inside offers each on the sandbox's own loopback.

export const RELAY_FOLDER = '/run/ralph';
export const RELAY_FILE = 'relay.cjs';

export const RELAY_SCRIPT = `const net = require('node:net');
const listen = (port, host) => new Promise((resolve, reject) => {
  net.createServer({ allowHalfOpen: true }, (inner) => {
    const outer = net.connect({ path: '${RELAY_FOLDER}/' + port, allowHalfOpen: true });
    for (const [from, to] of [[inner, outer], [outer, inner]]) from.on('error', () => to.destroy()).pipe(to);
  }).on('error', reject).listen(Number(port), host, resolve);
});
const ports = require('node:fs').readdirSync('${RELAY_FOLDER}').filter(Number);
const listening = ports.flatMap((port) => [listen(port, '127.0.0.1'), listen(port, '::1').catch(() => {})]);
Promise.all(listening).then(() => console.log('ready'));
`;

/** Shell that starts the relay, and goes on once it listens. */
export const START_RELAY = `(/usr/bin/env -i ${shellQuoted(process.execPath)} ${RELAY_FOLDER}/${RELAY_FILE} </dev/null &) | read -r ready || exit 125`;

/** Joins two connections. Each direction ends by itself, and a failure ends both. */
export function splice(inner: Duplex, outer: Duplex): void {
  inner.on('error', () => outer.destroy()).pipe(outer);
  outer.on('error', () => inner.destroy()).pipe(inner);
  inner.once('close', () => outer.end(() => outer.destroy()));
  if (inner.destroyed) outer.destroy();
}
