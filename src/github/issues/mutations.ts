import * as z from 'zod';
import type { Repository } from '../client/api.ts';

/** A write that sets a state, and so is safe to repeat. All ids are GraphQL's. */
export type Change =
  | { kind: 'label' | 'unlabel'; issue: string; labels: string[] }
  | { kind: 'rewrite'; issue: string; body: string }
  | { kind: 'edit'; comment: string; body: string }
  | { kind: 'delete' | 'acknowledge' | 'fold'; comment: string };

function mutationOf(change: Change): { name: string; type: string; input: object } {
  switch (change.kind) {
    case 'label':
    case 'unlabel': {
      const verb = change.kind === 'label' ? 'addLabelsTo' : 'removeLabelsFrom';
      return named(`${verb}Labelable`, { labelableId: change.issue, labelIds: change.labels });
    }
    case 'rewrite':
      return named('updateIssue', { id: change.issue, body: change.body });
    case 'edit':
      return named('updateIssueComment', { id: change.comment, body: change.body });
    case 'delete':
      return named('deleteIssueComment', { id: change.comment });
    case 'fold':
      return named('minimizeComment', { subjectId: change.comment, classifier: 'OUTDATED' });
    case 'acknowledge':
      return named('addReaction', { subjectId: change.comment, content: 'EYES' });
  }
}

function named(name: string, input: object): ReturnType<typeof mutationOf> {
  return { name, type: `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`, input };
}

/**
 * Makes the changes in order, in one request. Returns those whose subject someone has deleted. When one is refused this
 * throws, and the others have been made all the same.
 */
export async function applyChanges({ api }: Repository, changes: readonly Change[]): Promise<Change[]> {
  if (changes.length === 0) return [];
  const mutations = changes.map(mutationOf);
  const query = `mutation Changes(${mutations.map(({ type }, i) => `$c${i}: ${type}!`).join(', ')}) {
    ${mutations.map(({ name }, i) => `c${i}: ${name}(input: $c${i}) { clientMutationId }`).join('\n')}
  }`;
  const variables = Object.fromEntries(mutations.map(({ input }, i) => [`c${i}`, input]));
  const made = await api.graphql(query, variables, z.record(z.string(), z.unknown()));
  return changes.filter((_, i) => made[`c${i}`] === null);
}
