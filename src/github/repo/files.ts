import * as z from 'zod';
import type { SharedFile } from '../../config/inheritance.ts';
import { MAX_FILE_BYTES } from '../../config/parse/source.ts';
import type { Api, Repository } from '../client/api.ts';

const CONTENTS = 'GET /repos/{owner}/{repo}/contents/{+path}';
const QUERY = `query File($owner: String!, $repo: String!, $commit: String!, $file: String!) {
  repository(owner: $owner, name: $repo) {
    commit: object(expression: $commit) { oid }
    file: object(expression: $file) { ... on Blob { text isTruncated } }
  }
}`;
const foundSchema = z.object({
  repository: z.object({
    commit: z.object({}).nullable(),
    file: z
      .object({ text: z.string(), isTruncated: z.literal(false) })
      .nullable()
      .catch(null),
  }),
});

/** A file that the commit lacks reads as empty. Throws when GitHub has yet to show the commit itself. */
export async function readFileAt(github: Repository, commit: string, path: string): Promise<string> {
  const variables = { commit, file: `${commit}:${path}` };
  const { repository } = await github.api.graphql(QUERY, variables, foundSchema);
  const text = repository.file?.text ?? (await readContents(github, commit, path));
  if (text === undefined && !repository.commit)
    throw new Error(`GitHub does not show the commit ${commit} yet. The next sweep will try again.`);
  return text ?? '';
}

/** GraphQL tells a missing file from a missing commit, but cuts a large file short. */
async function readContents(github: Repository, commit: string, path: string): Promise<string | undefined> {
  const shape = z.object({ sha: z.string(), encoding: z.string(), content: z.string() });
  const file = await github.api.find(CONTENTS, { path, ref: commit }, shape);
  if (!file) return undefined;
  // Past one megabyte this route leaves the content out.
  return String(file.encoding === 'base64' ? Buffer.from(file.content, 'base64') : await readBlob(github, file.sha));
}

export async function readBlob(github: Repository, file_sha: string): Promise<Buffer> {
  const route = 'GET /repos/{owner}/{repo}/git/blobs/{file_sha}';
  const { content } = await github.api.call(route, { file_sha }, z.object({ content: z.string() }));
  return Buffer.from(content, 'base64');
}

/** A file of another repository. Undefined when it is not there, which is also how a private one looks. */
export async function readSharedFile(api: Api, file: SharedFile): Promise<Uint8Array | undefined> {
  const shape = z.object({ type: z.literal('file'), size: z.number(), content: z.string() });
  const found = await api.find(CONTENTS, { ...file }, z.unknown());
  const { size, content } = shape.safeParse(found).data ?? { size: 0 };
  if (size > MAX_FILE_BYTES) return new Uint8Array(MAX_FILE_BYTES + 1);
  return content === undefined ? undefined : Buffer.from(content, 'base64');
}
