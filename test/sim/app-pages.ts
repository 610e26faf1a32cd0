import { parseJson } from '../../src/text/strings.ts';
import { found, Refusal } from './errors.ts';
import { slugOf } from './hub.ts';

// The web pages on which a person registers an App from a manifest, and installs it. Each has one form.

export const APP_PAGE =
  /^(?:(?:\/organizations\/(?<org>[^/]+))?\/settings\/apps\/(?<step>new|create)|\/apps\/(?<slug>[^/]+)\/installations\/new)$/;

const MAX_NAME_LENGTH = 34;
const MANIFEST_KEYS = [
  'name',
  'url',
  'description',
  'public',
  'hook_attributes',
  'redirect_url',
  'callback_urls',
  'setup_url',
  'setup_on_update',
  'request_oauth_on_install',
  'default_events',
  'default_permissions',
];

export function answerAppPage(hub, { method, url, bytes }) {
  const { org, step, slug } = APP_PAGE.exec(url.pathname).groups;
  const fields = Object.fromEntries(new URLSearchParams(bytes.toString()));
  if (slug) return install(hub, found(hub.apps.find((app) => app.slug === slug && app.owner)), method, fields);

  const owner = found(hub.users.get(org ?? hub.browserUser));
  if (method !== 'POST' || (org && owner.type !== 'Organization') || !hub.owns(hub.browserUser, owner))
    throw new Refusal(404, 'Not Found');
  const manifest = readManifest(hub, fields.manifest);
  if (step === 'new')
    return form(`create${url.search}`, { manifest: fields.manifest, name: manifest.name ?? '' }, 'Create GitHub App');

  const { name = '' } = fields;
  if (name === '' || name.length > MAX_NAME_LENGTH)
    throw new Refusal(422, `Name must have 1 to ${MAX_NAME_LENGTH} characters`);
  if (hub.apps.some((app) => app.slug === slugOf(name))) throw new Refusal(422, 'Name is already taken');
  const location = hub.submitManifest({ ...manifest, name }, { owner, state: url.searchParams.get('state') });
  return { status: 302, headers: { location } };
}

function readManifest(hub, text) {
  const refuse = (why) => {
    throw new Refusal(422, `Invalid GitHub App configuration. ${why}`);
  };
  const manifest = parseJson(text) ?? refuse('The manifest is not JSON.');
  if (!manifest.url || (manifest.hook_attributes && !manifest.hook_attributes.url)) refuse('"url" wasn\'t supplied.');
  if (manifest.default_events?.length > 0 && !manifest.hook_attributes) refuse('Hook url cannot be blank.');
  for (const key of Object.keys(manifest))
    if (!MANIFEST_KEYS.includes(key)) hub.violations.push(`manifest: unknown field "${key}"`);
  return manifest;
}

/** Installs on the App's own account. `repositories` is `all`, or their names with commas between. */
function install(hub, app, method, fields) {
  if (!hub.owns(hub.browserUser, app.owner)) throw new Refusal(404, 'Not Found');
  const owned = [...hub.repositories.values()].filter(({ owner }) => owner === app.owner);
  if (method === 'GET') return form('new', { repositories: owned.map(({ name }) => name).join(',') }, 'Install');

  const { repositories: names = 'all' } = fields;
  const repositories = owned.filter(({ name }) => names === 'all' || names.split(',').includes(name));
  if (repositories.length === 0) throw new Refusal(422, 'Select at least one repository');
  const id = app.installations[0]?.id ?? hub.nextId();
  app.installations = [{ id, repositories, selection: names === 'all' ? 'all' : 'selected' }];
  return page(`${app.slug} is installed.`);
}

function form(action, fields, button) {
  const quoted = (text) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
  const inputs = Object.entries(fields).map(([name, value]) => `<input name="${name}" value=${quoted(value)}>`);
  return page(
    `<form action=${quoted(action)} method="post">\n${inputs.join('\n')}\n<button>${button}</button>\n</form>`,
  );
}

function page(html) {
  return { status: 200, headers: { 'content-type': 'text/html; charset=utf-8' }, body: Buffer.from(html) };
}
