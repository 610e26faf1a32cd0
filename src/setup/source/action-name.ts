import { ACTION_NAME } from '../workflows/ralph-workflow.ts';

const NAME = '(?<name>[\\w.-]+/[\\w.-]+?)';
const HOST = '(?<host>[^/@]+?)';
/** The ways in which git and npm spell a repository at a ref. */
const ADDRESSES = [
  `^github:${NAME}#(?<ref>.+)$`,
  `^https://codeload\\.${HOST}/${NAME}/tar\\.gz/(?:refs/(?:tags|heads)/)?(?<ref>.+)$`,
  `^https?://${HOST}/${NAME}/archive/(?:refs/(?:tags|heads)/)?(?<ref>.+)\\.tar\\.gz$`,
  `^https?://${HOST}/${NAME}/releases/download/(?<ref>[^/]+)/[^/]+$`,
  `^(?:[\\w+]+://)?(?:[^@/]+@)?${HOST}[:/]${NAME}(?:\\.git)?/?#(?<ref>.+)$`,
].map((pattern) => new RegExp(pattern));

/**
 * `owner/repo@ref` for a git address that ends in `#ref`, or for an archive's address. Undefined unless it is on
 * github.com or on `serverHost`, since a workflow can take an action from nowhere else.
 */
export function actionAt(address: string, serverHost: string): string | undefined {
  const groups = ADDRESSES.map((pattern) => pattern.exec(address)?.groups).find(Boolean);
  if (!groups) return undefined;
  const { host = 'github.com', name, ref } = groups;
  const action = `${name}@${ref}`;
  return ['github.com', serverHost].includes(host.toLowerCase()) && ACTION_NAME.test(action) ? action : undefined;
}
