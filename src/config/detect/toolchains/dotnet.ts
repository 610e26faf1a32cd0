import { shellWord } from '../../../text/shell.ts';
import { actionStep } from '../tool-steps.ts';
import type { DetectToolchain } from '../toolchain.ts';

const PROJECT = /\.(cs|fs|vb)proj$/;
const MAX_PROJECTS_READ = 20;

export const dotnet: DetectToolchain = async (folder) => {
  const manifest =
    folder.names.find((name) => /\.slnx?$/.test(name)) ?? folder.names.find((name) => PROJECT.test(name));
  if (manifest === undefined) return undefined;
  const projects = folder.paths.filter((path) => PROJECT.test(path)).slice(0, MAX_PROJECTS_READ);
  const text = await folder.readAll([...projects, 'Directory.Build.props']);
  const majors = new Set([...text.matchAll(/[>;]net(\d+)\.\d/g)].map(([, major]) => Number(major)));
  // Tests run on each framework that they target, and each needs its own runtime.
  const versions = [...majors].sort((a, b) => a - b).map((major) => `${major}.0.x`);
  const pinned = /"version"\s*:/.test(await folder.read('global.json'));
  const target = shellWord(manifest);
  return {
    name: 'dotnet',
    manifest,
    gates: { build: `dotnet build ${target} --no-restore`, test: `dotnet test ${target} --no-restore` },
    inferred: true,
    setup: `dotnet restore ${target}`,
    steps: [
      actionStep('dotnet', {
        'dotnet-version': versions.join('\n') || (pinned ? undefined : '10.0.x'),
        'global-json-file': pinned ? folder.fromRoot('global.json') : undefined,
      }),
    ],
    programs: /\bdotnet\b/,
  };
};
