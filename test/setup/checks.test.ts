import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { loadPolicy } from '../../src/config/policy.ts';
import { ralphSteps, readWorkflows } from '../../src/config/workflows/parse.ts';
import { checkAgentOnRunner } from '../../src/setup/doctor/agent.ts';
import { checkCi } from '../../src/setup/doctor/ci.ts';
import { Unknown } from '../../src/setup/doctor/finding.ts';
import { checkRules } from '../../src/setup/doctor/rules.ts';
import { checkSandboxOnRunner } from '../../src/setup/doctor/sandbox.ts';
import { checkPullRequests, checkTokens } from '../../src/setup/doctor/token.ts';
import { checkWorkflow } from '../../src/setup/doctor/workflow.ts';
import { ROOT } from '../rig/project.ts';
import { ACTION, WORKFLOW, workflow } from './projects.ts';

// The checks of a set-up on GitHub, as pure functions: each row changes one thing about a healthy repository.

const named = (...names) => new Map(names.map((name) => [name, '7']));
const NO_RULES = { story: [], base: [] };
const HEALTHY = {
  owner: 'example',
  features: { has_issues: true, archived: false, allow_squash_merge: false, allow_merge_commit: true },
  actions: { enabled: true, allowed_actions: 'all' },
  actionsMayCreatePulls: true,
  workflowState: 'active',
  secrets: named('OPENAI_API_KEY'),
  variables: named(),
  rulesets: NO_RULES,
  protection: NO_RULES,
  required: [],
  reported: [],
  hasRalphBranch: false,
  defaultPermissions: 'read',
  published: new Map(),
};
const AS_APP = { variables: named('RALPH_APP_ID'), secrets: named('OPENAI_API_KEY', 'RALPH_PRIVATE_KEY') };
const BROKERED = { template: 'workflow-app.yml', variables: named('RALPH_APP_URL') };

function findings({
  template = 'workflow.yml',
  edit,
  schedule = { path: '.github/workflows/ralph-schedule.yml' },
  ci = [workflow('CI', 'pull_request')],
  config = {},
  cli = {},
  ...hosting
}) {
  const own = parse(readFileSync(`${ROOT}/templates/${template}`, 'utf8').replaceAll('OWNER/ralph@v1', ACTION));
  edit?.({ own, job: own.jobs.work, step: own.jobs.work.steps.at(-1) });
  const source = (text, path = 'other.yml') => ({ path, bytes: Buffer.from(text) });
  const [first, ...others] = readWorkflows([
    source(stringify(own), WORKFLOW),
    ...ci.map((text) => source(text)),
  ]).workflows;
  const policy = loadPolicy(source(stringify(config)), []);
  const installed = {
    workflow: first,
    schedule,
    others,
    config: policy.config,
    base: 'main',
    hosting: { ...HEALTHY, ...hosting },
  };
  return [
    ...[checkWorkflow, checkTokens, checkPullRequests, checkCi, checkRules].flatMap((check) => check(installed)),
    ...checkAgentOnRunner(installed, cli),
    checkSandboxOnRunner(ralphSteps(first).at(-1), undefined),
  ];
}

const textsOf = (all, wanted) =>
  all.filter(({ status }) => status === wanted).map((found) => Object.values(found).join(' '));
const rule = (side, type, parameters = {}, bypassedBy = []) => ({
  rulesets: { ...NO_RULES, [side]: [{ type, parameters, bypassedBy, source: 'Ruleset 5' }] },
});
const selected = (more) => ({
  actions: {
    enabled: true,
    allowed_actions: 'selected',
    selected: { github_owned_allowed: true, patterns_allowed: [], ...more },
  },
});
const ciJob = (job) => ({ ci: [workflow('CI', 'pull_request', job)] });
const expression = (text) => `\${{ ${text} }}`;
const passing = (name) => ({
  secrets: named(name),
  cli: { env: [name] },
  edit: ({ step }) => Object.assign(step.env, { [name]: expression(`secrets.${name}`) }),
});
const merging = (merge) => ({ config: { pull_request: { merge } } });

