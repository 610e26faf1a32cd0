import { found, invalid, Refusal } from './errors.ts';
import { announce, deliver } from './events.ts';
import * as shape from './shapes.ts';

// The check runs that Apps write, and their buttons.

const MAX_TEXT_BYTES = 65_535;

function change(repo, grant, run, body) {
  for (const text of [body.output?.summary, body.output?.text])
    if (Buffer.byteLength(text ?? '') > MAX_TEXT_BYTES) throw invalid('CheckRun', 'Only 65535 characters are allowed');
  // Once it has completed, it stays so, whatever is sent.
  const conclusion = body.conclusion ?? run.conclusion;
  const ends = conclusion !== null && conclusion !== run.conclusion;
  Object.assign(run, {
    conclusion,
    status: conclusion === null ? (body.status ?? run.status) : 'completed',
    externalId: body.external_id ?? run.externalId,
    output: body.output ?? run.output,
    actions: body.actions ?? run.actions,
  });
  if (ends) {
    deliver(repo, grant, 'check_run', { action: 'completed', check_run: shape.checkRun(repo, run) });
    announce(repo, grant, 'check_suite', { action: 'completed', check_suite: shape.checkSuite(repo, run) });
  }
  return shape.checkRun(repo, run);
}

export function createCheckRun({ hub, repo, grant, body, created }) {
  if (!grant.app) throw new Refusal(403, 'You must authenticate via a GitHub App.');
  const sha = body.head_sha;
  if (repo.git.commit(sha) !== sha) throw new Refusal(422, `No commit found for SHA: ${sha}`);
  const suite = repo.checkRuns.find((other) => other.sha === sha && other.app === grant.app.id)?.suite ?? hub.nextId();
  const branch = repo.branches.find((candidate) => candidate.sha === sha)?.name ?? null;
  const run = {
    id: hub.nextId(),
    name: body.name,
    sha,
    branch,
    suite,
    app: grant.app.id,
    status: 'queued',
    conclusion: null,
  };
  const result = change(repo, grant, run, body);
  repo.checkRuns.push(run);
  return created(result);
}

export function updateCheckRun({ repo, grant, params, body }) {
  const run = found(repo.checkRuns.find(({ id }) => id === Number(params.check_run_id)));
  if (run.app !== grant.app?.id) throw new Refusal(403, 'Invalid app_id - check run can only be modified by its app');
  return change(repo, grant, run, body);
}

/** Someone presses a button that the check run shows. Only its own App hears of it. Returns the delivery. */
export function pressButton(repo, run, label, login) {
  const button = run.actions?.find((action) => action.label === label);
  if (!button) throw new Error(`The check run has no button "${label}".`);
  const fields = {
    action: 'requested_action',
    check_run: shape.checkRun(repo, run),
    requested_action: { identifier: button.identifier },
  };
  return deliver(repo, { kind: 'user', actor: repo.hub.user(login) }, 'check_run', fields, run.app)[0];
}
