import type { StoryRecord, ThreadState } from '../../story/record/record.ts';
import { code, codeBlock, paragraphs } from '../../text/markdown/escape.ts';
import { quotation } from '../../text/markdown/sanitize.ts';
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
  const noReason = commit === null ? 'The agent gave no reason.' : '';
  const reason = text === '' ? noReason : `The agent says:\n\n${quotation(text, FINDING_SHOWN)}`;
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

export function answerComment({ to, kind, text, at }: NonNullable<StoryRecord['answers']>[number]): DesiredComment {
  const openings = {
    answer: 'The agent says:',
    unchanged: '**Nothing was changed**, and the pull request is as it was. The agent says:',
    failed: '**Ralph could not get an answer.** Ask again once this is settled:',
  };
  return marked(`said ${to.id} ${at}`, paragraphs(openings[kind], quotation(text || 'Nothing.', REPORT_SHOWN)));
}

export function proposalComment({ file, rules, at }: NonNullable<StoryRecord['proposal']>): DesiredComment {
  const command = `/ralph Add this to ${file}: ${rules.join(' ')}`;
  return marked(
    `rule ${at}`,
    paragraphs(
      `The review seems to state a rule that holds beyond this change. Ralph proposes it for ${code(file)}, where later stories would find it, and has not added it. To have it added here, say:`,
      codeBlock(command, FINDING_SHOWN),
    ),
  );
}