test.each([
  [/Nothing runs the workflow on a schedule/, { schedule: null }],
  [/no `workflow_call` trigger/, { edit: ({ own }) => delete own.on.workflow_call }],
  [/Rename it to .*ralph-schedule.yml/, { schedule: { path: 'nightly.yml' } }],
  [/ralph-schedule.yml as disabled_inactivity/, { scheduleState: 'disabled_inactivity' }],
  [/does not say where the action is/, { edit: ({ step }) => Object.assign(step, { uses: 'OWNER/ralph@v1' }) }],
  [/disabled_inactivity/, { workflowState: 'disabled_inactivity' }],
  [/Turn on Issues/, { features: { has_issues: false } }],
  [/pull requests turned off/, { features: { has_issues: true, has_pull_requests: false } }],
  [/Actions are disabled/, { actions: { enabled: false } }],
  [/must be pinned, and acme\/ralph@v1/, { actions: { ...HEALTHY.actions, sha_pinning_required: true } }],
  [/does not allow acme\/ralph@v1/, selected({ patterns_allowed: ['other/*'] })],
  [/does not allow acme\/ralph@v1/, selected({ patterns_allowed: ['acme/*', '!acme/ralph@*'] })],
  [/"work" lacks .*: issues: write\.$/, { edit: ({ job }) => Object.assign(job.permissions, { issues: 'read' }) }],
  [
    /"work" lacks .*: id-token: write\.$/,
    { ...BROKERED, edit: ({ job }) => Object.assign(job, { permissions: 'read-all' }) },
  ],
  [/RALPH_APP_URL .* is not set/, { ...BROKERED, variables: named() }],
  [/RALPH_PRIVATE_KEY .* is not set/, { variables: named('RALPH_APP_ID') }],
  [/may not create pull requests.*Settings/, { actionsMayCreatePulls: false }],
  [/no key for the agent.*gh secret set ANTHROPIC_API_KEY/, { secrets: named('NPM_TOKEN') }],
  [/no key for claude/, { cli: { backend: 'claude' } }],
  [/no key for amp.*add `AMP_API_KEY: /, { cli: { backend: 'amp' }, secrets: named('AMP_API_KEY') }],
  [/Remove `sandbox: none`/, { edit: ({ step }) => Object.assign(step.with, { sandbox: 'none' }) }],
  [/cannot set one up on macos-15/, { edit: ({ job }) => Object.assign(job, { 'runs-on': 'macos-15' }) }],
  [/cannot set one up on a container/, { edit: ({ job }) => Object.assign(job, { container: 'node:24' }) }],
  [/No workflow runs.*trust_local_gates/, { ci: [] }],
  [
    /No workflow runs on a pull request into main/,
    { ci: [workflow('CI', { pull_request: { branches: ['develop'] } })] },
  ],
  [/own token does not start "CI"/, { ci: [workflow('CI', 'push')] }],
  [/skipped on drafts in "CI"/, ciJob({ if: 'github.event.pull_request.draft == false' })],
  [/Add "C\\\\\+\\\\\+" to `workflow_run/, { ci: [workflow('C++', 'pull_request')] }],
  [/RALPH_PRIVATE_KEY it could act as Ralph/, ciJob({ env: { KEY: expression("secrets['ralph_private_key']") } })],
  [/RALPH_PRIVATE_KEY it could act as Ralph.*by name/, { ...AS_APP, ...ciJob({ secrets: 'inherit' }) }],
  [/could act as Ralph/, { ...AS_APP, ...ciJob({ env: { ALL: expression('toJSON(secrets)') } }) }],
  [/no key for the agent/, passing('HTTPS_PROXY')],
  [/No workflow runs/, { ci: [workflow('CI', { pull_request: { types: ['opened'] } })] }],
  [/acme\/ralph@v1 has no action.yml/, { published: new Map([[ACTION, false]]) }],
  [/Ruleset 5 .* restricts creating/, rule('story', 'creation', {}, [7])],
  [/requires a pull request/, { ...AS_APP, ...rule('story', 'pull_request', {}, [8]) }],
  [/ralph\/1-story is refused/, rule('story', 'branch_name_pattern', { operator: 'regex', pattern: '^(feat|fix)/' })],
  [/covers main.*signed commits.*ssh-signing-key/, rule('base', 'required_signatures')],
  [/forbids the method "merge".*squash or rebase/, { ...merging('merge'), ...rule('base', 'required_linear_history') }],
  [/does not allow the merge method "squash"/, merging('squash')],
  [/branch is named "ralph"/, { hasRalphBranch: true }],
  [/"deploy" is required/, { required: [{ name: 'deploy' }], reported: [{ name: 'deploy', external: false }] }],
])('one problem, with its fix: %s', (problem, change) => {
  expect(textsOf(findings(change), 'problem')).toEqual([expect.stringMatching(problem)]);
});

