import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import { createServer } from 'node:net';

const END = '\nEND OF REPORT\n';

/**
 * Where agent.sh reports each iteration. It is a port, since `sandbox.ports` is a way out of the sandbox and no file is.
 * The agent waits while `onIteration` runs.
 */
export async function openJournal() {
  const journal = {
    /** `ran <story> <iteration>` from the agent and `saved <story> <iterations>` from the simulator, as they happened. */
    lines: [],
    /** For each iteration, the agent's prompt, variables and files. */
    seen: [],
    /** The iterations that ran with this machine's own network. */
    unconfined: 0,
    onIteration: undefined,
  };
  const ownNetwork = process.platform === 'linux' ? readlinkSync('/proc/self/ns/net') : '';
  const server = createServer((agent) => {
    let report = '';
    agent.setEncoding('utf8').on('error', () => undefined);
    agent.on('data', (text) => {
      report += text;
      if (!report.endsWith(END)) return;
      const [story, iteration, network] = report.slice(0, report.indexOf('\n')).split(' ');
      journal.lines.push(`ran ${story} ${iteration}`);
      journal.seen.push(report);
      if (!network || network === ownNetwork) journal.unconfined++;
      journal.onIteration?.(`story ${story}, iteration ${iteration}`);
      agent.end('noted\n');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(journal, { port: server.address().port, close: () => server.close() });
}
