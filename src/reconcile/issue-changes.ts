import type { UserMessage } from '../story/commands/messages.ts';
import type { Comment } from '../story/issue.ts';
import { hasLabel, STATUS_NAMES, type StatusName, statusLabel } from '../story/labels.ts';
import { needsPerson } from '../story/queue/wait-reason.ts';
import { computeStatus, type StoryFacts } from '../story/status.ts';
import { statusLabelFor } from '../story/status-label.ts';
import type { RepoFacts } from './context.ts';
import { desiredPosts, messagesToAcknowledge, outdatedNotices, type Post, postsWith } from './posts.ts';

// How an issue's labels, comments and reactions differ from what its status calls for.

export function desiredLabel(facts: StoryFacts): StatusName | undefined {
  const labelName = statusLabelFor(computeStatus(facts));
  return labelName === 'queued' && needsPerson(facts.waitReason) ? 'needs-human' : labelName;
}

/** How many changes `syncIssue` would make. */
export function writesToSync(repo: RepoFacts, facts: StoryFacts): number {
  const { wanted, old } = labelChanges(facts);
  const steps = postSteps(repo, facts, { editWhileWorking: false });
  const posts = steps.filter((step) => step.kind !== 'post' || !step.post.optional);
  return (
    (wanted ? 1 : 0) +
    Math.min(old.length, 1) +
    posts.length +
    outdatedNotices(repo, facts).length +
    messagesToReactTo(facts).length
  );
}

export type PostStep =
  | { kind: 'post'; post: Post }
  | { kind: 'edit'; comment: Comment; body: string }
  | { kind: 'delete'; comment: Comment };

/** How Ralph's posts differ from those it wants, in the order to fix that. Of two copies the older stays. */
export function postSteps(repo: RepoFacts, facts: StoryFacts, options: { editWhileWorking: boolean }): PostStep[] {
  const edits = options.editWhileWorking || computeStatus(facts).kind !== 'working';
  return desiredPosts(repo, facts).flatMap((post): PostStep[] => {
    const [oldest, ...copies] = postsWith(facts, post.marker);
    if (!oldest) return [{ kind: 'post', post }];
    const steps = (post.place.kind === 'comment' ? copies : []).map(
      (comment): PostStep => ({ kind: 'delete', comment }),
    );
    const isStale = post.live && edits && oldest.body !== post.body;
    return isStale ? [...steps, { kind: 'edit', comment: oldest, body: post.body }] : steps;
  });
}

export function messagesToReactTo(facts: StoryFacts): UserMessage[] {
  return messagesToAcknowledge(facts).filter(({ locked }) => !locked);
}

/** The status to add, and those to take off. */
export function labelChanges(facts: StoryFacts): { wanted: StatusName | undefined; old: StatusName[] } {
  const labelName = desiredLabel(facts);
  const shown = STATUS_NAMES.filter((name) => hasLabel(facts.issue.labels, statusLabel(name)));
  return {
    wanted: labelName && !shown.includes(labelName) ? labelName : undefined,
    old: shown.filter((name) => name !== labelName),
  };
}
