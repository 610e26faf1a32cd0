import { BareRepository } from './bare-repository.ts';
import { Refusal } from './errors.ts';
import { announce } from './events.ts';
import { setState } from './issue-changes.ts';
import * as shape from './shapes.ts';

/** One repository: its git data, and everything GitHub keeps beside it. */
export class Repository {
  /** The pushes to its branches, newest first. */
  activity = [];
  roles = new Map();
  labels = [];
  /** Issues and pull requests, which share their numbers. A pull request has `pull`. */
  issues = [];
  statuses = [];
  checkRuns = [];
  runs = [];
  lastActAt = 0;
  /** While set, pull requests do not follow their branches. `catchUp` ends it. */
  headsLag = false;
  settings = {
    actionsMayCreatePullRequests: true,
    organizationAllowsPullRequests: true,
    defaultPermissions: 'read',
    /** Shell patterns of refs that a ruleset keeps apps and jobs from pushing. */
    blockedRefs: [],
    /** Paths that a push ruleset keeps out of every push, to any ref. */
    restrictedPaths: [],
    /** Where a pushed workflow file must exist already: on 'any' other branch, or on the 'default' one. Reports differ. */
    workflowsKnownOn: 'any',
    /** So many of the next pushes to a branch meet a time-out in the check of their workflow files. */
    workflowCheckTimeouts: 0,
    /** Required checks of the default branch, from a ruleset and from classic protection. */
    rulesetChecks: [],
    protectionChecks: [],
    requiredApprovals: 0,
    requiresUpToDate: false,
    mergeQueue: false,
    /** Active rulesets: `{ id, branches, rules, bypass_actors? }`, with `branches` as globs. Only reported, not enforced. */
    rulesets: [],
    /** Classic protection, as GraphQL's BranchProtectionRule. Only reported too. */
    protectionRules: [],
    actions: { enabled: true, allowed_actions: 'all', sha_pinning_required: false },
    selectedActions: { github_owned_allowed: true, verified_allowed: false, patterns_allowed: [] },
    /** The states of workflows that are not active, by file name. */
    workflowStates: {},
    /** The names of secrets, and the values of variables by name. */
    secrets: [],
    organizationSecrets: [],
    variables: {},
    organizationVariables: {},
  };
  /** The secrets that were stored through the API, decrypted. */
  secretValues = {};
  features = {
    has_issues: true,
    archived: false,
    allow_merge_commit: true,
    allow_squash_merge: true,
    allow_rebase_merge: true,
  };
  #heads;

  constructor(hub, fullName, directory, source) {
    const [owner, name] = fullName.split('/');
    Object.assign(this, { hub, fullName, name, id: hub.nextId(), owner: hub.user(owner, 'Organization') });
    this.git = new BareRepository(directory, source);
    this.defaultBranch = this.git.text(['symbolic-ref', '--short', 'HEAD']);
    this.#heads = this.git.refs('refs/heads/');
  }

  get url() {
    return `${this.hub.url}/${this.fullName}`;
  }

  get pulls() {
    return this.issues.filter((issue) => issue.pull);
  }

  roleOf(login) {
    return this.roles.get(login) ?? 'read';
  }

  issue(number) {
    const issue = this.issues[Number(number) - 1];
    return issue?.removed ? undefined : issue;
  }

  /** Without those that were deleted or transferred. */
  get listedIssues() {
    return this.issues.filter(({ removed }) => !removed);
  }

  head(branch) {
    return this.#heads.get(`refs/heads/${branch}`);
  }

  get branches() {
    return [...this.#heads].map(([ref, sha]) => ({ name: ref.slice('refs/heads/'.length), sha }));
  }

  label(name) {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  addLabel({ name, color = 'ededed', description = null }) {
    this.labels.push({ id: this.hub.nextId(), name, color, description });
    return this.labels.at(-1);
  }

  /** Moves a ref for an API call, under the same rules as a push. */
  moveRef(grant, ref, to, from) {
    const changed =
      ref.startsWith('refs/heads/') &&
      this.git.text(['diff', '--name-only', from || 'HEAD', to, '--', '.github/workflows']);
    if (changed && !this.hub.access.allows(grant, this, 'workflows:write')) {
      throw new Refusal(403, 'Resource not accessible by integration');
    }
    const moved = this.git.moveRef(ref, to, from);
    if (ref.startsWith('refs/heads/')) this.noticePushes(grant);
    return moved;
  }

  /** Announces every branch that has moved since the last call. */
  noticePushes(grant) {
    const old = this.#heads;
    this.#heads = this.git.refs('refs/heads/');
    for (const [ref, after] of this.#heads) {
      const before = old.get(ref) ?? '0'.repeat(40);
      if (before === after) continue;
      const branch = ref.slice('refs/heads/'.length);
      this.activity.unshift({ ref, before, after, at: this.hub.now(), actor: grant.actor });
      announce(this, grant, 'push', { ref, before, after }, { branch, sha: after });
    }
    for (const issue of this.pulls.filter(({ state }) => state === 'open')) {
      const [before, after] = [issue.pull.sha, this.head(issue.pull.head)];
      if (!after) setState(this, issue, grant, 'closed');
      else if (after !== before && !this.headsLag) {
        Object.assign(issue.pull, { sha: after, pushedAt: this.hub.now() });
        this.announcePull(grant, issue, 'synchronize', { before, after });
      }
    }
  }

  catchUp(grant) {
    this.headsLag = false;
    this.noticePushes(grant);
  }

  /** Open pull requests into it follow. Git and the refs API do not know the old name. */
  renameDefaultBranch(name) {
    this.git.text(['branch', '--move', this.defaultBranch, name]);
    for (const { state, pull } of this.pulls)
      if (state === 'open' && pull.base === this.defaultBranch) pull.base = name;
    this.defaultBranch = name;
    this.#heads = this.git.refs('refs/heads/');
  }

  announcePull(grant, issue, action, more = {}) {
    const { head, sha } = issue.pull;
    this.git.text(['update-ref', `refs/pull/${issue.number}/head`, sha]);
    const payload = { action, number: issue.number, pull_request: shape.pull(this, issue), ...more };
    announce(this, grant, 'pull_request', payload, { branch: head, sha, pull: issue });
  }
}
