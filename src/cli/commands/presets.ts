import { basename } from 'node:path';
import type { Command } from 'commander';
import { loadLocalPolicy, readLocalPresets } from '../../config/local-policy.ts';
import type { Source } from '../../config/parse/source.ts';
import { CONFIG_PATHS, loadPolicy, presetName } from '../../config/policy.ts';
import { readPresetFolder, readSourceFile } from '../../config/presets/files.ts';
import { listPresets } from '../../config/presets/list.ts';
import { ConfigError, describeProblem, type Problem } from '../../config/problem.ts';
import { resolveSettings, type Settings } from '../../config/settings.ts';
import { mermaidGraph, presetLines } from '../../report/presets.ts';
import { EXIT, UsageError } from '../exit-codes.ts';
import { print } from '../output.ts';
import { findPaths } from '../paths.ts';

export function addPresetsCommand(program: Command): void {
  const presets = program
    .command('presets')
    .description('List the presets, and where each comes from.')
    .option('--json', 'print a JSON line for each')
    .action(list);
  presets
    .command('validate')
    .description('Check presets for errors, unreachable hats and keys with no effect.')
    .argument('<path...>', 'a preset file, a folder of them, a preset’s name, or a config named ralph.yml')
    .option('--mermaid', 'print each hat graph as a Mermaid flowchart, and the findings on standard error')
    .action(validate);
}

async function list({ json }: { json?: true }): Promise<void> {
  const presets = listPresets(await loadLocalPolicy(await findPaths()));
  for (const line of json ? presets.map((preset) => JSON.stringify(preset)) : presetLines(presets)) print(line);
}

async function validate(paths: string[], { mermaid }: { mermaid?: true }): Promise<void> {
  const known = await readLocalPresets(await findPaths());
  const sources = (await Promise.all(paths.map((path) => sourcesAt(path, known)))).flat();
  const say = (line: string): void => print(line, mermaid ? process.stderr : process.stdout);
  const report = (level: string, problems: readonly Problem[]): void => {
    for (const problem of problems) say(describeProblem({ ...problem, message: `${level}: ${problem.message}` }));
  };
  for (const source of sources) {
    try {
      const { rules, warnings } = settingsOf(source, known);
      report('warning', warnings);
      say(`${source.path}: valid${warnings.length > 0 ? ', with warnings' : ''}`);
      if (mermaid) print(`${sources.length > 1 ? `%% ${source.path}\n` : ''}${mermaidGraph(rules)}`);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      report('error', error.problems);
      process.exitCode = EXIT.usage;
    }
  }
}

async function sourcesAt(path: string, known: readonly Source[]): Promise<Source[]> {
  const file = await readSourceFile(path);
  const sources = file ? [file] : await readPresetFolder(path);
  if (sources.length > 0) return sources;
  const named = known.findLast((source) => presetName(source.path) === path.toLowerCase());
  if (named) return [named];
  throw new UsageError(`"${path}" is not a file, a folder that holds .yml or .yaml files, or the name of a preset.`);
}

/** A preset is judged by itself, with no config laid over it. A config is judged with its default preset. */
function settingsOf(source: Source, known: readonly Source[]): Settings {
  return CONFIG_PATHS.includes(basename(source.path))
    ? resolveSettings(loadPolicy(source, known), undefined)
    : resolveSettings(loadPolicy(undefined, [source]), presetName(source.path));
}
