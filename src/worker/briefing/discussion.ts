import { readIssue } from '../../github/issues/read.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import { loadState, writersAmong } from '../../reconcile/load-story.ts';
import type { LinkedStory } from '../../report/prompts/discussion.ts';
import type { Login } from '../../story/act.ts';
import { isBot } from '../../story/act.ts';
import type { Inbox } from '../../story/commands/inbox.ts';
import type { Discussion, LeftOut, Readers } from '../../story/discussion.ts';
import { discussionOf, latestApproval, mayReadText, writtenOn } from '../../story/discussion.ts';
import type { Issue, PullRequest } from '../../story/issue.ts';
import { isStoryLabel } from '../../story/labels.ts';
import { mentionedBlockers, mentionedIssues, numberOf } from '../../story/links.ts';
import type { StoryFacts } from '../../story/status.ts';
import { taskOf } from '../../story/task.ts';
import { trimMiddle } from '../../text/strings.ts';

/** Each costs a request. The comments of any others are left out. */
const MAX_PEOPLE = 100;
const MAX_LINKED = 5;
const MAX_HAND_OFFS = 10;
const NOTES_KEPT = 1500;

/** Reads what people have written around one story. It asks about each person and each other issue once. */
export class DiscussionReader {
  readonly #asked = new Set<Login>();
  readonly #writers = new Set<Login>();
  readonly #issues = new Map<number, Issue | undefined>();
  #handOffs: { number: number; text: string }[] | undefined;

  constructor(private readonly context: RepoContext) {}

  async own({ issue, pull, messages, writers, rules, triaged }: StoryFacts, inbox: Inbox): Promise<Discussion> {
    for (const writer of writers) for (const known of [this.#asked, this.#writers]) known.add(writer);
    await this.#lookUp(writtenOn(issue, pull).toReversed());
    const answerToTriage = messages.find(
      ({ by, comment }) =>
        this.#writers.has(by) && comment.id > (triaged?.asks?.lastComment ?? Number.POSITIVE_INFINITY),
    );
    return this.#discussionOf(
      issue,
      pull,
      latestApproval(issue, messages, this.#writers, inbox.answeredAt ?? answerToTriage?.comment.at),
      rules.reviewBots,
    );
  }

  /** The issues of this repository that `texts` name. `unread` are those whose own text may not be given. */
  async linked(
    { issue, pull }: StoryFacts,
    texts: readonly string[],
  ): Promise<{ linked: LinkedStory[]; unread: number[]; leftOut: LeftOut[] }> {
    const named = texts.flatMap((text) => mentionedIssues(text, this.context.url));
    const numbers = [...new Set(named)].filter((number) => number !== issue.number && number !== pull?.number);
    const found = { linked: [] as LinkedStory[], unread: numbers.slice(MAX_LINKED), leftOut: [] as LeftOut[] };
    for (const number of numbers.slice(0, MAX_LINKED)) {
      if (!this.#issues.has(number)) this.#issues.set(number, await readIssue(this.context.github, number));
      const other = this.#issues.get(number);
      if (!other) continue;
      const labellers = other.labelEvents.filter(({ label }) => isStoryLabel(label));
      await this.#lookUp([
        { by: other.author },
        ...labellers,
        ...other.edits,
        ...writtenOn(other, undefined).toReversed(),
      ]);
      const { title, body } = taskOf(other);
      const text = mayReadText(other, this.#writers) ? `${title}\n\n${body}` : undefined;
      const { said, leftOut } = this.#discussionOf(other, undefined, latestApproval(other, [], this.#writers));
      if (text !== undefined || said.length > 0) found.linked.push({ number, text, said });
      // What Ralph filed or opened comes as a hand-off.
      if (text === undefined && !isBot(other.author)) found.unread.push(number);
      found.leftOut.push(...leftOut);
    }
    return found;
  }

  /** What was said of the work of each blocker that Ralph built. */
  async handOffs({ issue }: StoryFacts): Promise<{ number: number; text: string }[]> {
    if (this.#handOffs) return this.#handOffs;
    const named = [...issue.links.blockers.map(({ to }) => to), ...mentionedBlockers(issue.body, this.context.url)];
    const numbers = [...new Set(named.flatMap((to) => numberOf(to) ?? []))].slice(0, MAX_HAND_OFFS);
    const found = numbers.map(async (number) => {
      const { record } = await loadState(this.context, number);
      const accounts = record?.evidence?.accounts.map(({ text }) => text) ?? [];
      const text = [trimMiddle(record?.handOff ?? '', NOTES_KEPT), ...accounts].filter(Boolean).join('\n\n');
      return text === '' ? [] : { number, text };
    });
    this.#handOffs = (await Promise.all(found)).flat();
    return this.#handOffs;
  }

  #discussionOf(
    issue: Issue,
    pull: PullRequest | undefined,
    approved: Readers['approved'],
    reviewBots: readonly Login[] = [],
  ): Discussion {
    const hearsAuthor = this.context.policy.config.trust.comments === 'author';
    return discussionOf(issue, pull, {
      writers: this.#writers,
      reviewBots,
      hearsAuthor,
      approved,
    });
  }

  async #lookUp(acts: readonly { by: Login | undefined }[]): Promise<void> {
    const unknown = new Set(acts.flatMap(({ by }) => (by === undefined || this.#asked.has(by) ? [] : by)));
    const people = [...unknown].slice(0, Math.max(0, MAX_PEOPLE - this.#asked.size));
    for (const writer of await writersAmong(this.context, new Set(people))) this.#writers.add(writer);
    for (const person of people) this.#asked.add(person);
  }
}
