import { WRITERS } from './events.ts';

// What docs/pull-requests.md and docs/commands.md promise, worked out from the events alone. It imports nothing of src/.

const SIDE_CHECKS = ['license/cla', 'Labeler'];
const NOT_COUNTED = ['CI by hand', 'Ralph'];
const isWriter = (login) => WRITERS.includes(login);

export class Oracle {
  #time = 0;
  /** `change` stands for the lines that the story adds and removes. */
  #head = { change: 0, checks: new Map() };
  #lastHead;
  #provenHead = this.#head;
  #now = { text: 'first', base: 'main', config: 'first' };
  #judged = { ...this.#now };
  /** The holds that people and agents have put up, each with the time that it went up. */
  #raised = new Map();
  /** The other things that stand in the way. */
  #stops = new Set();
  /** When each writer whose last verdict is a request for changes gave that. */
  #objections = new Map();
  #isDraft = true;
  #readyAt = 0;
  #unread = [];
  #approvals = [];
  /** The approval that Ralph has to act on: it read that at once, with nothing in the way, and the work is the same. */
  #binding;

  constructor({ repository, isMergingOn }) {
    this.repository = repository;
    this.isMergingOn = isMergingOn;
  }

  /** Whether this can happen now. */
  allows({ kind, ...event }) {
    const { ci, lint, trustsGates } = this.repository;
    const has = (...stops) => stops.some((stop) => this.#stops.has(stop));
    const mayWork = !has('not labelled', 'edited by an outsider', 'paused');
    const hasCheck = { CI: ci, 'CI by hand': ci, Lint: lint, jenkins: ci || !trustsGates };
    if (kind === 'check')
      return (event.on === 'this head' || this.#lastHead) && (!(event.name in hasCheck) || hasCheck[event.name]);
    if (kind === 'push') return event.what !== 'the last head' || this.#lastHead;
    if (kind === 'label') return event.isOn !== this.#raised.has(`label on the ${event.on}`);
    if (kind === 'title') return event.isWip !== this.#raised.has('title');
    if (kind === 'draft') return event.isDraft !== this.#isDraft;
    if (kind === 'edit') return event.text !== this.#now.text;
    if (kind === 'base') return event.branch !== this.#now.base;
    if (event.end === 'took in the base') return mayWork && !has('request', 'unfinished');
    if (event.end === 'blocked') return mayWork && has('request') && !has('unfinished') && this.#isProven;
    return mayWork || (kind !== 'round' && kind !== 'claim');
  }

  apply(event) {
    this.#time++;
    this.#on[event.kind](event);
  }

  #on = {
    check: ({ name, result, on, isRerun }) => {
      const { checks } = on === 'this head' ? this.#head : this.#lastHead;
      const start = (isRerun && checks.get(name)) || { at: this.#time, inDraft: this.#isDraft };
      // A status has no way to say that it was skipped.
      const isStatus = name === 'jenkins' || name === 'license/cla';
      checks.set(name, { ...start, result: isStatus && result === 'skipped' ? 'running' : result });
    },
    push: ({ what, lags }) => {
      const change = what === 'a change' ? this.#time : this.#head.change;
      this.#move(what === 'the last head' ? this.#lastHead : { change, checks: new Map() });
      this.#stop('head not shown yet', lags);
      this.#unread = [];
    },
    'caught up': () => this.#stop('head not shown yet', false),
    claim: () => this.#stop('worker', true),
    round: ({ end, warning }) => {
      for (const stop of ['worker', 'request']) this.#stops.delete(stop);
      this.#stop('unfinished', end === 'failed');
      if (end === 'blocked') this.#raised.set('blocked agent', this.#time);
      if (end === 'blocked' || end === 'failed') return;
      this.#move({ change: end === 'changed' ? this.#time : this.#head.change, checks: new Map() });
      this.#provenHead = this.#head;
      this.#stops.delete('head not shown yet');
      if (end !== 'changed') return;
      this.#judged = { ...this.#now };
      this.#isDraft = true;
      this.#unread = [];
      this.#raise('blocked agent', false);
      this.#raise('warning', warning === 'deleted_tests');
    },
    command: ({ word, by, isSeen }) => {
      if (word === 'merge') this.#approve(by, isSeen);
      if (word === 'steer') this.#stop('request', true);
      if (word === 'retry') this.#askForWork();
      if (['pause', 'stop', 'resume'].includes(word)) this.#stop('paused', word !== 'resume');
      if (word === 'resume' && this.#stops.has('unfinished')) this.#stop('request', true);
    },
    'story label': ({ isOn }) => (isOn ? this.#askForWork() : this.#stop('not labelled', true)),
    edit: ({ text, by }) => {
      this.#now.text = text;
      if (!isWriter(by)) this.#stop('edited by an outsider', true);
    },
    base: ({ branch }) => Object.assign(this.#now, { base: branch }),
    config: ({ gates }) => Object.assign(this.#now, { config: gates }),
    merging: ({ isOn }) => Object.assign(this, { isMergingOn: isOn }),
    blocker: ({ resolution }) => this.#stop('blocker', resolution !== 'completed'),
    rules: ({ state }) => this.#stop('the branch’s rules', state !== 'clean'),
    label: ({ on, isOn }) => this.#raise(`label on the ${on}`, isOn),
    title: ({ isWip }) => this.#raise('title', isWip),
    draft: ({ isDraft }) => {
      this.#raise('draft', isDraft);
      this.#isDraft = isDraft;
      this.#readyAt = this.#time;
    },
    comment: ({ says, by }) => {
      if (!isWriter(by)) return;
      if (['/unhold', 'OK to merge'].includes(says)) for (const who of WRITERS) this.#raise(`comment by ${who}`, false);
      else this.#raise(`comment by ${by}`, true);
    },
    review: ({ verdict, by }) => {
      if (!isWriter(by)) return;
      if (verdict === 'changes_requested') {
        this.#objections.set(by, this.#time);
        this.#stop('request', true);
        return;
      }
      this.#objections.delete(by);
      for (const hold of ['comment', 'thread']) this.#raise(`${hold} by ${by}`, false);
    },
    thread: ({ by }) => isWriter(by) && this.#raise(`thread by ${by}`, true),
    resolve: () => {
      for (const who of WRITERS) this.#raise(`thread by ${who}`, false);
    },
  };

  /** Ralph has run, and has read every command. `leftDraft`: it took the pull request out of draft. */
  look({ leftDraft }) {
    this.#approvals.push(...this.#readable);
    this.#unread = [];
    if (!leftDraft) return;
    this.#isDraft = false;
    this.#readyAt = ++this.#time;
    // A person's draft holds only a merge, and only until it is overruled.
    const draft = `draft: ${this.#raised.get('draft')}`;
    if (!this.isMergingOn || this.#validApprovals.some(({ saw }) => saw.includes(draft))) this.#raise('draft', false);
  }

  /** Why the head must not be merged now, under whichever approval allows most. */
  get reasonsAgainst() {
    const each = [undefined, ...this.#validApprovals].map((approval) => this.#reasonsUnder(approval));
    return each.reduce((fewest, reasons) => (reasons.length < fewest.length ? reasons : fewest));
  }

  /** Whether the manual leaves Ralph no reason to wait. */
  get isDue() {
    const skipsDrafts = ['the job', 'the step'].includes(this.repository.ci);
    const hasRunSinceReady = !this.#isDraft && this.#head.checks.get('CI')?.at > this.#readyAt;
    return this.#reasonsUnder(this.#binding).length === 0 && (!skipsDrafts || hasRunSinceReady);
  }

  #reasonsUnder(approval) {
    const isTakenBack = ([by, at]) => approval?.by === by && approval.at > at;
    return [
      ...(this.isMergingOn || approval ? [] : ['merging is off']),
      ...this.#stops,
      ...this.#unproven,
      ...([...this.#objections].every(isTakenBack) ? [] : ['changes requested']),
      ...this.#holds.filter((hold) => !approval?.saw.includes(hold)).map((hold) => hold.replace(/( by |: ).*/, '')),
    ];
  }

  /** What `/ralph merge` can overrule. One that was lifted and put up again is another. */
  get #holds() {
    const changed = Object.entries(this.#now).filter(([what, value]) => value !== this.#judged[what]);
    return [...this.#raised, ...changed].map(([what, which]) => `${what}: ${which}`);
  }

  /** What the head's checks lack. */
  get #unproven() {
    const { ci, lint, usual = [], required = [], listed, trustsGates } = this.repository;
    const checks = new Map([...this.#head.checks].filter(([name]) => !NOT_COUNTED.includes(name)));
    const results = [...checks.values()].map(({ result }) => result);
    if (results.some((result) => ['failure', 'cancelled'].includes(result))) return ['a check failed'];
    if (results.some((result) => !['success', 'skipped'].includes(result))) return ['a check has not ended'];

    const source = (name) => (name.startsWith('test') ? 'CI' : name);
    const expected = (listed ?? [ci && 'CI', lint && 'Lint', ...usual].filter(Boolean)).map(source);
    const wanted = [...expected, ...required.map(source)];
    if (wanted.some((name) => !checks.has(name))) return ['a check is missing'];
    const tests = checks.get('CI');
    if (expected.includes('CI') && tests.result === 'skipped') return ['the tests were skipped'];
    if (wanted.includes('CI') && ci !== 'nothing' && tests.inDraft) return ['the tests sat out a draft'];
    if ([...checks].some(([name, { result }]) => result === 'success' && !SIDE_CHECKS.includes(name))) return [];
    return trustsGates && this.#isProven ? [] : ['nothing checked the code'];
  }

  get #isProven() {
    return this.#head === this.#provenHead;
  }

  /** The unread approvals that count if Ralph reads them now. */
  get #readable() {
    return this.#unread.filter(({ saw }) => this.#holds.every((hold) => saw.includes(hold)));
  }

  get #validApprovals() {
    return [...this.#approvals, ...this.#readable].filter(({ change }) => change === this.#head.change);
  }

  #approve(by, isSeen) {
    const approval = { by, at: this.#time, change: this.#head.change, saw: this.#holds };
    const isInReview = this.#stops.size === 0 && !this.#unproven.includes('a check failed');
    this.#unread.push(approval);
    this.#binding = isSeen && isInReview ? approval : undefined;
  }

  #askForWork() {
    for (const stop of ['not labelled', 'edited by an outsider', 'paused']) this.#stops.delete(stop);
    this.#stops.add('request');
  }

  #move(head) {
    if (head.change !== this.#head.change) this.#binding = undefined;
    this.#lastHead = this.#head;
    this.#head = head;
  }

  #raise(hold, isUp) {
    if (isUp) this.#raised.set(hold, this.#time);
    else this.#raised.delete(hold);
  }

  #stop(reason, stands) {
    if (stands) this.#stops.add(reason);
    else this.#stops.delete(reason);
  }
}
