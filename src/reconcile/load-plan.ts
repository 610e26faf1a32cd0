import { answerSettings } from '../config/narrowed-settings.ts';
import { planSettings } from '../config/plan-settings.ts';
import { ConfigError } from '../config/problem.ts';
import { resolveSettings, type Settings } from '../config/settings.ts';
import { readRef } from '../github/repo/refs.ts';
import { documentComment } from '../report/issue/plan-comments.ts';
import type { Login } from '../story/act.ts';
import type { PlanApproval } from '../story/approval.ts';
import { EMPTY_INBOX, type Inbox, isUnread } from '../story/commands/inbox.ts';
import type { UserMessage } from '../story/commands/messages.ts';
import { ANSWER_PRESET } from '../story/commands/wording.ts';
import { filedAs } from '../story/filed-marker.ts';
import type { Issue, PullRequest } from '../story/issue.ts';
import { interpretForPlan, planAfter } from '../story/plan/commands.ts';
import { PLAN_PRESET, storyOfSource } from '../story/plan/machine.ts';
import { planOf, type StoryRecord, shownDocument } from '../story/record/record.ts';
import { presetFor } from '../story/record/rounds.ts';
import { orConfigError, type RepoContext, settingsFor } from './context.ts';
import { hasReply, postsWith } from './posts.ts';

interface Story {
  issue: Issue;
  pull: PullRequest | undefined;
  record: StoryRecord | undefined;
}

/** The messages with what they mean for planning. An approval is checked against the comment and the branch as they are. */
export async function withPlanning(
  context: RepoContext,
  story: Story,
  messages: readonly UserMessage[],
  writers: ReadonlySet<Login>,
): Promise<UserMessage[]> {
  const { github } = context;
  const { issue, record } = story;
  const approves = messages.some(
    (message) => message.command?.kind === 'approve' && isUnread(record?.inbox ?? EMPTY_INBOX, message),
  );
  const draft = approves ? shownDocument(record) : undefined;
  const wanted = draft && record?.plan ? documentComment(record.plan, draft, github.url) : undefined;
  const [posted] = wanted ? postsWith(story, wanted.marker) : [];
  // Every workflow can post under Ralph's name, so the text is compared too.
  const bare = (text: string): string => text.replace(/\s+/g, '');
  const exact = bare(posted?.body ?? '') === bare(wanted?.body ?? '');
  return interpretForPlan(messages, {
    record,
    writers,
    onPull: issue.source !== undefined,
    shown: exact && posted?.original !== undefined ? posted : undefined,
    tip: draft && record ? await readRef(github, `refs/heads/${record.branch}`) : undefined,
    isReport: (name) => producesReport(context, name),
    answered: (message) => hasReply(story, message),
  });
}

/** What an approved plan says for an issue that Ralph filed. The issue's marker only says whose record to read. */
export async function planApprovalFor(
  { number, body, links, source }: Issue,
  recordOf: (story: number) => Promise<StoryRecord | undefined>,
): Promise<PlanApproval | undefined> {
  const marked = storyOfSource(filedAs(body)?.source ?? '');
  for (const story of new Set(source ? [] : [marked, links.parent])) {
    const plan = story !== undefined && story < number ? (await recordOf(story))?.plan : undefined;
    const filed = plan?.filed.find((step) => step.number === number);
    const by = plan?.approvals.at(-1)?.by;
    if (filed && by !== undefined) return { by, hash: filed.hash };
  }
  return undefined;
}

/** The settings of the loop that a story's next worker runs. */
export function storySettings(
  context: RepoContext,
  record: StoryRecord | undefined,
  inbox: Inbox,
): Settings | ConfigError {
  const preset = presetFor(record, inbox, (name) => producesReport(context, name));
  if (preset === ANSWER_PRESET) {
    const built = (record?.suspended ?? record)?.preset ?? '';
    const settings = settingsFor(context, context.policy.presets.has(built) ? built : undefined);
    return settings instanceof ConfigError ? settings : answerSettings(settings);
  }
  const plan = preset === PLAN_PRESET ? planAfter(planOf(record), inbox.todo) : undefined;
  if (!plan || context.configError) return settingsFor(context, preset);
  return orConfigError(() => planSettings(context.policy, plan));
}

export function producesReport({ policy }: RepoContext, preset: string): boolean {
  if (preset === ANSWER_PRESET) return true;
  const settings = orConfigError(() => resolveSettings(policy, preset));
  return !(settings instanceof ConfigError) && settings.rules.produces === 'report';
}
