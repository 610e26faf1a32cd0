import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { configuredRegistries, publicRegistries } from '../../src/config/detect/registries.ts';
import { parseHostPattern } from '../../src/process/hosts.ts';
import { AllowList } from '../../src/workspace/network/allow-list.ts';
import { Network } from '../../src/workspace/network/network.ts';
import { serve } from '../rig/serve.ts';

function listOf(...entries) {
  const list = new AllowList();
  for (const entry of entries) list.add(parseHostPattern(entry));
  return list;
}

test.each([
  ['Example.com', 'example.com', 8443, true],
  ['example.com', 'a.example.com', 443, false],
  ['*.example.com', 'a.b.example.com', 443, true],
  ['*.example.com', 'badexample.com', 443, false],
  ['example.com:443', 'example.com', 22, false],
  ['https://example.com/simple/', 'example.com', 443, true],
  ['bücher.example', 'xn--bcher-kva.example', 443, true],
  ['10.0.0.0/8', '10.1.2.3', 5432, true],
  ['[2001:db8::1]:80', '2001:db8:0::1', 80, true],
])('%s allows %s on port %i: %s', (entry, host, port, isAllowed) => {
  expect(listOf(entry).has(host, port)).toBe(isAllowed);
});

test.each(['*', 'a b', 'example.com/path', 'user@example.com', '10.0.0.0/33', 'a.*.com', ''])(
  '"%s" is no host',
  (text) => {
    expect(parseHostPattern(text)).toBeUndefined();
  },
);

test('a name may lead to no private or link-local address, however it is written, unless that is listed', () => {
  const barred = [
    '127.0.0.1',
    '10.1.1.1',
    '172.20.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.100.1.1',
    '0.0.0.0',
    '::1',
    '::',
    'fe80::1',
    'fd00::1',
    '::ffff:10.1.1.1',
    '::ffff:a9fe:101',
  ];
  expect(barred.filter((address) => listOf('a.example').mayLeadTo(address, 443))).toEqual([]);
  expect(
    ['192.0.2.1', '2001:db8::1', '10.1.1.1'].filter((address) => !listOf('10.0.0.0/8').mayLeadTo(address, 443)),
  ).toEqual([]);
});

async function opened(entries, environment = {}) {
  const refused = [];
  const network = await Network.open(environment, (entry) => refused.push(entry));
  onTestFinished(() => network.close());
  await network.allowListed(entries);
  const socketPath = join(network.folder, new URL(network.variables({}).HTTP_PROXY).port);
  const get = async (path, headers = {}) => {
    const [response] = await once(request({ socketPath, path, headers }).end(), 'response');
    return `${response.statusCode} ${(await response.toArray()).join('')}`;
  };
  const tunnel = async (authority) => {
    const socket = connect(socketPath);
    socket.write(`CONNECT ${authority} HTTP/1.1\r\n\r\nGET / HTTP/1.0\r\n\r\n`);
    return (await socket.toArray()).join('');
  };
  return { network, refused, get, tunnel };
}

test('the proxy passes on what is listed, and tells of the rest, but not of telemetry', async () => {
  const [listed, other] = [await serve(), await serve()];
  const { network, refused, get, tunnel } = await opened([`127.0.0.1:${listed.port}`, 'localhost']);
  network.refuseQuietly(['*.telemetry.invalid']);
  expect(await get(`http://localhost:${listed.port}/a?b`, { host: 'other.invalid' })).toBe('200 fine');
  expect(listed.seen).toMatchObject([{ url: '/a?b', headers: { host: `localhost:${listed.port}` } }]);
  expect(await tunnel(`127.0.0.1:${listed.port}`)).toMatch(/^HTTP\/1.1 200.*fine$/s);

  expect(await tunnel(`localhost:${other.port}`)).toMatch(/^HTTP\/1.1 403.*leads to the private address/s);
  expect(await get('http://unlisted.invalid/')).toMatch(/^403 .*unlisted.invalid is not allowed.*sandbox.allow_hosts/);
  expect(await tunnel('a.telemetry.invalid:443')).toMatch(/^HTTP\/1.1 403/);
  expect(await get('/no-host')).toMatch(/^502/);
  expect(refused).toEqual([expect.stringMatching(`:${other.port}$`), 'unlisted.invalid']);
  expect(other.seen).toEqual([]);
});

test('the machine’s own proxy is gone through, with its login', async () => {
  const [gate, endpoint] = [await serve(), await serve()];
  gate.server.on('connect', ({ url, headers }, socket) => {
    gate.seen.push({ url, headers });
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(endpoint.port, '127.0.0.1')).pipe(socket);
  });
  const { get, tunnel } = await opened(['192.0.2.7'], { HTTP_PROXY: gate.url.replace('//', '//ann:p%40ss@') });
  expect(await get('http://192.0.2.7/a')).toBe('200 fine');
  expect(await tunnel('192.0.2.7:443')).toMatch(/fine$/);
  const headers = { 'proxy-authorization': `Basic ${btoa('ann:p@ss')}` };
  expect(gate.seen).toMatchObject([
    { url: 'http://192.0.2.7/a', headers },
    { url: '192.0.2.7:443', headers },
  ]);
});

const filesOf = (files) => ({ paths: Object.keys(files), read: async (path) => files[path] ?? '' });

test('only the registries of the project’s toolchains and commands are allowed', async () => {
  const hosts = await publicRegistries(filesOf({ 'go.mod': 'module a', 'a_test.go': '' }), ['uvx']);
  expect(hosts).toEqual(expect.arrayContaining(['proxy.golang.org', 'pypi.org']));
  expect(hosts).not.toContain('registry.npmjs.org');
});

test('registries are found in the job’s variables and the project’s settings, and other links are not', async () => {
  const files = {
    '.npmrc': '; registry=https://old.example\r\n@acme:registry=https://npm.example/\r\n',
    'api/requirements-dev.txt': '# see https://blog.example\n--extra-index-url https://ann:secret@pip.example/simple\n',
    'pyproject.toml':
      '[project.urls]\nHomepage = "https://home.example"\n[[tool.uv.index]]\nurl = "https://uv.example/simple"\n',
    '.cargo/config.toml': '[registries.own]\nindex = "sparse+https://cargo.example/index/"\n',
    'pom.xml': '<url>https://home.example</url><repository><id>a</id>\n<url>https://maven.example/r</url></repository>',
    'build.gradle.kts': 'repositories { maven { url = uri("https://gradle.example/r") } }',
    'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=https\\://dist.example/gradle.zip',
    'README.md': 'registry https://readme.example',
  };
  const urls = await configuredRegistries(filesOf(files), {
    GOPROXY: 'https://go.example,direct',
    SITE: 'https://site.example',
  });
  expect(
    urls
      .map(({ hostname }) => hostname.replace('.example', ''))
      .sort()
      .join(' '),
  ).toBe('cargo dist go gradle maven npm pip uv');
});
