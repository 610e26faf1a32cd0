import { code } from '../text/markdown/escape.ts';

/** Says what the allow-list refused, and gives the line of config that allows it. */
export function describeRefusedHosts(entries: readonly string[]): string {
  const listed = entries.map((entry) => (entry.includes(':') ? JSON.stringify(entry) : entry)).join(', ');
  const them = entries.length === 1 ? 'it' : 'them';
  return `The sandbox’s network refused ${entries.map(code).join(', ')}. If the work needs ${them}, add to \`sandbox\` in the config: ${code(`allow_hosts: [${listed}]`)}`;
}
