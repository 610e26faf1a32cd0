import { readFileSync } from 'node:fs';
import { decideMerge, decideReview } from '../../../src/reconcile/pull-actions.ts';
import { authorityOf } from '../../../src/story/approval.ts';
import { EMPTY_INBOX } from '../../../src/story/commands/inbox.ts';
import { messagesOn } from '../../../src/story/commands/messages.ts';
import { approvableWork, bindApproval, coversWork } from '../../../src/story/pull-request/bind-approval.ts';
import { readRecord } from '../../../src/story/record/record.ts';
import { inboxOf } from '../../../src/story/status.ts';
import { textHash } from '../../../src/story/task.ts';
import { Checks } from './checks.ts';
import { RALPH, WRITERS } from './events.ts';

// A finished story as GitHub and its workers leave it after each event, and what Ralph's own rules decide about it.

const RECORD = readRecord(readFileSync(new URL('../fixtures/story-v1-record.json', import.meta.url), 'utf8')).value;
const REPOSITORY_URL = 'https://github.invalid/example/project';
const HOLD_LABEL = 'do-not-merge';
const writers = new Set(WRITERS);
/** Each wording is parsed once, since that would take most of the test's time. */
const meanings = new Map();

export class Story {
  #now = 1000;
  #issue = {
    number: 1,
    title: 'Greet',
    body: 'first',
    open: true,
    labels: ['ralph'],
    labelEvents: [{ label: 'ralph', by: 'ann', at: 1000 }],
    unlabelEvents: [],
    links: { blockers: [], children: [] },
    edits: [],
    comments: [],
  };
  #pull = {
    number: 2,
    state: 'open',
    createdAt: 1000,
    draft: true,
    baseBranch: 'main',
    title: 'Greet',
    labels: [],
    labelEvents: [],
    comments: [],
    reviews: [],
    threads: [],
  };
  #record = { ...RECORD, inbox: EMPTY_INBOX, rounds: [], threads: [] };
  #messages = [];
  #pushes = [];
  #policyPushes = [];
  #config = 'first';
  #branchRules = {};
  #approval;
  #lookedAt = 0;

  constructor({ repository, isMergingOn, hasMergeQueue }) {
    Object.assign(this, { repository, isMergingOn, hasMergeQueue, checks: new Checks(repository) });
    this.#on.round({ end: 'changed' });
  }

  apply(event) {
    this.#now += 2000;
    this.#on[event.kind](event);
  }

  #on = {
    check: (event) => {
      const { to } = this.#pushes[event.on === 'this head' ? 0 : 1];
      this.checks.report(event, { sha: to, at: this.#now, inDraft: this.#pull.draft });
    },
    push: ({ what, lags }) => {
      const [{ to: shown, diff }, last] = this.#pushes;
      const commits = { 'a change': {}, 'the base': { diff }, 'the last head': last };
      this.#push({ ...commits[what], by: 'ann' });
      if (lags) this.#pull.head = shown;
    },
    'caught up': () => Object.assign(this.#pull, { head: this.#pull.branchHead }),
    claim: () => Object.assign(this.#record, { lease: {} }),
    round: ({ end, warning }) => {
      const { progress, answers = [] } = this.#record;
      const ending = { outcome: end === 'failed' ? 'failed' : 'completed', reason: '' };
      Object.assign(this.#record, {
        lease: null,
        inbox: { ...inboxOf(this.#people), todo: [] },
        progress: { ...progress, loop: { ...progress.loop, ending } },
      });
      if (end === 'blocked')
        Object.assign(this.#record, {
          unmetRequest: true,
          answers: [...answers, { kind: 'unchanged', at: this.#now }],
        });
      if (end === 'blocked' || end === 'failed') return;
      this.#push(end === 'changed' ? { by: RALPH } : { by: RALPH, diff: this.#pushes[0].diff });
      Object.assign(this.#record, { published: this.#pull.head, proven: this.#pull.head, endedAt: this.#now });
      if (end === 'changed') this.#complete(warning);
    },
    command: ({ word, by }) => {
      const { comments } = word === 'merge' ? this.#pull : this.#issue;
      this.#write(comments, { by, body: word === 'steer' ? '/ralph steer Be brief' : `/ralph ${word}` });
    },
    'story label': ({ isOn, by }) => {
      this.#label(this.#issue, 'ralph', false);
      this.#issue.unlabelEvents.push({ label: 'ralph', by, at: this.#now });
      if (isOn) this.#label(this.#issue, 'ralph', true, by);
    },
    edit: ({ text, by }) => {
      this.#issue.body = text;
      this.#issue.edits.push({ by, at: this.#now });
    },
    base: ({ branch }) => Object.assign(this.#pull, { baseBranch: branch, retargetedAt: this.#now }),
    config: ({ gates }) => {
      this.#config = gates;
      this.#policyPushes.unshift({ by: 'ann', at: this.#now });
    },
    merging: ({ isOn }) => {
      this.isMergingOn = isOn;
      this.#policyPushes.unshift({ by: 'ann', at: this.#now });
    },
    blocker: ({ resolution }) => Object.assign(this.#issue.links, { blockers: [{ to: '#9', resolution }] }),
    rules: ({ state }) => {
      this.#branchRules = { [state]: true };
    },
    label: ({ on, isOn }) => this.#label(on === 'issue' ? this.#issue : this.#pull, HOLD_LABEL, isOn),
    title: ({ isWip }) => Object.assign(this.#pull, { title: isWip ? 'WIP: Greet' : 'Greet', retitledAt: this.#now }),
    draft: ({ isDraft, by }) =>
      Object.assign(
        this.#pull,
        { draft: isDraft },
        isDraft ? { drafted: { by, at: this.#now } } : { readyAt: this.#now },
      ),
    comment: ({ says, by }) => this.#write(this.#pull.comments, { by, body: says }),
    review: ({ verdict, by }) => this.#write(this.#pull.reviews, { by, body: '', verdict }),
    thread: ({ by }) => {
      const comments = [{ id: 1, at: 1000, by: RALPH, own: true, body: 'Fixed.' }];
      this.#pull.threads.push({ path: 'greeting.txt', resolved: false, comments });
      this.#write(comments, { by, body: 'Thanks', review: this.#now });
      this.#write(this.#pull.reviews, { by, body: '', verdict: 'commented' });
    },
    resolve: () => {
      for (const thread of this.#pull.threads) thread.resolved = true;
    },
  };

  /**
   * What a pass would do now, in the order of `syncPull`: bind an approval, leave draft, and merge on fresh facts.
   * Only with `isSeen` does it leave any trace. The merge is never made, so that the history can go on.
   */
  pass(isSeen) {
    const approval = this.#newApproval() ?? this.#approval;
    const step = decideReview(this.#facts(this.#pull, approval), REPOSITORY_URL);
    const leftDraft = step?.kind === 'mark_ready' || step?.kind === 'leave_draft';
    const pull = leftDraft ? { ...this.#pull, draft: false, readyAt: this.#now + 1000 } : this.#pull;
    if (isSeen) [this.#approval, this.#pull, this.#lookedAt] = [approval, pull, this.#now];
    return { leftDraft, merge: decideMerge(this.#facts(pull, approval)), head: this.#pushes[0].to };
  }

  #newApproval() {
    const message = this.#messages.findLast(({ command }) => command?.kind === 'merge');
    if (!message || message.comment.at <= this.#lookedAt) return undefined;
    const work = approvableWork(this.#facts(this.#pull, this.#approval), message.comment);
    const branch = { diff: this.#pushes[0].diff, pushes: this.#pushes, policyPushes: this.#policyPushes };
    return work && bindApproval(work, message, branch);
  }

  get #people() {
    const messages = this.#messages;
    return { record: this.#record, writers, messages, authority: authorityOf(this.#issue, messages, writers) };
  }

  #facts(pull, approval) {
    const record = this.#record;
    return {
      ...this.#people,
      issue: this.#issue,
      pull: { ...pull, merging: { ...this.#branchRules, queue: this.hasMergeQueue ? { queued: false } : undefined } },
      leased: record.lease !== null,
      ci: { verdict: this.checks.verdictOn(pull), annotations: {}, redOnBase: [], redOnStart: [] },
      mergeApproval: approval && coversWork(approval, record, this.#pushes[0].diff) ? approval : undefined,
      configDigest: this.#config,
      rules: {
        merge: this.isMergingOn ? 'squash' : undefined,
        usualMethod: 'squash',
        trustLocalGates: this.repository.trustsGates === true,
        login: RALPH,
        ciWaitMinutes: 30,
        maxRepairs: 3,
        maxAttempts: 3,
        storyBudgetUsd: 15,
      },
      now: this.#now,
    };
  }

  #complete(warning) {
    const judged = { text: textHash(this.#issue), base: this.#pull.baseBranch, config: this.#config };
    const diff = { files: 1, warnings: warning ? [{ kind: warning }] : [] };
    Object.assign(this.#record, {
      approval: { by: 'ann', hash: judged.text },
      evidence: { ...RECORD.evidence, diff, judged },
      changedAt: this.#now,
      unmetRequest: undefined,
    });
    if (!this.#pull.draft) this.#on.draft({ isDraft: true, by: RALPH });
  }

  #push({ by, to = `commit ${this.#now}`, diff = `diff ${this.#now}` }) {
    this.#pushes.unshift({ by, to, diff, at: this.#now });
    Object.assign(this.#pull, { head: to, branchHead: to });
  }

  #label(target, label, isOn, by = 'ann') {
    target.labels = [...target.labels.filter((other) => other !== label), ...(isOn ? [label] : [])];
    if (isOn) target.labelEvents.push({ label, by, at: this.#now });
  }

  /** As in `loadStory`, only writers' messages are kept. */
  #write(list, fields) {
    const comment = { id: this.#now, at: this.#now, original: fields.body, own: false, ...fields };
    list.push(comment);
    const wording = `${comment.body} ${comment.verdict}`;
    if (!meanings.has(wording)) {
      const messages = messagesOn(this.#issue, this.#pull, { presets: [], commanders: new Set([comment.by]) });
      meanings.set(
        wording,
        messages.find((message) => message.comment === comment),
      );
    }
    if (writers.has(comment.by)) this.#messages.push({ ...meanings.get(wording), comment, by: comment.by });
  }
}
