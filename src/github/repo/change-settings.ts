import * as z from 'zod';
import { ignoreStatus, type Repository, statusOf } from '../client/api.ts';
import { readDefaultPermissions } from './settings.ts';

const ACTIONS = '/repos/{owner}/{repo}/actions';

/** Creates or replaces it. The value leaves this process only sealed with the repository's public key. */
export async function storeSecret(github: Repository, secret_name: string, value: string): Promise<void> {
  const shape = z.object({ key_id: z.string(), key: z.string() });
  const { key_id, key } = await github.api.call(`GET ${ACTIONS}/secrets/public-key`, {}, shape);
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  const encrypted_value = Buffer.from(sodium.crypto_box_seal(value, Buffer.from(key, 'base64'))).toString('base64');
  const secret = { secret_name, key_id, encrypted_value };
  await github.api.write(`PUT ${ACTIONS}/secrets/{secret_name}`, secret);
}

/** Creates or replaces it. */
export async function storeVariable(github: Repository, name: string, value: string): Promise<void> {
  try {
    await github.api.write(`POST ${ACTIONS}/variables`, { name, value });
  } catch (error) {
    if (statusOf(error) !== 409) throw error;
    await github.api.write(`PATCH ${ACTIONS}/variables/{name}`, { name, value });
  }
}

export async function deleteVariable(github: Repository, name: string): Promise<void> {
  await github.api.write(`DELETE ${ACTIONS}/variables/{name}`, { name }).catch(ignoreStatus(404));
}

/** The same request sets the job token's default permissions, which are sent back as they are. */
export async function allowActionsToCreatePulls(github: Repository): Promise<void> {
  const setting = {
    default_workflow_permissions: await readDefaultPermissions(github),
    can_approve_pull_request_reviews: true,
  };
  await github.api.write(`PUT ${ACTIONS}/permissions/workflow`, setting);
}
