import * as z from 'zod';

export const verdictSchema = z.object({ word: z.enum(['met', 'partly', 'unmet', 'unproven']), evidence: z.string() });
export type Verdict = z.infer<typeof verdictSchema>;

interface Wording {
  word: Verdict['word'];
  /** A verdict wherever it stands alone. */
  plain: string;
  /** A verdict only at the start of the line: "Ran the tests: ok" holds none. */
  opening: string;
}

/** Doubts come first, since "partly met" holds "met". */
const WORDINGS: readonly Wording[] = [
  { word: 'partly', plain: '(?:partly|partially|mostly) (?:met|satisfied)', opening: 'partly|partial(?:ly)?' },
  {
    word: 'unproven',
    plain: 'unproven|not proven',
    opening: 'unverified|untested|not (?:verified|tested|checked|applicable)|unclear|unknown|n/a',
  },
  { word: 'unmet', plain: 'unmet|not (?:yet |fully )?(?:met|satisfied)', opening: 'fail(?:s|ed)?|no' },
  { word: 'met', plain: '(?:fully )?met|satisfied', opening: 'pass(?:es|ed)?|verified|yes|ok' },
];
const ALONE = String.raw`(?:[\])]| *(?:[:.,;|–—]|- |$)| (?=\())`;
const AFTER_TEXT = String.raw`(?:[:.|–—→([]| -)\P{L}{0,5}`;
/** What takes a "met" back, straight after it. */
const RESERVATION = /^[\s,(]*(?:in part|part(?:ial)?ly|mostly|except|only|but|apart from|other than)\b/i;
/** Tried in order: a verdict that opens the line, a sign that does, then a verdict after the restated criterion. */
const READINGS: readonly (readonly [Verdict['word'], RegExp])[] = [
  ...WORDINGS.map(({ word, plain, opening }) => reading(word, `^\\P{L}*(?:(?:${plain})\\b|(?:${opening})${ALONE})`)),
  reading('unmet', '^ *[❌✗✘]'),
  ...WORDINGS.map(({ word, plain }) => reading(word, `${AFTER_TEXT}(?:${plain})${word === 'met' ? ALONE : '\\b'}`)),
  reading('unproven', `${AFTER_TEXT}(?:unverified|not (?:verified|tested|checked))${ALONE}`),
  reading('met', '^ *[✅✓✔]'),
];
const NUMBERED =
  /^ {0,3}(?:[-*+|] *|#{1,6} )?(?:\[[ x]\] )?(?:criterion|ac)?[ #([-]{0,2}(\d{1,3})(?:[.):\]]| *[|–—-])+ *(.*)$/i;
/** "Criterion 2 is not met", in a sentence. */
const IN_PROSE = /\b(?:criterion|ac) ?#?(\d{1,3}) (?:is|was|remains) (?:still |only )?(.*)$/i;
const ON_ITS_OWN_LINE = /^\P{L}*(?:verdict|status|result) *: *(.*)/iu;
const NEXT_IN_LINE = /(?<=[.;]) +(?=\d{1,3}[.)] +(?:met|not met|unmet|partly met|unproven)\b)/gi;
const BULLET = /^ {0,3}(?:[-*+|] *)?(?:\[[ x]\] )?/i;
/** A "no" that names no criterion. */
const STRAY_DOUBT =
  /^\P{L}*(?:not met|unmet|part(?:ial)?ly met|unproven) *[:–—-] *(?!\P{L}*(?:none|nothing|n\/a)\b)\S/iu;
const LINE_READ = 2000;

interface Subject {
  number: number | undefined;
  rest: string;
}

export interface Review {
  /** What the hat said besides its verdicts. */
  account: string;
  /** By the criterion's number, from 1. */
  verdicts: Map<number, Verdict>;
  /** The lines whose verdict is anything but "met". */
  doubts: string[];
}

/** Reads lines such as `1. met: the test "x"` out of an approval. Whatever is not clearly a verdict stays in the account. */
export function readReview(payload: string, criteria: readonly string[]): Review {
  const doubts: string[] = [];
  const verdicts = new Map<number, Verdict>();
  const account: string[] = [];
  let open: Verdict | undefined;
  let inFence = false;
  let last: number | undefined;
  for (const line of payload.replace(NEXT_IN_LINE, '\n').split(/\r\n?|\n/)) {
    if (/^\s*(```|~~~)/.test(line)) inFence = !inFence;
    const text = inFence ? '' : line.slice(0, LINE_READ).replaceAll('**', '');
    const below = ON_ITS_OWN_LINE.exec(text)?.[1];
    const { number, rest }: Partial<Subject> =
      subjectOf(text, criteria) ?? (below === undefined ? {} : { number: last, rest: below });
    last = number ?? last;
    const criterion = criteria[(number ?? 0) - 1];
    const verdict = criterion === undefined ? undefined : verdictIn(rest ?? '', criterion);
    if (verdict ? verdict.word !== 'met' : STRAY_DOUBT.test(text)) doubts.push(text.trim());
    if (verdict && number !== undefined) {
      // Another numbered list may follow, and cannot take a doubt back.
      if ((verdicts.get(number)?.word ?? 'met') === 'met') verdicts.set(number, verdict);
      open = verdict;
    } else if (open && number === undefined && /^\s+\S/.test(line)) {
      open.evidence = `${open.evidence} ${line.trim()}`.trim();
    } else {
      open = undefined;
      account.push(line);
    }
  }
  return { account: account.join('\n').trim(), verdicts, doubts };
}

/** The criterion that a line is about, by its number or by its restated text, and what the line says of it. */
function subjectOf(line: string, criteria: readonly string[]): Subject | undefined {
  const [, digits, rest = ''] = NUMBERED.exec(line) ?? IN_PROSE.exec(line) ?? [];
  if (digits !== undefined) return { number: Number(digits), rest };
  const lower = line.toLowerCase();
  const restated = criteria.filter((criterion) => criterion !== '' && lower.includes(criterion.toLowerCase()));
  const [longest] = restated.toSorted((a, b) => b.length - a.length);
  if (longest === undefined) return undefined;
  const start = lower.indexOf(longest.toLowerCase());
  const without = `${line.slice(0, start)} ${line.slice(start + longest.length)}`;
  return { number: criteria.indexOf(longest) + 1, rest: without.replace(BULLET, '') };
}

function verdictIn(line: string, criterion: string): Verdict | undefined {
  // The criterion's own words are not a verdict on it.
  const text = line.toLowerCase().startsWith(criterion.toLowerCase()) ? line.slice(criterion.length) : line;
  for (const [word, pattern] of READINGS) {
    const found = pattern.exec(text);
    if (!found) continue;
    const evidence = text.slice(found.index + found[0].length);
    const reserved = word === 'met' && RESERVATION.test(evidence);
    return {
      word: reserved ? 'partly' : word,
      evidence: evidence.replace(/^(?:[\s:.,;|–—\])]|- |\ufe0f)+|\|$/g, '').trim(),
    };
  }
  return undefined;
}

function reading(word: Verdict['word'], pattern: string): [Verdict['word'], RegExp] {
  return [word, new RegExp(pattern, 'iu')];
}
