import { table } from '../../local/listing.ts';
import { openContext } from '../../reconcile/context.ts';
import { SCORECARD_HEADER, scorecardRows } from '../../report/scorecard.ts';
import { preview } from '../../route/route.ts';
import { SCORE_DAYS } from '../../story/queue/scores.ts';
import { errorMessage } from '../../text/strings.ts';
import { signInTo } from '../github.ts';
import { print, printJson } from '../output.ts';

export interface StatsFlags {
  repo?: string;
  json?: boolean;
}

export async function stats({ repo, json }: StatsFlags): Promise<void> {
  const { view, errors } = await preview(await openContext(await signInTo(repo)));
  for (const { story, error } of errors) print(`warning: #${story}: ${errorMessage(error)}`, process.stderr);
  const { scorecard } = view;
  if (json) for (const group of scorecard) printJson({ type: 'stats', days: SCORE_DAYS, ...group });
  else if (scorecard.length === 0) print(`Ralph has built no story here in the last ${SCORE_DAYS} days.`);
  else print(table([SCORECARD_HEADER, ...scorecardRows(scorecard)]));
}
