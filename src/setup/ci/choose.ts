import type { ToolStep } from '../../config/detect/tool-steps.ts';
import type { Check, JobPlan, LeftToCi } from './job-plan.ts';
import { isUnstable, newestFirst } from './versions.ts';

// CI runs the same checks on many versions and in many ways. The work job is one machine, so this picks one of each.

const MAX_GATES = 20;
const word = (words: string): RegExp => new RegExp(`(?<![a-z])(${words})`, 'i');
/** Jobs that measure, and have no verdict on a change. */
const MEASURES = word('bench|perf(ormance)?\\b|codspeed|fuzz|codeql|bundle.?size|size.?limit|compressed');
/** Jobs that do something else than check code, unless they run tests too. */
const NOT_A_CHECK = word(
  'deploy|publish|release|preview|autofix|label|title|semantic|changelog|changeset|stale|greet|dependabot|renovate|commit.?(lint|mess)|pr.?(lint|check)|cla\\b|dco\\b',
);
/** Jobs that repeat the checks in an unusual setting. */
const SPECIAL_RUN = word(
  'msrv|minim|min.?(dep|ver)|lowest|oldest|old\\b|legacy|compat|nightly|canary|experiment|sanitiz|[amt]san\\b|miri|valgrind|wasm|cross|downstream|ecosystem|reproducib|coverage|codecov|pypy|native|alternat|external|bazel|bzlmod|meson|conan|vcpkg|nix\\b',
);

export interface Choice {
  /** The jobs that are learned from, in running order, each with the checks that are taken from it. */
  plans: JobPlan[];
  /** The same, most telling first. The first to name a tool or a variable decides it. */
  ranked: JobPlan[];
  /** The tools of every job, also of those that are not learned from, most telling first. */
  tools: ToolStep[];
  left: LeftToCi[];
}

export function chooseJobs(all: readonly JobPlan[]): Choice {
  const checking = withOneInstaller(all.filter(isAboutTheCode));
  const left = checking.flatMap((plan) => plan.left);
  const hasPlainTests = checking.some(({ checks }) =>
    checks.some((check) => check.kind === 'test' && !check.afterBrowsers),
  );
  const taken = new Map<JobPlan, JobPlan>();

  for (const plan of checking.toSorted(mostTellingFirst)) {
    const earlier = [...taken.values()];
    const known = earlier.flatMap(({ checks }) => checks);
    const tools = earlier.flatMap((one) => one.tools);
    const differing = plan.tools.filter((step) => hasOtherVersion(step, tools));
    const isRepeat = known.some(({ kind }) => kind === 'test') && (isSpecialRun(plan) || differing.some(isPreview));
    const isAnotherVersion = differing.some(({ tool }) => tool !== 'pnpm' && tool !== 'uv');
    const fresh = plan.checks.filter(
      (check, index) =>
        !MEASURES.test(check.signature) &&
        !plan.checks.slice(0, index).some((other) => isSame(check, other)) &&
        !known.some((other) => isSame(check, other) || ((isAnotherVersion || isRepeat) && isSimilar(check, other))),
    );
    const leave = (checks: readonly Check[], why: string): void => {
      for (const { lines, kind, signature, cwd } of checks)
        left.push({ source: plan.job.source, what: lines.at(-1) ?? '', why, kind, signature, cwd });
    };
    if (isRepeat || (isAnotherVersion && fresh.every(({ kind }) => kind === 'build'))) {
      leave(fresh, 'runs with other versions or settings');
      continue;
    }
    const needsBrowsers = browserChecks(plan);
    const hasOtherTests =
      hasPlainTests || fresh.some((check) => check.kind === 'test' && !needsBrowsers.includes(check));
    const browserTests = hasOtherTests ? fresh.filter((check) => needsBrowsers.includes(check)) : [];
    leave(browserTests, 'needs browsers that are installed as root');
    const runnable = fresh.filter((check) => !browserTests.includes(check));
    // A build that was only there for tests that are left to CI goes too.
    const lostTests = browserTests.length > 0 || plan.left.some(({ kind }) => kind === 'test' || kind === 'browser');
    const wanted = lostTests && runnable.every(({ kind }) => kind === 'build') ? [] : runnable;
    const checks = wanted.slice(0, Math.max(0, MAX_GATES - known.length));
    leave(wanted.slice(checks.length), `is past the limit of ${MAX_GATES} gates`);
    const browsers = checks.some((check) => needsBrowsers.includes(check)) ? plan.browsers : undefined;
    if (checks.length > 0) taken.set(plan, { ...plan, checks, browsers });
  }

  const preparing = all.filter(({ job }) => job.onlyPrepares).map((plan) => ({ ...plan, browsers: undefined }));
  const inOrder = checking.flatMap((plan) => taken.get(plan) ?? []);
  return {
    plans: [...preparing, ...withEarlierBuilds(inOrder, checking)],
    ranked: [...preparing, ...taken.values()],
    tools: checking.toSorted(mostTellingFirst).flatMap(({ tools }) => tools.filter((step) => !isPreview(step))),
    left: left.filter((one) => !inOrder.some(({ checks }) => checks.some(({ lines }) => lines.at(-1) === one.what))),
  };
}

