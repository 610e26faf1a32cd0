import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { sh } from '../workspace/project-job.ts';

/** scripts/test-full.sh puts this address on the loopback device, and names it `registry.test`. */
export const OUTSIDE = '192.0.2.1';
export const TOOLCHAINS = join(process.env.RALPH_TOOLS, 'toolchains');

const pom = (name, more = '') =>
  `<project><modelVersion>4.0.0</modelVersion><groupId>demo</groupId><artifactId>${name}</artifactId><version>1</version>${more}</project>`;

const SOURCES = {
  'package/package.json': '{"name":"demo","version":"1.0.0"}',
  'demo-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: demo\nVersion: 1.0\n',
  'demo-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
  'demo-1.0.dist-info/RECORD': '',
  'demo-1.0.0/Cargo.toml': '[package]\nname = "demo"\nversion = "1.0.0"\n',
  'demo-1.0.0/src/lib.rs': '',
  'demo.test/demo@v1.0.0/go.mod': 'module demo.test/demo\n',
  'www/pip/demo/index.html': '<a href="/demo-1.0-py3-none-any.whl">demo-1.0-py3-none-any.whl</a>',
  'www/go/demo.test/demo/@v/v1.0.0.info': '{"Version":"v1.0.0"}',
  'www/go/demo.test/demo/@v/v1.0.0.mod': 'module demo.test/demo\n',
  'www/maven/demo/parent/1/parent-1.pom': pom('parent', '<packaging>pom</packaging>'),
  'www/maven/demo/lib/1/lib-1.pom': pom('lib'),
  'www/maven/demo/lib/1/lib-1.jar': 'A jar.',
};

const PACK = `tar czf www/demo.tgz package; tar czf www/demo.crate demo-1.0.0
python3 -m zipfile -c www/demo-1.0-py3-none-any.whl demo-1.0.dist-info
python3 -c "import zipfile; zipfile.ZipFile('www/go/demo.test/demo/@v/v1.0.0.zip', 'w').write('demo.test/demo@v1.0.0/go.mod')"
git init -q package; git -C package commit -q --allow-empty -m First; git clone -q --bare package www/demo.git; git -C www/demo.git update-server-info
mkdir trust; key='-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes'
openssl req -x509 $key -keyout ca.key -out trust/ca.pem -subj /CN=Tests -addext keyUsage=keyCertSign
openssl req -x509 $key -keyout key.pem -out cert.pem -subj /CN=Registry -CA trust/ca.pem -CAkey ca.key -addext subjectAltName=DNS:registry.test -addext basicConstraints=CA:FALSE
${TOOLCHAINS}/bin/keytool -importcert -noprompt -file trust/ca.pem -keystore trust/java -storepass unused`;

/** An HTTPS server with the package `demo` for npm, pip, Cargo, Go and Maven, and a git repository. */
export async function packageRegistry() {
  const folder = scratchFolder();
  writeFiles(folder, SOURCES);
  sh(folder, PACK);
  const read = (path) => readFileSync(join(folder, path));
  const server = createServer({ key: read('key.pem'), cert: read('cert.pem') }, ({ url }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    try {
      const body = read(`www${path}`);
      response.writeHead(200, { 'content-type': path.endsWith('.html') ? 'text/html' : 'application/json' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, OUTSIDE), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `https://registry.test:${server.address().port}`;
  const digest = (kind, path, encoding) => createHash(kind).update(read(path)).digest(encoding);
  const dist = { tarball: `${url}/demo.tgz`, integrity: `sha512-${digest('sha512', 'www/demo.tgz', 'base64')}` };
  writeFiles(folder, {
    'www/npm/demo': JSON.stringify({
      name: 'demo',
      'dist-tags': { latest: '1.0.0' },
      versions: { '1.0.0': { name: 'demo', version: '1.0.0', dist } },
    }),
    'www/cargo/config.json': JSON.stringify({ dl: `${url}/{crate}.crate` }),
    'www/cargo/de/mo/demo': JSON.stringify({
      name: 'demo',
      vers: '1.0.0',
      deps: [],
      features: {},
      cksum: digest('sha256', 'www/demo.crate', 'hex'),
    }),
  });
  return { url, trust: join(folder, 'trust'), pom };
}
