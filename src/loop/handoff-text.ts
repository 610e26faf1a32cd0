import { isConventional } from '../text/conventional.ts';
import { firstLine } from '../text/strings.ts';

// What Ralph takes out of a hand-off for other uses: a commit message, and labelled lines.

const SUBJECT_CHARACTERS = 72;
const LINES_SEARCHED = 3;
const FENCE = /^\s*(```|~~~)/;
const SUBJECT_LABEL = /^(?:suggested |proposed )?(?:commit(?: message| subject)?|subject|summary|title): */i;
/** Talk about the work, which says nothing of the change. */
const CHATTER =
  /^(?:(?:perfect|great|excellent|good|ok(?:ay)?|done|finished|success|sure|summary|changes(?: made)?|what (?:i )?changed|hand-?off)\b *(?:$|[.!,:—–])|(?:all|both|the|everything)\b[\w ,'’/-]{0,60}\b(?:pass(?:es|ed|ing)?(?! (?:through|a|an|the|to|its|their)\b)|green|complete[d]?|done|met|works?|in place|ready)\b|\d+ .{0,30}\bpass|(?:tests?|gates?|checks?|lint|build|implementation|task|work)(?: (?:is|are|now|all))* (?:pass|complete|done|green)|(?:here|below)(?:[’']s| is| are)\b|(?:now )?(?:i|we|let me)\b(?![/-])|summary of\b|see (?:above|below)|as (?:described|listed|above))/i;
/** Release tools take any such footer for a major version. */
const NOTHING_BREAKS = /\nBREAKING CHANGE: *\W*(none|no(thing| breaking changes?)?|n\/a)\b(?= *(?:$|[.,;:(—–-])).*/gim;
const FOOTER = /^BREAKING[ -]CHANGES?: */;
/** Lines that are meant for Ralph. */
const FOR_RALPH = /^(?:[-*] )?(?:left undone:\W*(?:nothing|none)\W*$|(?:pr |pull request )?title:|lasting rule:)/i;

/**
 * A hand-off as a commit message. `lead` is its part below the marker, which should open with the subject, and
 * `fallback` is the subject if it has none.
 */
export function commitMessageOf({ lead, summary }: { lead: string; summary: string }, fallback: string): string {
  const subjectIn = (text: string): string | undefined => {
    const lines = linesOf(text).filter((line) => line.trim() !== '' && !FENCE.test(line));
    const labelled = lines.find(
      (line) => /^(commit|subject)/i.test(SUBJECT_LABEL.exec(bare(line))?.[0] ?? '') && subjectOf(line),
    );
    const opening = lines.slice(0, LINES_SEARCHED);
    const firstSaid = opening.findIndex((line) => !isChatter(line));
    const first = opening[firstSaid];
    // After chatter comes the account, whose first point is no summary of it.
    const isSubject = first !== undefined && (firstSaid === 0 || !/^\s*([-*+|]|\d+[.)]) /.test(first));
    return labelled ?? opening.find((line) => isConventional(subjectOf(line))) ?? (isSubject ? first : undefined);
  };
  const line = subjectIn(lead) ?? subjectIn(summary);
  const said = line === undefined ? fallback : subjectOf(line);
  const subject = shortened(said);
  const rest = linesOf(summary)
    .filter((other) => (other !== line || subject !== said) && !FOR_RALPH.test(bare(other)))
    .filter((other) => !(isChatter(other) && /(summary|(?<!breaking )changes|did)\W*$/i.test(other)));
  return [subject, ...paragraphsOf(rest)].join('\n\n');
}

/** Without Markdown's marks for headings and emphasis, and with `BREAKING CHANGE:` last, where tools look for it. */
function paragraphsOf(lines: readonly string[]): string[] {
  const text = lines
    .filter((line) => !FENCE.test(line))
    .map((line) =>
      line
        .replace(/^#{1,6} +/, '')
        .replace(/\*\*(?=\S)([^*]+)\*\*/g, '$1')
        .trimEnd(),
    )
    .map((line) => line.replace(/^(?:[-*] )?`?breaking[ -]changes?`?(?::`? *|$)/i, '\nBREAKING CHANGE: '))
    .join('\n')
    .replace(/(?<=\nBREAKING CHANGE: )\n+(?:[-*] )?/g, '')
    .replace(NOTHING_BREAKS, '');
  const all = text.split(/\n{2,}/).flatMap((paragraph) => paragraph.replace(/^\n+|\n+$/g, '') || []);
  return [...all.filter((one) => !FOOTER.test(one)), ...all.filter((one) => FOOTER.test(one))];
}

function isChatter(line: string): boolean {
  const text = subjectOf(line);
  return (
    !/[\p{L}\p{N}]/u.test(text) ||
    text.endsWith(':') ||
    CHATTER.test(text) ||
    /^(thread \d|left undone|lasting rule|breaking change)/i.test(text)
  );
}

function subjectOf(line: string): string {
  return unwrapped(
    bare(line)
      .replace(SUBJECT_LABEL, '')
      .replace(/^[-*+] /, ''),
  ).replace(/(?<!\.)\.$/, '');
}

function bare(line: string): string {
  return line
    .slice(0, 1000)
    .replace(/^[\s>]*(#{1,6} +)?(?:[\p{Extended_Pictographic}✓ ]|\uFE0F)*/u, '')
    .replaceAll('**', '')
    .trim();
}

function unwrapped(text: string): string {
  return /^([`"*_])((?:(?!\1).)+)\1$/.exec(text)?.[2] ?? text;
}

/** Its first sentence if that fits, or else as many words as do. */
function shortened(subject: string): string {
  if ([...subject].length <= SUBJECT_CHARACTERS) return subject;
  const cut = firstLine(subject, SUBJECT_CHARACTERS);
  return /^(.{15,}?)(?:[.;] | [—–] )/.exec(cut)?.[1] ?? cut.replace(/(?<=.{30})[ ,]+\S*…$/, '…');
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** The values of the lines such as `Title: …`, and the text without them. */
export function takeLabelled(text: string, label: 'title' | 'lasting rule'): { values: string[]; rest: string } {
  const pattern = new RegExp(`^(?:[-*] )?(?:pr |pull request )?${label}: *(\\S.*)`, 'i');
  const values: string[] = [];
  let inFence = false;
  const rest = linesOf(text).filter((line) => {
    if (FENCE.test(line)) inFence = !inFence;
    const value = inFence || /^\s*>|^ {2}/.test(line) ? undefined : pattern.exec(bare(line))?.[1];
    if (value !== undefined && !/^\W*(none|nothing|n\/a|unchanged)\W*$/i.test(value)) values.push(unwrapped(value));
    return value === undefined;
  });
  return { values, rest: rest.join('\n').trim() };
}
