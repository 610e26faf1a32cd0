import { conventional } from '../text/conventional.ts';
import { fenced } from '../text/strings.ts';

/** How a repository wants its pull requests and commits. */
export interface Conventions {
  /** The type for a subject that suggests none. Undefined unless subjects are Conventional Commits. */
  usualType: 'feat' | 'fix' | undefined;
  /** The subjects of its latest commits. */
  examples: readonly string[];
  /** Its pull request template, as that is drawn. */
  template: string;
  /** Whether the agent gives the pull request its title. */
  asksForTitle: boolean;
}

const CONTRIBUTING = /^(\.github\/|docs\/)?contributing(\.\w+)?$/i;
const FRAGMENTS =
  /^(\.changeset|\.changes|changelog\.d|newsfragments|changelogs\/(fragments|unreleased)|releasenotes\/notes)\//;
const CHANGELOG = /^(changelog|changes|history|news)(\.(md|rst|txt|adoc))?$/i;

/** A commit message, with its subject in the repository's style. */
export function inStyle(message: string, conventions: Conventions | undefined): string {
  const type = conventions?.usualType;
  return type ? message.replace(/^.*/, (subject) => conventional(subject, type)) : message;
}

/** What to tell every hat of the files in which a project says how to contribute. */
export function pointersFor(paths: readonly string[]): string[] {
  const guide = paths.find((path) => CONTRIBUTING.test(path));
  const fragments = paths.map((path) => FRAGMENTS.exec(path)?.[1]).find(Boolean);
  const changelog = fragments ? undefined : paths.find((path) => CHANGELOG.test(path));
  return [
    guide && `\`${guide}\` says what a contribution needs. Follow it.`,
    fragments &&
      `A change that users would notice needs a new entry in \`${fragments}/\`, in the form that is usual there.`,
    changelog && `If \`git log\` shows that changes like this one add to \`${changelog}\` by hand, add to it.`,
  ].flatMap((line) => line || []);
}

export function describeStyle({ usualType, examples }: Conventions): string {
  const rule = usualType
    ? 'Commit subjects and titles are Conventional Commits, `type: subject`'
    : 'Write commit subjects and titles in the project’s style';
  return examples.length > 0 ? `${rule}. Its latest:\n${fenced(examples.join('\n'))}` : `${rule}.`;
}

/** For the hat whose approval people read. */
export function describePullRequest({ template, asksForTitle }: Conventions): string {
  return [
    'If you approve, your words become the pull request’s description. Describe the whole change as it now stands, and not the rounds that led to it.',
    asksForTitle && 'Add a line `Title: <what the change does, in under 72 characters>`.',
    template &&
      `Write under the headings of the project’s template, and leave its boxes to people:\n${fenced(template, 'markdown')}`,
  ]
    .filter(Boolean)
    .join(' ');
}