test.each([
  [/holds each run until a writer approves/, {}],
  [/actions are allowed/, selected({ patterns_allowed: ['acme/*'] })],
  [/needs no setting/, { ...AS_APP, actionsMayCreatePulls: false }],
  [/pull requests: "CI"\.$/, { ...AS_APP, ci: [workflow('CI', 'push')] }],
  [/pull requests: "Tests"\.$/, { ...BROKERED, ci: [workflow('Tests', 'pull_request')] }],
  [/goes by the gates/, { ci: [], config: { pull_request: { trust_local_gates: true } } }],
  [/outside Actions reports on main: circle/, { ci: [], reported: [{ name: 'circle', external: true }] }],
  [/path filters/, { ci: [workflow('CI', { pull_request: { paths: ['src/**'] } })] }],
  [
    /with: NPM_TOKEN, id-token: write/,
    ciJob({ env: { A: expression('secrets.NPM_TOKEN') }, permissions: { 'id-token': 'write' } }),
  ],
  [/with: the repository's default write permissions/, { defaultPermissions: 'write' }],
  [/no secret or write permission/, { defaultPermissions: 'write', ...ciJob({ permissions: {} }) }],
  [/with: any secret/, ciJob({ secrets: 'inherit' })],
  [/No ruleset blocks/, { ...AS_APP, ...rule('story', 'creation', {}, [7]) }],
  [/No ruleset blocks/, rule('story', 'non_fast_forward')],
  [/No ruleset blocks/, rule('base', 'pull_request', { allowed_merge_methods: ['squash'] })],
  [/No ruleset blocks/, { required: [{ name: 'test' }, { name: 'test (22)' }] }],
])('no problem: %s', (remark, change) => {
  const all = findings(change);
  expect(textsOf(all, 'problem')).toEqual([]);
  expect(textsOf(all, 'ok')).toContainEqual(expect.stringMatching(remark));
});

const hidden = new Unknown('It takes more access.');

test.each([
  [/holds a key for the agent.*more access/, { secrets: hidden }],
  [/holds a key .*environment/, { secrets: named(), edit: ({ job }) => Object.assign(job, { environment: 'agents' }) }],
  [/matters unless Ralph acts as an App/, { variables: hidden, actionsMayCreatePulls: false }],
  [/Whether RALPH_PRIVATE_KEY is one/, { secrets: hidden, ...ciJob({ secrets: 'inherit' }) }],
  [/Whether "CI" can write/, { defaultPermissions: hidden }],
  [/can sign in with AWS_SECRET_ACCESS_KEY/, passing('AWS_SECRET_ACCESS_KEY')],
  [/Whether Ralph may bypass it/, { ...AS_APP, ...rule('story', 'creation', {}, hidden) }],
  [/commit message pattern/, rule('story', 'commit_message_pattern', { operator: 'starts_with', pattern: 'JIRA' })],
  [/"circle" is required/, { required: [{ name: 'circle' }] }],
  [
    /self-hosted, linux can have a sandbox/,
    { edit: ({ job }) => Object.assign(job, { 'runs-on': ['self-hosted', 'linux'] }) },
  ],
  [/Whether the runner has \.\/agent/, { cli: { backend: 'custom', command: './agent' } }],
])('what cannot be known is no problem, and not ok either: %s', (question, change) => {
  const all = findings(change);
  expect(textsOf(all, 'problem')).toEqual([]);
  expect(textsOf(all, 'unchecked')).toContainEqual(expect.stringMatching(question));
});
