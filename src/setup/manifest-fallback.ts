import type { Choice } from './ci/choose.ts';
import type { Check, JobPlan } from './ci/job-plan.ts';
import type { ManifestPlan } from './manifest-plan.ts';

/** Tests that were left to CI for one of these reasons would fail, however they were started. */
const NEEDS_MORE_THAN_A_COMMAND = /secret|services|server/;
/** These tools download as they go, so CI has no install. Set-up then does it once, before the agent starts. */
const FETCHES_ON_DEMAND = /^(uv|cargo|go) /;

/** The manifests' plans, less what CI covers. Where CI's own tests can be run, that leaves at most an install. */
export function whatCiLacks(manifests: readonly ManifestPlan[], ci: Choice): JobPlan[] {
  const ciChecks = ci.plans.flatMap(({ checks }) => checks);
  const ciHasTests = ciChecks.some(({ kind }) => kind === 'test');
  const ciSaysNothing = ciChecks.length === 0 && !ci.left.some(({ kind }) => kind === 'test');

  return manifests.map(({ toolchain, ...plan }) => {
    const { folder, programs, setup = '' } = toolchain;
    const isCovered = (check: Check): boolean =>
      ciChecks.some(
        ({ cwd, kind, signature }) => cwd === folder && (kind === check.kind || signature === check.signature),
      );
    const isHopeless = ci.left.some(
      ({ kind, why, cwd }) =>
        (kind === 'test' || kind === 'browser') &&
        (cwd === folder || folder === '.') &&
        NEEDS_MORE_THAN_A_COMMAND.test(why),
    );
    // Beside CI, only tests and their build are added. Any other check that CI does not run may never have passed.
    const isWanted = ({ kind }: Check): boolean =>
      ciSaysNothing || (!ciHasTests && !isHopeless && (kind === 'test' || kind === 'build'));
    const checks = plan.checks.filter((check) => isWanted(check) && !isCovered(check));

    const usesIt = ({ cwd, lines }: Check | JobPlan['installs'][number]): boolean =>
      (cwd === folder || folder === '.') && programs.test(lines.join(' '));
    const ciNeedsIt = ci.plans.some(
      ({ checks, mayInstall }) => checks.some(usesIt) && (mayInstall || FETCHES_ON_DEMAND.test(setup)),
    );
    const ciInstallsIt = ci.plans.some(({ installs }) => installs.some(usesIt));
    const installs = checks.length > 0 || ciSaysNothing ? !ciInstallsIt || plan.usesPip : ciNeedsIt && !ciInstallsIt;
    return {
      ...plan,
      checks,
      installs: installs ? plan.installs : [],
      usesPip: installs && plan.usesPip,
      browsers: checks.some(({ kind }) => kind === 'browser') ? plan.browsers : undefined,
      left: ciHasTests ? [] : plan.left,
    };
  });
}