/** A check that several jobs share runs where it first comes, since a build there is what the next check needs. */
function withEarlierBuilds(taken: readonly JobPlan[], written: readonly JobPlan[]): JobPlan[] {
  const waiting = new Set(taken.flatMap(({ checks }) => checks));
  return taken.map((plan) => {
    const asWritten = written.find(({ job }) => job === plan.job)?.checks ?? [];
    const checks = asWritten.flatMap((check) => {
      const same = [...waiting].find((other) => isSame(check, other));
      return same && waiting.delete(same) ? same : [];
    });
    return { ...plan, checks };
  });
}

/** Two package managers cannot share a `node_modules`, so a job that uses the rarer one counts as altering the project. */
function withOneInstaller(plans: readonly JobPlan[]): JobPlan[] {
  const installerOf = ({ installs }: JobPlan): string | undefined =>
    installs.flatMap(
      ({ cwd, lines }) => (cwd === '.' && /^(npm|pnpm|yarn|bun|deno)\b/.exec(lines.at(-1) ?? '')?.[0]) || [],
    )[0];
  const installers = plans.map(installerOf).filter(Boolean);
  const uses = (name: string | undefined): number => installers.filter((other) => other === name).length;
  const isRuntime = (name: string | undefined): number => Number(name === 'bun' || name === 'deno');
  const [usual] = installers.toSorted((a, b) => uses(b) - uses(a) || isRuntime(a) - isRuntime(b));
  return plans.map((plan) => ((installerOf(plan) ?? usual) === usual ? plan : { ...plan, alters: true }));
}

function isAboutTheCode({ job, checks, left, publishes }: JobPlan): boolean {
  if (job.onlyPrepares || MEASURES.test(job.title)) return false;
  const kinds = [...checks, ...left].map(({ kind }) => kind);
  if (kinds.includes('test') || kinds.includes('browser')) return true;
  if (NOT_A_CHECK.test(job.title) || MEASURES.test(job.workflowTitle)) return false;
  const onlyBuilds = kinds.every((kind) => kind === 'build' || kind === 'check');
  const fixes = checks.some(({ lines }) => /(:|--)(fix|write)\b/.test(lines.join()));
  return !((publishes || NOT_A_CHECK.test(job.workflowTitle)) && (onlyBuilds || fixes));
}

function isSpecialRun({ job, alters }: JobPlan): boolean {
  const isPlainlyNamed =
    /^(tests?|build|ci|lint|unit)\b(?![-_])/i.test(job.title) && !SPECIAL_RUN.test(job.workflowTitle);
  return alters || (!isPlainlyNamed && SPECIAL_RUN.test(`${job.title} ${job.workflowTitle}`));
}

function mostTellingFirst(a: JobPlan, b: JobPlan): number {
  const doubts = (plan: JobPlan): number =>
    [
      !plan.checks.some(({ kind }) => kind === 'test'),
      plan.tools.some(isPreview),
      isSpecialRun(plan),
      !plan.checks.some(({ kind, cwd }) => kind === 'test' && cwd === '.'),
    ].reduce((sum, doubt) => sum * 2 + Number(doubt), 0);
  const version = ({ tools }: JobPlan): string | undefined =>
    tools.find((step) => step.version && (step.uses || step.tool === 'rust'))?.version;
  return doubts(a) - doubts(b) || newestFirst(version(a), version(b));
}

function isPreview({ version }: ToolStep): boolean {
  return version !== undefined && isUnstable(version);
}

function hasOtherVersion(step: ToolStep, chosen: readonly ToolStep[]): boolean {
  const other = chosen.find(({ tool }) => tool === step.tool);
  if (!other) return isPreview(step);
  return step.version !== undefined && other.version !== step.version;
}

/** Where a job has tests that are named for the browser, only those need it. */
function browserChecks({ checks, browsers }: JobPlan): Check[] {
  const named = checks.filter(({ kind }) => kind === 'browser');
  if (!browsers) return [];
  return named.length > 0 ? named : checks.filter(({ kind, afterBrowsers }) => afterBrowsers && kind === 'test');
}

function isSame(a: Check, b: Check): boolean {
  const normal = ({ lines }: Check): string => lines.join('\n').replace(/\b(npm|pnpm|yarn) run /g, '$1 ');
  const optionsOf = ({ lines }: Check): string => lines.join('\n').replace(/^.*?(?= -|$)/, '');
  const isSameBuild =
    a.kind === 'build' && isSimilar(a, b) && /^(npm|pnpm|yarn|bun) /.test(a.signature) && optionsOf(a) === optionsOf(b);
  return (a.cwd === b.cwd && normal(a) === normal(b)) || isSameBuild;
}

function isSimilar(a: Check, b: Check): boolean {
  return a.cwd === b.cwd && a.signature === b.signature;
}
