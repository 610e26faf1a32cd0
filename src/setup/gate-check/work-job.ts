import * as z from 'zod';
import { type Workflow, workStepsOf } from '../../config/workflows/parse.ts';

/** What the workflow's work job gives the gates on a runner. */
export interface WorkJob {
  /** Those whose values are spelt out, with no expression. */
  variables: Record<string, string>;
  services: string[];
  /** The actions that run before Ralph, other than the checkout, each with the versions that it asks for. */
  toolchains: string[];
}

const servicesSchema = z.object({
  jobs: z.record(z.string(), z.object({ services: z.record(z.string(), z.unknown()).catch({}) })),
});
const MISSING_TOOL =
  /not found|no such file|not installed|exit code 127|unsupported|EBADENGINE|\bversion\b|\brequires\b/i;

export function workJobOf(workflow: Workflow | undefined): WorkJob {
  const [step] = workStepsOf(workflow);
  if (!workflow || !step) return { variables: {}, services: [], toolchains: [] };
  const { job } = step;
  const services = servicesSchema.safeParse(JSON.parse(workflow.json)).data?.jobs[job.id]?.services ?? {};
  const actions = job.steps.filter(({ uses }) => uses && uses !== step.uses && !uses.startsWith('actions/checkout@'));
  return {
    variables: Object.fromEntries(Object.entries(step.env).filter(([, value]) => !value.includes('${{'))),
    services: Object.keys(services),
    toolchains: actions.map(({ uses, with: inputs }) => {
      const versions = Object.entries(inputs).filter(([name]) => /(version|toolchain)$/.test(name));
      return [uses.replace(/@.*/, ''), ...versions.map(([, version]) => version)].join(' ');
    }),
  };
}

/** Why a command that failed here with `output` may yet pass on the runner. */
export function runnerHints({ services, toolchains }: WorkJob, output: string): string[] {
  const hints: string[] = [];
  if (services.length > 0)
    hints.push(`It may need a service that only the runner has: ${services.join(', ')}. If so, keep it.`);
  if (MISSING_TOOL.test(output)) {
    const steps = toolchains.length > 0 ? ` (${toolchains.join(', ')})` : '';
    hints.push(`It may need a toolchain, or a version of one, that only the runner has${steps}. If so, keep it.`);
  }
  return hints;
}
