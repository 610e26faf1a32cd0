import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROUTES } from '../test/sim/rest/routes.ts';

// Writes the part of GitHub's OpenAPI descriptions that the simulator uses. The whole is 400 MB installed.
// Usage: tsx scripts/extract-schemas.ts <folder with @octokit/openapi and @octokit/openapi-webhooks installed>

const WEBHOOKS = [
  /^issues-(opened|edited|closed|reopened|labeled|unlabeled)$/,
  /^issue-comment-(created|edited|deleted)$/,
  /^pull-request-(opened|edited|closed|reopened|synchronize|labeled|unlabeled|ready-for-review|converted-to-draft)$/,
  /^pull-request-review-(submitted|comment-created)$/,
  /^check-(suite-completed|run-completed|run-requested-action)$/,
  /^(push|status|workflow-dispatch|workflow-run-completed)$/,
];
const PROSE = [
  'description',
  'summary',
  'title',
  'example',
  'examples',
  'discriminator',
  'externalDocs',
  'headers',
  'default',
];

function load(name) {
  const folder = join(process.argv[2], 'node_modules', name);
  const read = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8'));
  return {
    source: `${name} ${read('package.json').version}, MIT licence, copyright GitHub`,
    document: read('generated/api.github.com.json'),
  };
}

/** Drops prose, and turns OpenAPI 3.0's `nullable` into JSON Schema. `named` is true where keys are field names. */
function lean(node, named = false) {
  if (Array.isArray(node)) return node.map((item) => lean(item));
  if (typeof node !== 'object' || node === null) return node;
  const kept = Object.entries(node).filter(([key]) => named || !(PROSE.includes(key) || key.startsWith('x-')));
  const result = Object.fromEntries(kept.map(([key, value]) => [key, lean(value, !named && key === 'properties')]));
  if (named) return result;
  const { nullable, ...schema } = result;
  const allowsNull = nullable || [schema.type].flat().includes('null');
  if (allowsNull && schema.enum && !schema.enum.includes(null)) schema.enum.push(null);
  if (!nullable) return schema;
  return schema.type && !(schema.oneOf ?? schema.anyOf ?? schema.allOf)
    ? { ...schema, type: [schema.type, 'null'] }
    : { anyOf: [{ type: 'null' }, schema] };
}

function write(name, { source, document }, entries) {
  const operations = Object.fromEntries(entries.map(([key, value]) => [key, lean(value)]));
  const components = {};
  const follow = (node) => {
    for (const [, kind, key] of JSON.stringify(node).matchAll(/"#\/components\/(\w+)\/([^"/]+)/g)) {
      components[kind] ??= {};
      if (key in components[kind]) continue;
      components[kind][key] = lean(document.components[kind][key]);
      follow(components[kind][key]);
    }
  };
  follow(operations);
  writeFileSync(`test/sim/schemas/${name}.json`, `${JSON.stringify({ source, operations, components })}\n`);
}

const rest = load('@octokit/openapi');
const operations = Object.keys(ROUTES)
  .sort()
  .map((route) => {
    const [method, path] = route.split(' ');
    const { parameters, requestBody, responses } = rest.document.paths[path][method.toLowerCase()];
    const successes = Object.entries(responses).filter(([status]) => Number(status) < 400);
    return [route, { parameters, requestBody, responses: Object.fromEntries(successes) }];
  });
write('rest', rest, operations);

const webhooks = load('@octokit/openapi-webhooks');
const used = Object.entries(webhooks.document.webhooks).filter(([name]) =>
  WEBHOOKS.some((pattern) => pattern.test(name)),
);
write(
  'webhooks',
  webhooks,
  used.map(([name, { post }]) => [name, post.requestBody.content['application/json'].schema]),
);
