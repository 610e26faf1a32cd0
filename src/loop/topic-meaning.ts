// What a topic's own words say. That decides where an event goes when no hat listens to it.

/** `objection` sends work back, `failure` cannot go on, and `question` needs a person. `other` says none of these. */
export type Meaning = 'success' | 'objection' | 'failure' | 'question' | 'other';

const APPROVAL = /^(approved?|accepted|pass(ed)?|verified|validated|lgtm)$/;
const SUCCESS =
  /^(done|completed?|finished|success(ful)?|succeeded|ok|green|clean|ready|fixed|resolved|implemented|applied|built|written|documented|updated|saved|committed|merged|landed|shipped|delivered|published|released|deployed)$/;
const QUALIFIER =
  /^(not?|non|never|cannot|partial(ly)?|partly|half|almost|nearly|mostly|conditional(ly)?|tentatively)$/;
const FAILURE = /^(blocked|failed|rejected|error|exhausted|stuck|aborted|abandoned|impossible|timeout)$/;
const OBJECTION =
  /^(changes?|fail(ed|s|ing|ures?)?|errors?|reject(ed|ion)?|denied|declined|refused|(dis|un)approved|violat(ed|ions?)|unmet|unproven|unverified|incomplete|unfinished|invalid|broken|red|regress(ed|ions?)|rework|redo|revise|revisions?|issues|problems|concerns|needs|needed)$/;
const QUESTION = /^(questions?|clarif(y|ication)|input|help|human|ambiguous|unclear|escalat(ed?|ion))$/;
const NOTHING_FOUND = /^no (issues|problems|findings|errors|concerns)( found)?$/;

export function meaningOf(topic: string): Meaning {
  const all = wordsOf(topic);
  const ending = wordsOf(topic.slice(topic.lastIndexOf('.') + 1));
  const last = all.at(-1) ?? '';
  if (NOTHING_FOUND.test(ending.join(' '))) return 'success';
  if (FAILURE.test(last)) return 'failure';
  if (all.some((word) => QUALIFIER.test(word))) return 'objection';
  // `review.ready` and `tasks.ready` announce work for someone else.
  if (last === 'ready' && all.some((word) => /^(review|tasks?)$/.test(word))) return 'other';
  if (/\b(needs review|review needed|changes made)$/.test(all.join(' '))) return 'other';
  if (APPROVAL.test(last) || SUCCESS.test(last)) return 'success';
  if (ending.some((word) => QUESTION.test(word)) || /^(human|question|clarification)$/.test(all[0] ?? ''))
    return 'question';
  const asksForChanges = /\bchanges? (requested|required)$/.test(all.join(' '));
  return asksForChanges || ending.some((word) => OBJECTION.test(word)) ? 'objection' : 'other';
}

/** Whether a topic says no. A promise in the same breath is not a request to finish. */
export function isObjection(topic: string): boolean {
  return ['objection', 'failure'].includes(meaningOf(topic));
}

export function isPlainNo(topic: string): boolean {
  return meaningOf(topic) === 'failure' || /\.(changes_requested|violated)$/.test(topic);
}

/** Whether a topic passes someone else's work. */
export function isApproval(topic: string): boolean {
  return meaningOf(topic) === 'success' && APPROVAL.test(wordsOf(topic).at(-1) ?? '');
}

function wordsOf(topic: string): string[] {
  return (
    topic
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
