import { firstLine } from '../text/strings.ts';
import { OBSERVED_KEPT } from './observed.ts';
import { readReview } from './verdicts.ts';

// What a hat that builds admits in its hand-off. Built-in hats are asked for a labelled line; others write prose.

const LINE_KEPT = 300;
const LINE_READ = 2000;
const LABEL =
  /(?:^[\s>#*+-]*|[.!] +)(left undone|not (?:yet )?done|not implemented|unfinished|known (?:issues?|limitations?|problems?|gaps?)|remaining(?: work)?|still to do|to-?do|broken)(?: or broken)? *(?:[:–—]|$)(.*)/i;
/** "Nothing" as a whole clause. What follows it is read as prose. */
const NOTHING =
  /^\P{L}*(?:nothing|none|n\/a|no(?: (?:remaining|known|further|outstanding|open) \w+)?)(?: (?:else|at all|that I know of|known|is|was|left|remains|remaining|undone|broken|and nothing))*(?:\P{L}*$| *[.,;:!(—–-] *(?! *(?:except|but|apart|other than|besides|beyond)\b))/iu;
const ITEM = /^\s*(?:[-*+]|\d+[.)]) +(.*)/;
const DID_NOT =
  "(?:(?:did|could|have|was|were) ?n[o’']t(?: able to| yet| manage to| have time to)?|(?:was|were|am) unable to|ran out of time to|failed to)";
const ADMISSIONS = [
  `(?:^|\\b(?:I|we|but) )${DID_NOT} (?:implement|finish|complete|fix|get|add|handle|write|wrote|test|make|do|done|update|cover|verif|run|wire|migrate|port)(?!.*\\b(?:because|since|as) .*\\b(?:already|no need|not needed|unnecessary)\\b)(?!\\w* (?:any|new|other)\\b)`,
  '\\b(?:I|we) (?:had to |have |also |just |temporarily )*(?:(?:skip(?:ped)?|disabled?|commented out)\\b.{0,60}\\b(?:tests?|checks?|lint\\w*|assert\\w*)\\b|hard-?coded?\\b|gave up\\b|broke\\b(?!.*\\b(?:into|up|out|apart)\\b))',
  '\\b(?:stub(?:bed)?|skip(?:ped)?|disabled?|omitted)\\b.{0,80}\\bfor now\\b',
  '\\bleft\\b.{0,80}\\b(?:undone|unfinished|unimplemented|untested|failing|broken|for later|for a follow-?up|as a (?:todo|stub))\\b',
  '\\b(?:is|are|remains?) (?:now |still |currently )+(?:broken|failing|missing|unimplemented|a stub|stubbed|hard-?coded)\\b',
  '\\b(?:is|are) (?:still )?not (?:yet )?(?:implemented|done|finished|working|wired up)\\b',
  "(?<!\\b(?:when|if|until|unless|whether|while|that) .{0,80})(?:\\bnot|n[’']t) (?:\\w+ ){1,2}yet\\b|\\bstill (?:fails|crashes|does(?: not|n[’']t) work|needs? to be)\\b",
  '\\b(?:this|that|which|it|the change) (?:also )?(?:breaks|broke)\\b',
].map((pattern) => new RegExp(pattern, 'i'));
const DENIAL =
  /\b(?:nothing|no (?:\w+ ){1,2}(?:is|are|was|were))\b|\bleft no\b|\b(?:before|without) (?:the|this|my) (?:change|fix)\b/i;

/** The list after this hand-off. A `Left undone:` line replaces it, and anything else adds to it. */
export function leftUndoneAfter(before: readonly string[], payload: string, criteria: readonly string[]): string[] {
  const found = [...readReview(payload, criteria).doubts];
  let replaces = false;
  let inList = false;
  for (const whole of payload.replace(/^ *(```|~~~)[\s\S]*?(?:^ *\1|(?![\s\S]))/gm, '').split(/\r\n?|\n/)) {
    const line = whole.slice(0, LINE_READ).replaceAll('**', '');
    const [, label, rest = ''] = LABEL.exec(line) ?? [];
    if (line.trim() === '') continue;
    if (label !== undefined) {
      replaces ||= label.toLowerCase() === 'left undone';
      inList = rest.trim() === '';
      found.push(rest);
    } else if (inList) {
      const item = ITEM.exec(line)?.[1];
      // A heading is followed by a list, or by one paragraph.
      if (item !== undefined || found.at(-1)?.trim() === '') found.push(item ?? line);
      else found.push(...admissionsIn(line));
      inList = item !== undefined;
    } else found.push(...admissionsIn(line));
  }
  const said = found.flatMap((text) =>
    NOTHING.test(text) ? admissionsIn(text.replace(NOTHING, '')) : text.trim() || [],
  );
  const items = [...(replaces ? [] : before), ...said.map((text) => firstLine(text.trim(), LINE_KEPT))];
  return [...new Set(items)].slice(0, OBSERVED_KEPT);
}

function admissionsIn(line: string): string[] {
  const sentences = (ITEM.exec(line)?.[1] ?? line).trim().split(/(?<=[.!?]) +(?=\p{Lu})/u);
  return sentences.filter((text) => !DENIAL.test(text) && ADMISSIONS.some((pattern) => pattern.test(text)));
}
