import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Access, JOB_PERMISSIONS } from './access.ts';
import { Issuer } from './oidc.ts';
import { Repository } from './repository.ts';
import { Webhooks } from './webhooks.ts';

const MANIFEST_CODE_MS = 3600_000;

export const slugOf = (name) => name.toLowerCase().replace(/[^a-z\d]+/g, '-');

/** All that one simulated GitHub server knows. */
export class Hub {
  /** Set once the server listens. */
  url = '';
  users = new Map();
  repositories = new Map();
  apps = [];
  /** `{ app, expiresAt }` by the code that the manifest flow gave out for it. */
  manifestCodes = new Map();
  /** Who is signed in to the web pages. */
  browserUser = 'maintainer';
  access = new Access(this);
  issuer = new Issuer(this);
  /** `{ method, path, status, token }` for each API request. */
  requests = [];
  /** The same for git, with `service` in place of method and path. */
  gitRequests = [];
  /** Every departure from GitHub's schemas, by a client or by the simulator. */
  violations = [];
  /** Functions of a request. One that returns `{ status, message, headers?, after? }` makes it fail, before or after it takes effect. */
  faults = [];
  /** What signed links lead to, by their path. */
  downloads = new Map();
  /** Files attached to issues, by their address. */
  uploads = new Map();
  /** Set in the mode in which reads lag writes. */
  lag = undefined;
  #offset = 0;
  #lastId = 1000;

  constructor(directory, { workflows }) {
    this.directory = directory;
    this.startsWorkflows = workflows;
  }

  get apiUrl() {
    return `${this.url}/api/v3`;
  }

  now() {
    return Date.now() + this.#offset;
  }

  advanceClock(milliseconds) {
    this.#offset += milliseconds;
  }

  nextId() {
    return ++this.#lastId;
  }

  user(login, type = login.endsWith('[bot]') ? 'Bot' : 'User') {
    if (!this.users.has(login)) this.users.set(login, { id: this.nextId(), login, type });
    return this.users.get(login);
  }

  addRepository(fullName, source) {
    const repository = new Repository(this, fullName, join(this.directory, `${fullName}.git`), source);
    this.repositories.set(fullName, repository);
    return repository;
  }

  /** Registers a GitHub App and installs it on `repositories`, with one installation for each owner. */
  addApp(slug, repositories, permissions = { ...JOB_PERMISSIONS, workflows: 'write' }, events = []) {
    const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const app = {
      id: this.nextId(),
      slug,
      permissions: { metadata: 'read', ...permissions },
      publicKey,
      privateKey: privateKey.export({ type: 'pkcs1', format: 'pem' }),
      webhooks: new Webhooks(events),
      installations: [...new Set(repositories.map(({ owner }) => owner))].map((owner) => ({
        id: this.nextId(),
        repositories: repositories.filter((repository) => repository.owner === owner),
      })),
    };
    this.apps.push(app);
    return app;
  }

  /** A person submits a manifest, which registers the App. Returns the address that their browser is sent back to. */
  submitManifest(manifest, { owner = this.user(this.browserUser), state = undefined } = {}) {
    const app = this.addApp(slugOf(manifest.name), [], manifest.default_permissions, manifest.default_events);
    Object.assign(app, { name: manifest.name, owner, public: manifest.public === true });
    if (manifest.hook_attributes && manifest.hook_attributes.active !== false)
      app.webhooks.urls.push(manifest.hook_attributes.url);
    const code = randomUUID();
    this.manifestCodes.set(code, { app, expiresAt: this.now() + MANIFEST_CODE_MS });
    const back = new URL(manifest.redirect_url ?? `${this.url}/apps/${app.slug}`);
    back.searchParams.set('code', code);
    if (state) back.searchParams.set('state', state);
    return back.href;
  }

  /** Whether the person is that account, or one of that organisation's owners. */
  owns(login, account) {
    return account.login === login || (account.owners ?? []).includes(login);
  }

  /** A link that serves `text` for a minute, to anyone who sends no credentials. */
  download(text) {
    const path = `/_download/${randomUUID()}`;
    this.downloads.set(path, { text, expiresAt: this.now() + 60_000 });
    return `${this.url}${path}`;
  }

  /** Attaches a file, and returns the address to put in a body. */
  upload(bytes) {
    const url = `${this.url}/user-attachments/assets/${randomUUID()}`;
    this.uploads.set(url, bytes);
    return url;
  }

  /** Attaches a file that is no image. A private repository's is given to a browser's session only, and so to no test. */
  attach(name, bytes, { isPrivate = false } = {}) {
    const path = `/user-attachments/files/${this.uploads.size + 1}/${encodeURIComponent(name)}`;
    this.uploads.set(path, isPrivate ? undefined : bytes);
    return `${this.url}${path}`;
  }

  userToken(login, scopes = ['repo', 'read:org', 'workflow']) {
    return this.access.issue({ key: login, kind: 'user', actor: this.user(login), scopes });
  }

  /** A job's GITHUB_TOKEN. */
  jobToken(repository, permissions = JOB_PERMISSIONS) {
    return this.access.issue({
      key: 'actions',
      kind: 'actions',
      actor: this.user('github-actions[bot]'),
      repository,
      permissions,
    });
  }
}
