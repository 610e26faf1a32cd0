import { join } from 'node:path';
import type { PolicyFolders } from '../../config/local-policy.ts';
import { readBuiltInPresets } from '../../config/presets/files.ts';
import { formatList } from '../../text/strings.ts';
import type { Project } from '../project.ts';
import { actionIn, scaffold } from '../scaffold.ts';
import { ACTION_PLACEHOLDER } from '../workflows/ralph-workflow.ts';
import { usesApp } from '../workflows/text.ts';
import { type Verdict, warning } from './finding.ts';

const MAX_CHANGES_NAMED = 8;

/** Whether `ralph init` would change the workflow, because Ralph or the repository's CI has moved on. */
export async function checkUpToDate(project: Project, { builtIn }: PolicyFolders): Promise<Verdict[]> {
  const { files } = await scaffold(project, {
    action: actionIn(project) ?? ACTION_PLACEHOLDER,
    app: usesApp(project),
    skill: false,
    templates: join(builtIn, '../templates'),
    builtInPresets: await readBuiltInPresets(builtIn),
  });
  return files.flatMap(({ path, update }) => {
    if (!update?.changes.length) return [];
    const message = `${path} is out of date in: ${formatList(update.changes, MAX_CHANGES_NAMED)}.`;
    return warning(message, 'Run `ralph init`. It updates the workflow, and keeps your own steps and settings.');
  });
}
