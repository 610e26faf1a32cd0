import sodium from 'libsodium-wrappers';
import { found, Refusal } from '../errors.ts';
import { forRole } from './settings.ts';

const REPO = '/repos/{owner}/{repo}';

await sodium.ready;

const secrets = (key) => [
  'secrets:read',
  forRole('write', ({ repo, page }) => ({
    total_count: repo.settings[key].length,
    secrets: page(repo.settings[key]).map((name) => ({ name })),
  })),
];

const variables = (key) => [
  'actions_variables:read',
  forRole('write', ({ repo, page }) => {
    const all = Object.entries(repo.settings[key]).map(([name, value]) => ({ name, value }));
    return { total_count: all.length, variables: page(all) };
  }),
];

function keyOf(repo) {
  repo.secretsKey ??= { id: String(repo.hub.nextId()), ...sodium.crypto_box_keypair() };
  return repo.secretsKey;
}

/** GitHub stores a name in capitals. */
function validName(name) {
  if (!/^(?!GITHUB_)[A-Z_]\w*$/i.test(name)) throw new Refusal(422, `The name ${name} is not allowed.`);
  return name.toUpperCase();
}

function storeSecret({ repo, params, body, created }) {
  const name = validName(params.secret_name);
  const { id, publicKey, privateKey } = keyOf(repo);
  if (body.key_id !== id) throw new Refusal(422, 'Bad request: the key_id is not this repository’s.');
  try {
    const sealed = Buffer.from(body.encrypted_value, 'base64');
    repo.secretValues[name] = sodium.crypto_box_seal_open(sealed, publicKey, privateKey, 'text');
  } catch {
    throw new Refusal(422, 'Bad request: the value is not sealed with this repository’s public key.');
  }
  if (repo.settings.secrets.includes(name)) return undefined;
  repo.settings.secrets.push(name);
  return created({});
}

function createVariable({ repo: { settings }, body, created }) {
  const name = validName(body.name);
  if (name in settings.variables) throw new Refusal(409, 'Already exists - Variable already exists');
  settings.variables[name] = body.value;
  return created({});
}

const changingVariable = (change) => [
  'actions_variables:write',
  forRole('write', ({ repo: { settings }, params, body }) => {
    const name = params.name.toUpperCase();
    const value = found(settings.variables[name]);
    delete settings.variables[name];
    Object.assign(settings.variables, change({ name, value, ...body }));
  }),
];

export const secretRoutes = {
  [`GET ${REPO}/actions/secrets`]: secrets('secrets'),
  [`GET ${REPO}/actions/organization-secrets`]: secrets('organizationSecrets'),
  [`GET ${REPO}/actions/variables`]: variables('variables'),
  [`GET ${REPO}/actions/organization-variables`]: variables('organizationVariables'),
  [`GET ${REPO}/actions/secrets/public-key`]: [
    'secrets:read',
    forRole('read', ({ repo }) => ({
      key_id: keyOf(repo).id,
      key: Buffer.from(keyOf(repo).publicKey).toString('base64'),
    })),
  ],
  [`PUT ${REPO}/actions/secrets/{secret_name}`]: ['secrets:write', forRole('write', storeSecret)],
  [`POST ${REPO}/actions/variables`]: ['actions_variables:write', forRole('write', createVariable)],
  [`PATCH ${REPO}/actions/variables/{name}`]: changingVariable(({ name, value }) => ({ [validName(name)]: value })),
  [`DELETE ${REPO}/actions/variables/{name}`]: changingVariable(() => ({})),
};
