import * as z from 'zod';
import {
  type IssueResolution,
  type Link,
  type Links,
  MAX_BLOCKERS,
  type Reference,
  referenceTo,
} from '../../story/links.ts';
import { ifSupported, type QueryError, type Repository } from '../client/api.ts';
import { inBatches } from '../client/paging.ts';
import { time, who } from './comments.ts';

const LOOKED_UP_AT_ONCE = 500;
const LINKED = 'number state stateReason repository { nameWithOwner }';

/** Fields of an Issue. */
export const LINKS = ifSupported(`parent { ${LINKED} }
  subIssues(first: 100) { nodes { ${LINKED} } }
  blockedBy(first: ${MAX_BLOCKERS}) { nodes { ${LINKED} } }`);

/** The same, and who made it a sub-issue. It needs the fragment `Who`. */
export const STORY_LINKS = `${LINKS}${ifSupported(`attached: timelineItems(last: 1, itemTypes: [PARENT_ISSUE_ADDED_EVENT]) {
  nodes { ... on ParentIssueAddedEvent { createdAt actor { ...Who } } }
}`)}`;

const ended = z.object({ state: z.string(), stateReason: z.string().nullish() });
const linked = ended.extend({ number: z.number(), repository: z.object({ nameWithOwner: z.string() }) });
const linkedList = z.object({ nodes: z.array(linked.nullable()) }).optional();
export const linkFields = z.object({
  parent: linked.nullish(),
  attached: z.object({ nodes: z.array(z.object({ createdAt: time, actor: who })) }).optional(),
  subIssues: linkedList,
  blockedBy: linkedList,
});

/** A link to an issue that the token may not read must not fail the look at the story, or at the backlog. */
export function isHiddenLink(error: QueryError): boolean {
  return isForbidden(error) && ['parent', 'subIssues', 'blockedBy'].some((field) => error.path?.includes(field));
}

function isForbidden({ type }: QueryError): boolean {
  return type === 'FORBIDDEN';
}

export function toLinks({ owner, repo }: Repository, issue: z.infer<typeof linkFields>): Links {
  const toLink = (node: z.infer<typeof linked> | null): Link =>
    node
      ? {
          to: referenceTo(node.number, node.repository.nameWithOwner, `${owner}/${repo}`),
          resolution: resolutionOf(node),
        }
      : { to: 'an issue that is hidden from Ralph', resolution: 'missing' };
  return {
    parent: issue.parent && toLink(issue.parent).to.startsWith('#') ? issue.parent.number : undefined,
    attached: issue.attached?.nodes.map(({ createdAt, actor }) => ({ at: createdAt, by: actor }))[0],
    children: issue.subIssues?.nodes.map(toLink) ?? [],
    blockers: issue.blockedBy?.nodes.map(toLink) ?? [],
  };
}

function resolutionOf({ state, stateReason }: z.infer<typeof ended>): IssueResolution {
  if (state === 'OPEN') return 'open';
  return ['NOT_PLANNED', 'DUPLICATE', 'UNMERGED'].includes(stateReason ?? '') ? 'dropped' : 'completed';
}

export interface LinkedIssue {
  resolution: IssueResolution;
  closedAt: number | undefined;
  hasOpenChildren: boolean;
}

const FOUND = `fragment Found on IssueOrPullRequest {
  ... on Issue { state stateReason closedAt ${ifSupported('subIssuesSummary { total completed }')} }
  ... on PullRequest { pullState: state closedAt }
}`;
const foundSchema = ended
  .partial()
  .extend({
    pullState: z.string().optional(),
    closedAt: time.nullable(),
    subIssuesSummary: z.object({ total: z.number(), completed: z.number() }).optional(),
  })
  .transform(
    ({ state, stateReason, pullState = '', closedAt, subIssuesSummary: children }): LinkedIssue => ({
      resolution: resolutionOf({
        state: state ?? pullState,
        stateReason: pullState === 'CLOSED' ? 'UNMERGED' : stateReason,
      }),
      closedAt: closedAt ?? undefined,
      hasOpenChildren: children !== undefined && children.completed < children.total,
    }),
  );
const MISSING: LinkedIssue = { resolution: 'missing', closedAt: undefined, hasOpenChildren: false };

/** What became of each of these issues and pull requests, in one request for every 500. */
export async function lookUp(
  github: Repository,
  references: readonly Reference[],
): Promise<Map<Reference, LinkedIssue>> {
  const found = new Map<Reference, LinkedIssue>();
  const shape = z.record(z.string(), z.object({ it: foundSchema.nullable() }).nullable());
  for (const batch of inBatches(references, LOOKED_UP_AT_ONCE)) {
    const fields = batch.map((reference, i) => {
      const [name = '', number] = reference.split('#');
      const [owner, repo] = (name ? name.split('/') : [github.owner, github.repo]).map((word) => JSON.stringify(word));
      return `r${i}: repository(owner: ${owner}, name: ${repo}) { it: issueOrPullRequest(number: ${Number(number)}) { ...Found } }`;
    });
    // A repository that this token may not read must not fail the look at all the others.
    const data = await github.api.graphql(`query LookUp { ${fields.join('\n')} }\n${FOUND}`, {}, shape, isForbidden);
    for (const [i, reference] of batch.entries()) found.set(reference, data[`r${i}`]?.it ?? MISSING);
  }
  return found;
}
