import * as z from 'zod';
import { MAX_FILE_BYTES, type Source } from '../../config/parse/source.ts';
import { CONFIG_PATHS, isPresetFile, PROJECT_PRESET_FOLDERS } from '../../config/policy.ts';
import type { MergeMethod } from '../../story/pull-request/readiness.ts';
import { WORKFLOW_FILE } from '../../story/refs.ts';
import type { Repository } from '../client/api.ts';
import { readBlob } from './files.ts';

/** What applies to every story: who Ralph is here, and the policy files on the default branch. */
export interface Overview {
  viewer: { login: string; id: number };
  nodeId: string;
  defaultBranch: string;
  commit: string;
  /** Git can have no branch under `ralph/` beside one named `ralph`. */
  hasRalphBranch: boolean;
  /** How a pull request is merged where the config does not say. */
  mergeMethod: MergeMethod;
  /** The ids of the repository's labels that mention Ralph, by name in lower case. */
  labels: Map<string, string>;
  config: Source | undefined;
  presets: Source[];
  /** Ralph's workflow. `brokered`: it has the input `app-url`, so its jobs can ask the app for what they cannot read. */
  workflow: 'missing' | 'alone' | 'brokered';
}

const QUERY = `query Overview($owner: String!, $repo: String!) {
  viewer { login databaseId }
  repository(owner: $owner, name: $repo) {
    id squashMergeAllowed mergeCommitAllowed
    defaultBranchRef { name target { oid } }
    ralphBranch: ref(qualifiedName: "refs/heads/ralph") { name }
    labels(first: 100, query: "ralph") { nodes { id name } }
    workflow: object(expression: "HEAD:.github/workflows/${WORKFLOW_FILE}") { ...File }
    ${CONFIG_PATHS.map((path, i) => `config${i}: object(expression: "HEAD:${path}") { ...File }`).join('\n')}
    ${PROJECT_PRESET_FOLDERS.map((path, i) => `presets${i}: object(expression: "HEAD:${path}") { ... on Tree { entries { name object { ...File } } } }`).join('\n')}
  }
}
fragment File on Blob { oid byteSize text isTruncated }`;

const fileSchema = z.object({
  oid: z.string(),
  byteSize: z.number(),
  text: z.string().nullable(),
  isTruncated: z.boolean(),
});
const folderSchema = z.object({ entries: z.array(z.object({ name: z.string(), object: z.unknown() })) });
const overviewSchema = z.object({
  viewer: z.object({ login: z.string(), databaseId: z.number() }),
  repository: z
    .looseObject({
      id: z.string(),
      squashMergeAllowed: z.boolean(),
      mergeCommitAllowed: z.boolean(),
      ralphBranch: z.object({}).nullable(),
      defaultBranchRef: z.object({ name: z.string(), target: z.object({ oid: z.string() }) }).nullable(),
      labels: z.object({ nodes: z.array(z.object({ id: z.string(), name: z.string() })) }),
    })
    .nullable(),
});

export async function readOverview(github: Repository): Promise<Overview> {
  const { viewer, repository } = await github.api.graphql(QUERY, {}, overviewSchema);
  if (!repository?.defaultBranchRef) {
    throw new Error(`The repository ${github.owner}/${github.repo} is empty, or this token cannot read it.`);
  }
  const sources = (files: [string, unknown][]): Promise<Source[]> =>
    Promise.all(
      files.flatMap(([path, object]) => {
        const file = fileSchema.safeParse(object).data;
        return file ? bytesOf(github, file).then((bytes) => ({ path, bytes })) : [];
      }),
    );
  const presets = PROJECT_PRESET_FOLDERS.flatMap((folder, i) => {
    const entries = folderSchema.safeParse(repository[`presets${i}`]).data?.entries ?? [];
    return entries
      .filter(({ name }) => isPresetFile(name))
      .map(({ name, object }): [string, unknown] => [`${folder}/${name}`, object]);
  });
  return {
    viewer: { login: viewer.login, id: viewer.databaseId },
    nodeId: repository.id,
    mergeMethod: usualMethodOf(repository),
    hasRalphBranch: repository.ralphBranch !== null,
    defaultBranch: repository.defaultBranchRef.name,
    commit: repository.defaultBranchRef.target.oid,
    labels: new Map(repository.labels.nodes.map(({ id, name }) => [name.toLowerCase(), id])),
    config: (await sources(CONFIG_PATHS.map((path, i) => [path, repository[`config${i}`]])))[0],
    presets: await sources(presets),
    workflow: workflowKindOf(fileSchema.safeParse(repository.workflow).data),
  };
}

function usualMethodOf(repository: { squashMergeAllowed: boolean; mergeCommitAllowed: boolean }): MergeMethod {
  if (repository.squashMergeAllowed) return 'squash';
  return repository.mergeCommitAllowed ? 'merge' : 'rebase';
}

function workflowKindOf(file: z.infer<typeof fileSchema> | undefined): Overview['workflow'] {
  if (!file) return 'missing';
  return /^[^#\n]*\bapp-url["']? *:/m.test(file.text ?? '') ? 'brokered' : 'alone';
}

/** GraphQL gives only UTF-8 text, so any other file is fetched as a blob. */
async function bytesOf(github: Repository, file: z.infer<typeof fileSchema>): Promise<Uint8Array> {
  // Its size alone gets it refused, so it is not downloaded.
  if (file.byteSize > MAX_FILE_BYTES) return new Uint8Array(MAX_FILE_BYTES + 1);
  if (file.text !== null && !file.isTruncated && !file.text.includes('\uFFFD')) return Buffer.from(file.text);
  return readBlob(github, file.oid);
}
