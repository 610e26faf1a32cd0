import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SANDBOXED } from '../rig/project.ts';
import { serve } from '../rig/serve.ts';
import { APPROVES, BUILDS, createWorld } from '../rig/world.ts';
import { inJob, project } from '../workspace/project-job.ts';
import { OUTSIDE, packageRegistry, TOOLCHAINS } from './registry.ts';

/** The gates that fail behind the allow-list, with their output, and what was refused. */
function behindList(files, { sandbox, gates }, environment = {}) {
  const config = { setup: '', gates, sandbox: { network: 'allowlist', ...sandbox } };
  return inJob(project(files), { config, environment }, async ({ job, base }) => {
    const tree = await job.git.treeOf(base);
    await job.copy.reset(tree, base);
    const { failures } = await job.gates.check(tree, [], job.signal, { keepGoing: true });
    return { failures: failures.map(({ command, output }) => [command, output]), refused: [...job.refusedHosts] };
  });
}

test('npm, pnpm, pip, Cargo, Go, git, fetch, Maven and Gradle reach the registry that the job is configured for', async () => {
  const { url, trust, pom } = await packageRegistry();
  const files = {
    '.npmrc': `registry=${url}/npm/\n`,
    'pnpm/.npmrc': `registry=${url}/npm/\n`,
    'pnpm/package.json': '{}',
    'package.json': '{}',
    'Cargo.toml':
      '[package]\nname = "app"\nversion = "1.0.0"\n[dependencies]\ndemo = { version = "1", registry = "own" }\n',
    'src/lib.rs': '',
    '.cargo/config.toml': `[registries.own]\nindex = "sparse+${url}/cargo/"\n`,
    'pom.xml': pom(
      'app',
      `<parent><groupId>demo</groupId><artifactId>parent</artifactId><version>1</version></parent><repositories><repository><id>central</id><url>${url}/maven</url></repository></repositories>`,
    ),
    'build.gradle': `repositories { maven { url = '${url}/maven' } }\nconfigurations { lib }\ndependencies { lib 'demo:lib:1' }\nassert configurations.lib.singleFile.text == 'A jar.'\n`,
  };
  const variables = {
    ...Object.fromEntries(
      ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS', 'GIT_SSL_CAINFO', 'PIP_CERT', 'CARGO_HTTP_CAINFO'].map((name) => [
        name,
        `${trust}/ca.pem`,
      ]),
    ),
    JAVA_TOOL_OPTIONS: `-Djavax.net.ssl.trustStore=${trust}/java -Djavax.net.ssl.trustStorePassword=unused -XX:TieredStopAtLevel=1`,
    JAVA_HOME: join(TOOLCHAINS, 'lib/jvm'),
    GOPROXY: `${url}/go`,
    GONOSUMDB: 'demo.test',
    PIP_INDEX_URL: `${url}/pip`,
  };
  const pnpm = join(process.env.RALPH_TOOLS, 'pnpm');
  const gates = [
    'npm install --no-audit --no-save demo && test -f node_modules/demo/package.json',
    `cd pnpm && node ${pnpm}/node_modules/pnpm10/bin/pnpm.cjs add demo && test -f node_modules/demo/package.json`,
    'python3 -m pip install --target "$TMPDIR/pip" demo',
    'cargo fetch',
    'go mod download demo.test/demo@v1.0.0',
    `git clone ${url}/demo.git "$TMPDIR/clone"`,
    `node -e "fetch('${url}/npm/demo').then(({ ok }) => process.exit(+!ok))"`,
    'mvn --batch-mode validate',
    'gradle --no-daemon help',
  ];
  const sandbox = { env: Object.keys(variables), read: [trust, TOOLCHAINS, pnpm] };
  const environment = { ...variables, PATH: `${process.env.PATH}:${TOOLCHAINS}/bin` };
  expect(await behindList(files, { sandbox, gates }, environment)).toEqual({ failures: [], refused: [] });
});

test('the sandbox has no other way out, and its own servers and the listed ports work', async () => {
  const [service, local, allowed, outside] = [
    await serve(),
    await serve(),
    await serve(undefined, OUTSIDE),
    await serve(undefined, OUTSIDE),
  ];
  const gates = [
    `curl -f localhost:${service.port} && curl -f ${service.url}`,
    `curl -f ${allowed.url}`,
    `! curl -f --noproxy '*' ${allowed.url}`,
    `! curl -f ${local.url} && ! curl -f --noproxy '' ${local.url}`,
    `! curl -f ${outside.url}`,
    `node -e "require('http').createServer((_, r) => r.end()).listen(${local.port})" & curl -f --retry 20 --retry-connrefused --retry-delay 1 ${local.url}`,
  ];
  const sandbox = { ports: [service.port], allow_hosts: [`${OUTSIDE}:${allowed.port}`] };
  expect(await behindList({ a: '' }, { sandbox, gates })).toEqual({
    failures: [],
    refused: [`127.0.0.1:${local.port}`, `${OUTSIDE}:${outside.port}`],
  });
  expect([service, allowed, local, outside].map(({ seen }) => seen.length)).toEqual([2, 1, 0, 0]);
});

test('a refused host is told to the next hat, and stands in the status comment with the line to add', async () => {
  const world = await createWorld({
    files: SANDBOXED,
    config: { sandbox: { network: 'allowlist' } },
    script: { builder: { ...BUILDS, run: 'curl -s https://fonts.invalid || true' }, reviewer: APPROVES },
  });
  await world.story();
  const { outputs, log } = await world.act({ inputs: { sandbox: 'required' } });
  expect(outputs.outcome, log).toBe('completed');
  expect(world.record(1).progress.loop.undone.builder).toEqual([
    expect.stringContaining('network refused fonts.invalid'),
  ]);
  expect(world.status(1)).toContain('`allow_hosts: [fonts.invalid]`');
});
