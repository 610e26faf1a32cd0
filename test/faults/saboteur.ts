// Carries out a plan of faults on a simulator and its runner, and notes those that really happened.

const SECONDARY = 'You have exceeded a secondary rate limit.';
const limited = (seconds, chance) => ({
  status: chance < 0.5 ? 403 : 429,
  message: SECONDARY,
  headers: { 'retry-after': String(seconds) },
});
const serverError = (chance) => ({ status: [500, 502, 503, 504][Math.floor(chance * 4)] });
const RALPHS_TRIES = 4;
const PAST_A_TOKENS_LIFE = 61 * 60_000;

export class Saboteur {
  /** How much has happened of each thing that faults are counted along. */
  extent = {};
  /** `{ kind, where }` for each fault that took effect. */
  fired = [];
  /** The app's server, in a plot that has one. */
  hosting;
  #waiting;
  #simulator;
  #people;
  /** Whose request is being answered. */
  #grant;
  #grants = [];
  #expiry;
  #outage;
  #killAfterPush = new Set();

  /** `onPush` is called when a push has moved refs, before its sender hears of it. */
  constructor(simulator, plan, { people, onPush }) {
    const { hub, repo } = simulator;
    this.#simulator = simulator;
    this.#people = people;
    this.#waiting = [...plan];
    hub.faults.push((request) => this.#onRequest(request));
    const { access } = hub;
    const [issue, identify, noticePushes] = [access.issue, access.identify, repo.noticePushes];
    access.issue = (grant) => {
      this.#grants.push(grant);
      return issue.call(access, grant);
    };
    access.identify = (header) => {
      try {
        this.#grant = identify.call(access, header);
        return this.#grant;
      } catch (refusal) {
        if (this.#expiry) this.fire('expired token', this.#expiry);
        this.#expiry = undefined;
        throw refusal;
      }
    };
    repo.noticePushes = (grant) => {
      noticePushes.call(repo, grant);
      if (grant.kind === 'user') return;
      onPush();
      for (const story of this.#killAfterPush)
        this.#kill('kill after a push', this.#workersOf(story), `story ${story}`);
      this.#killAfterPush.clear();
    };
  }

  /** The fault for an event that is about to start Ralph's workflow, if it has one. */
  onEvent({ event, payload }) {
    // The workflow skips these, so a fault in one would show nothing.
    if (payload.sender.type === 'Bot' && (payload.comment || payload.label?.name.startsWith('ralph:')))
      return undefined;
    const fault = this.due('event');
    if (fault) this.fire(fault.kind, `${event} ${payload.action ?? ''}`.trim());
    return fault;
  }

  /** A worker prints these as it starts an agent or a gate, and as they end. */
  onLine(line, run) {
    if (!/^(::group::|│ )/.test(line)) return;
    const fault = this.due('line');
    const workers = run.jobs.filter(({ name }) => name.startsWith('work'));
    if (fault) setTimeout(() => this.#kill(fault.kind, workers, line, fault.chance), fault.chance * 50);
  }

  onIteration(where) {
    this.#letPeoplePush(['iteration'], where);
    this.due('iteration');
  }

  /** Counts one more of each of these, and takes a fault whose moment that is. */
  due(...counted) {
    const fault = this.#waiting.find((one) => !one.commit && this.#isDue(one, counted));
    for (const along of counted) this.extent[along] = (this.extent[along] ?? 0) + 1;
    this.#waiting = this.#waiting.filter((one) => one !== fault);
    return fault;
  }

  /** Returns true. */
  fire(kind, where) {
    this.fired.push({ kind, where });
    return true;
  }

  #onRequest({ method, path, text, token }) {
    if (token === null || token === 'maintainer') return undefined;
    const where = `${method} ${path}${path === '/graphql' ? ` ${/(?:query|mutation) (\w+)/.exec(text)?.[1]}` : ''}`;
    if (this.#outage?.where === where && this.#outage.left-- > 0) return serverError(this.#outage.chance);
    const pushes = path.endsWith('/git-receive-pack');
    const reads = method === 'GET' || path.endsWith('-pack') || (path === '/graphql' && !text.includes('"mutation'));
    // Of the App's tokens, only a worker's reads checks without writing them.
    const sender = this.hosting && this.#grant.permissions?.checks !== 'read' ? 'server' : 'job';
    const counted = ['request', `${sender} request`];
    if (!reads) counted.push('write', `${sender} write`);
    if (pushes) counted.push('push');
    this.#letPeoplePush(counted, `before ${where}`);
    const fault = this.due(...counted);
    if (!fault) return undefined;

    const { kind, chance } = fault;
    const story = /refs\/ralph\/stories\/(\d+)/.exec(text)?.[1];
    const answer = (reply) => this.fire(kind, where) && reply;
    switch (kind) {
      case 'kill before a request':
      case 'kill before a push':
        return this.#kill(kind, pushes ? this.#workersOf(story) : this.#jobs(), where, chance) && serverError(0);
      case 'kill after a write':
        // The server has the whole request, and carries it out.
        return void this.#kill(kind, this.#jobs(), where, chance);
      case 'kill after a push':
        return void this.#killAfterPush.add(story);
      case 'kill the app before a request':
        return this.hosting.kill() && answer(serverError(0));
      case 'kill the app after a write':
        return void (this.hosting.kill() && this.fire(kind, where));
      case 'outage':
        this.#outage = { where, chance, left: RALPHS_TRIES - 1 };
        return answer(serverError(chance));
      case 'server error':
        return answer(serverError(chance));
      case 'rate limit':
        return answer(limited(0, chance));
      case 'long rate limit':
        return answer(limited(600, chance));
      case 'lost response':
      case 'lost push response':
        return answer({ ...serverError(chance), after: true });
      case 'expired token':
        return void this.#expireTokens(where, chance);
    }
  }

  /** Half the time an hour passes, so that leases and claims lapse as well. */
  #expireTokens(where, chance) {
    const { hub } = this.#simulator;
    if (chance < 0.5) hub.advanceClock(PAST_A_TOKENS_LIFE);
    for (const grant of this.#grants.splice(0)) if (grant.kind !== 'user') grant.expiresAt = hub.now();
    this.#expiry = `after ${where}`;
  }

  /** A push to the story's branch waits until there is one. */
  #letPeoplePush(counted, where) {
    for (const fault of this.#waiting.filter((one) => one.commit && this.#isDue(one, counted)))
      if (this.#people.canPush(fault.commit) && this.#people.push(fault.commit)) this.fire(fault.kind, where);
  }

  #isDue({ along, at }, counted) {
    return counted.includes(along) && at <= (this.extent[along] ?? 0);
  }

  #jobs() {
    return this.#simulator.repo.runs.flatMap((run) => run.jobs);
  }

  #workersOf(story) {
    // The app's workflow has no matrix, and so no number in the job's name.
    return this.#simulator.repo.runs.flatMap(({ jobs, payload }) =>
      jobs.filter(({ name }) => name === `work (${story})` || (name === 'work' && payload.inputs.story === story)),
    );
  }

  #kill(kind, jobs, where, chance = 0) {
    const live = jobs.filter(({ process }) => process?.exitCode === null && !process.killed);
    const job = live[Math.floor(chance * live.length)];
    return job?.process.kill('SIGKILL') && this.fire(kind, `${job.name}: ${where}`);
  }
}
