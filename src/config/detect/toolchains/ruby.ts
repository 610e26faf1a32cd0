import type { Folder } from '../folder.ts';
import { actionStep } from '../tool-steps.ts';
import { type DetectToolchain, versionFile } from '../toolchain.ts';

/** The interpreter's own folder for gems is read-only in the sandbox. */
export const BUNDLE_INSTALL = 'bundle config set --local path vendor/bundle && bundle install';

export const ruby: DetectToolchain = async (folder) => {
  if (!folder.has('Gemfile')) return undefined;
  const gems = await folder.readAll(['Gemfile', ...folder.names.filter((name) => name.endsWith('.gemspec'))]);
  const test = testCommand(folder, gems);
  // A Gemfile alone may be there for a documentation site or a release tool.
  if (test === undefined) return undefined;
  const file = await versionFile(folder, { '.ruby-version': /\S/, '.tool-versions': /^ruby\s/m });
  const inputs = file
    ? { 'working-directory': folder.path === '.' ? undefined : folder.path }
    : { 'ruby-version': 'ruby' };
  return {
    name: 'ruby',
    manifest: 'Gemfile',
    gates: { lint: folder.has('.rubocop.yml') && /\brubocop/.test(gems) ? 'bundle exec rubocop' : undefined, test },
    inferred: true,
    setup: BUNDLE_INSTALL,
    steps: [actionStep('ruby', inputs)],
    programs: /\b(bundle|ruby|rake|rails)\b/,
  };
};

function testCommand(folder: Folder, gems: string): string | undefined {
  if (folder.has('.rspec') || (folder.has('spec') && /\brspec/.test(gems))) return 'bundle exec rspec';
  if (!folder.paths.some((path) => /^(test|spec)\/.*\.rb$/.test(path))) return undefined;
  if (folder.has('bin/rails')) return 'bin/rails test';
  return folder.has('Rakefile') ? 'bundle exec rake test' : undefined;
}
