import { pullOf } from '../rig/backlog.ts';
import { person } from '../rig/person.ts';
import { approveRun } from '../sim/events.ts';

/** The maintainer, who plays their part in a plot. */
export class People {
  /** `{ branch, sha, path }` for each commit that they have pushed. */
  pushed = [];
  #plot;
  #simulator;
  #maintainer;

  constructor(simulator, plot) {
    this.#plot = plot;
    this.#simulator = simulator;
    this.#maintainer = person(simulator, 'maintainer');
  }

  async begin() {
    const written = this.#plot.stories.filter(({ body }) => body);
    for (const { title, body } of written) await this.#maintainer.open(title, body);
    for (const [i, { starts }] of written.entries())
      await (starts ? this.#maintainer.comment(i + 1, starts) : this.#maintainer.label(i + 1));
  }

  /** Does the next thing that waits for a person, and says whether there was any. */
  async act() {
    const { repo } = this.#simulator;
    const held = repo.runs.filter(({ conclusion }) => conclusion === 'action_required');
    for (const run of held) approveRun(run);
    for (const [i, { replies = [], squashedAfter }] of this.#plot.stories.entries()) {
      const [own, next] = [i + 1, squashedAfter].map((story) => pullOf({ repo }, story));
      if (next && own.state === 'open' && !own.pull.draft) return this.#maintainer.merge(own.number, 'squash');
      for (const [asked, words] of replies) {
        const said = repo.issue(i + 1).comments.map(({ body }) => body);
        if (said.some((body) => asked.test(body)) && !said.includes(words))
          return this.#maintainer.comment(i + 1, words);
      }
    }
    // These are the pushes whose moment never came.
    const late = (this.#plot.pushes ?? []).filter((commit) => pullOf({ repo }, 1) && this.canPush(commit));
    for (const commit of late) this.push(commit);
    return held.length + late.length > 0;
  }

  canPush({ to, path }) {
    return this.#branchFor(to) !== undefined && !this.pushed.some((done) => done.path === path);
  }

  /** Commits on top of what the branch holds at this instant. */
  push({ to, path, content }) {
    const { hub, repo } = this.#simulator;
    const branch = this.#branchFor(to);
    const tip = repo.git.commit(`refs/heads/${branch}`);
    const sha = repo.git.writeCommit(repo.git.writeTree(tip, [{ path, content }]), [tip], `Edit ${path}`, 'maintainer');
    const moved = repo.moveRef({ kind: 'user', actor: hub.user('maintainer') }, `refs/heads/${branch}`, sha, tip);
    if (moved) this.pushed.push({ branch, sha, path });
    return moved;
  }

  #branchFor(to) {
    const { repo } = this.#simulator;
    return to === 'base' ? repo.defaultBranch : repo.branches.find(({ name }) => name.startsWith('ralph/1-'))?.name;
  }
}
