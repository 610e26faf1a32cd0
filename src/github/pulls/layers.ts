import * as z from 'zod';
import type { Layer, LayerState } from '../../story/stack.ts';
import { isStillWanted } from '../../story/stack.ts';
import type { GitHub } from '../client/connect.ts';

const issueShape = z.object({
  closed: z.boolean(),
  labels: z.object({ nodes: z.array(z.object({ name: z.string() })) }),
});
const pullsShape = z.object({
  nodes: z.array(
    z.object({
      state: z.string(),
      isCrossRepository: z.boolean(),
      headRef: z.object({ target: z.object({ oid: z.string() }) }).nullable(),
    }),
  ),
});

/** What has become of each of these stories' work, in one request. */
export async function readLayerStates(github: GitHub, layers: readonly Layer[]): Promise<LayerState[]> {
  const fields = layers.map(
    ({ story, branch }, i) => `i${i}: issue(number: ${story}) { closed labels(first: 100) { nodes { name } } }
    p${i}: pullRequests(headRefName: ${JSON.stringify(branch)}, first: 5, orderBy: { field: CREATED_AT, direction: DESC }) {
      nodes { state isCrossRepository headRef { target { oid } } }
    }`,
  );
  const query = `query Layers($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join('\n')} } }`;
  const { repository } = await github.api.graphql(
    query,
    {},
    z.object({ repository: z.record(z.string(), z.unknown()) }),
  );
  return layers.map((layer, i): LayerState => {
    const issue = issueShape.nullable().parse(repository[`i${i}`]);
    const own = pullsShape.parse(repository[`p${i}`]).nodes.filter(({ isCrossRepository }) => !isCrossRepository);
    const pull = own.find(({ state }) => state === 'OPEN') ?? own[0];
    if (pull?.state === 'MERGED') return { kind: 'merged' };
    if (pull?.state !== 'OPEN' || !pull.headRef) return { kind: 'closed' };
    const isWanted =
      issue &&
      !issue.closed &&
      isStillWanted(
        layer,
        issue.labels.nodes.map(({ name }) => name),
      );
    return isWanted ? { kind: 'open', head: pull.headRef.target.oid } : { kind: 'withdrawn' };
  });
}
