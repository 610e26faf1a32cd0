import { detectConventions } from '../../config/detect/conventions.ts';
import { projectFiles } from '../../git/project-files.ts';
import type { Conventions } from '../../loop/conventions.ts';
import { usualTypeOf } from '../../story/pull-request/title.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import type { WorkerContext } from '../context.ts';

const SUBJECTS_READ = 50;

/** How the repository wants its commits and pull requests. */
export async function readConventions(
  { context, spec, facts }: WorkerContext,
  record: StoryRecord,
): Promise<Conventions> {
  const { git, settings } = spec;
  const log = await git.text([
    'log',
    '--no-merges',
    `--max-count=${SUBJECTS_READ}`,
    '--format=%an%x09%s',
    record.progress.base,
  ]);
  const subjects = log
    .split('\n')
    .flatMap((line) => (line.includes('[bot]\t') ? [] : line.slice(line.indexOf('\t') + 1)));
  const files = await projectFiles(git, context.overview.commit);
  return detectConventions(files, subjects, {
    title: settings.config.pull_request.title,
    type: usualTypeOf(facts.issue, record),
  });
}
