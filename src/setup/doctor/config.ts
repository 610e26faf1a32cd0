import type { Source } from '../../config/parse/source.ts';
import type { Policy } from '../../config/policy.ts';
import { listPresets } from '../../config/presets/list.ts';
import { describeProblem } from '../../config/problem.ts';
import type { Settings } from '../../config/settings.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import { plural } from '../../report/format.ts';
import { decodeText } from '../../text/encoding.ts';
import type { Project } from '../project.ts';
import { type Maybe, ok, orOk, problem, Unknown, unchecked, type Verdict } from './finding.ts';

const FILES_DIFFER = 'where these differ from the ones checked here';

/** Whether the finding only says that the files have yet to reach the default branch. */
export function isAboutUnpushed({ message }: Verdict): boolean {
  return message.includes(FILES_DIFFER);
}

/** `settings` are those of the default preset. */
export function checkConfig(project: Project, policy: Policy, { preset, warnings }: Settings): Verdict[] {
  const presets = listPresets(policy);
  const broken = presets.flatMap(({ name, path, problem: cause }) =>
    cause
      ? problem(
          `The preset "${name}" cannot be used. ${cause}`,
          `Correct it. \`ralph presets validate ${path}\` lists all its errors.`,
        )
      : [],
  );
  const file = project.config ? `${project.config.path} is valid` : 'There is no config file here, and none is needed';
  const usable = plural(presets.length - broken.length, 'preset');
  const message = `${file}. ${usable} can be used, and the default is "${preset}".`;
  return [ok(message, warnings.map(describeProblem).join('\n')), ...broken];
}

/** The paths of the files that Ralph goes by, where the default branch has something other than the working tree. */
export function unpushed(project: Project, { overview }: RepoContext, workflowText: Maybe<string>): string[] {
  const texts = (sources: (Source | undefined)[]): Map<string, string> =>
    new Map(
      sources
        .filter((source) => source !== undefined)
        .map(({ path, bytes }) => [path, decodeText(bytes).replaceAll('\r\n', '\n')]),
    );
  const { own } = project;
  const pushed = own && (workflowText instanceof Unknown ? own : { ...own, bytes: Buffer.from(workflowText) });
  const here = texts([own, project.config, ...project.presets]);
  const there = texts([pushed, overview.config, ...overview.presets]);
  return [...new Set([...here.keys(), ...there.keys()])].filter((path) => here.get(path) !== there.get(path));
}

/** Everything else is judged from the working tree, and Ralph reads only the default branch. */
export function checkPushed(project: Project, context: Maybe<RepoContext>, workflowText: Maybe<string>): Verdict[] {
  const question = 'Whether the default branch has the same workflow, config and presets as this working tree.';
  if (context instanceof Unknown) return [unchecked(question, context)];
  const branch = context.overview.defaultBranch;
  const paths = unpushed(project, context, workflowText);
  const verdicts = [
    paths.length > 0 &&
      problem(
        `Ralph goes by ${branch} on GitHub, ${FILES_DIFFER}: ${paths.join(', ')}.`,
        `Commit them and get them onto ${branch}, or pull if GitHub's are newer.`,
      ),
    context.configError &&
      problem(`The config on ${branch} cannot be used. ${context.configError.message}`, `Correct it on ${branch}.`),
    workflowText instanceof Unknown && unchecked(question, workflowText),
  ];
  return orOk(
    verdicts.flatMap((verdict) => verdict || []),
    `${branch} on GitHub has the files that were checked here.`,
  );
}
