import { expect, test } from 'vitest';
import { ROOT } from '../rig/project.ts';
import { serve } from '../rig/serve.ts';
import { prints, result, workbench } from './workbench.ts';

const WORKING = { command: process.execPath, args: [`${ROOT}/test/agents/mcp-server.mjs`] };
const variable = (name) => `\${${name}}`;

async function runWith(server, backend = 'claude') {
  const bench = workbench({ TOKEN: 'hush', ANTHROPIC_API_KEY: 'key' });
  bench.mayReplaceCheckout(backend, prints(result()));
  const mcp_servers = { tool: server };
  return { bench, ...(await bench.run({ backend, mcp_servers }, { allServers: [mcp_servers] })) };
}

test.each([
  [{ command: 'no-such-server' }, /"tool" did not start.*code 127.*no-such-server/s],
  [{ command: 'sh', args: ['-c', 'echo Not JSON; echo No browser. >&2; exit 3'] }, /code 3\.\nNo browser\./],
  [{ ...WORKING, env: { A: variable('UNSET') } }, /needs the variable UNSET/],
  [{ ...WORKING, env: { A: variable('ANTHROPIC_API_KEY') } }, /ANTHROPIC_API_KEY, which stays with Ralph/],
])('%j is reported before any agent runs', async (server, message) => {
  const { ending, bench } = await runWith(server);
  expect(ending).toEqual({ kind: 'missing', message: expect.stringMatching(message) });
  expect(bench.runs()).toEqual([]);
});

test('a server at a URL is greeted with its headers, and one that refuses them is reported', async () => {
  const { url } = await serve(({ headers }, response) =>
    response.writeHead(headers.authorization === 'Bearer hush' ? 200 : 401).end(),
  );
  const { ending, bench } = await runWith({ url, headers: { authorization: `Bearer ${variable('TOKEN')}` } });
  expect(ending.kind).toBe('finished');
  expect(bench.args().join()).toContain('mcp__tool');
  expect(bench.args().join()).not.toContain('hush');
  expect((await runWith({ url })).ending.message).toContain('answered 401');
});

test('a backend that cannot take servers says so', async () => {
  expect((await runWith(WORKING, 'forge')).notices).toEqual([
    'The forge backend cannot be given `mcp_servers`, so it runs without.',
  ]);
});
