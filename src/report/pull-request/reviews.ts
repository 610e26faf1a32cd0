import type { StoryRecord, ThreadState } from '../../story/record/record.ts';
import { code, inline, paragraphs, quotation } from '../../text/markdown/escape.ts';
import { type DesiredComment, marked } from '../issue/comments.ts';

const REPORT_SHOWN = 30_000;
const FINDING_SHOWN = 4000;

/** The reply to a review thread, once its round has completed. `url` is the repository's. */
export function threadAnswer(
  { comment, answer }: ThreadState,
  record: StoryRecord,
  url: string,
): DesiredComment | undefined {
  if (!answer) return undefined;
  const { commit, text } = answer;
  const verdict =
    commit === null ? 'Not changed.' : `Addressed in [${code(commit.slice(0, 7))}](${url}/commit/${commit}).`;
  const reason = text === '' ? (commit === null ? 'The agent gave no reason.' : '') : `The agent says: ${inline(text)}`;
  const round = record.rounds.findLast(({ kind }) => kind === 'threads' || kind === 'fix');
  return marked(`answer ${comment} ${round?.first}`, `${verdict} ${reason}`.trim());
}

export function reportComment({ text, finished, commit, at }: NonNullable<StoryRecord['report']>): DesiredComment {
  const title = finished
    ? `**Ralph’s report on ${code(commit.slice(0, 7))}**, in the agent’s words.`
    : '**Ralph: the report was not finished.**';
  return marked(`report ${at}`, paragraphs(title, text.trim() !== '' && quotation(text, REPORT_SHOWN)));
}

export function findingComment(text: string): string {
  return marked('finding', quotation(text, FINDING_SHOWN)).body;
}
