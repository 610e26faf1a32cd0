import type { Verdict } from './evidence.ts';

/** Doubts come first, since "not met" and "partly met" both hold "met". */
const WORDS: readonly (readonly [Verdict['word'], string])[] = [
  ['partly', '(?:partly|partially|mostly)(?: (?:met|satisfied))?|partial'],
  ['unproven', 'unproven|unverified|untested|unclear|unknown|n/a|not (?:proven|verified|tested|checked|applicable)'],
  ['unmet', 'unmet|not (?:yet |fully )?(?:met|satisfied)|fail(?:s|ed)?|no'],
  ['met', '(?:fully )?met|satisfied|pass(?:es|ed)?|verified|yes|ok'],
];
const SIGNS: Readonly<Record<string, Verdict['word']>> = {
  ...{ '✅': 'met', '✓': 'met', '✔': 'met' },
  ...{ '❌': 'unmet', '✗': 'unmet', '✘': 'unmet' },
};
const ANY_WORD = WORDS.map(([, pattern]) => pattern).join('|');
const NUMBERED =
  /^ {0,3}(?:[-*+|] *|#{1,6} )?(?:\[[ x]\] )?(?:criterion|ac)?[ #([-]{0,2}(\d{1,3})(?:[.):\]]| *[|–—-])+ *(.*)$/i;
/** A verdict opens the line or follows the restated criterion, and stands alone: "No tests changed" holds none. */
const VERDICT = new RegExp(
  `(?:^|[:.|–—→(]|\\s-) *[✅✓✔❌✗✘⚠]?\\ufe0f? *\\[?(${ANY_WORD})(?:[\\])]? *(?:[:.,;|–—]|- |$)|[\\])]| (?=\\()|(?<=met) (?=by ))`,
  'iu',
);
const LINE_READ = 2000;

export interface Review {
  /** What the hat said besides its verdicts. */
  account: string;
  /** By the criterion's number, from 1. */
  verdicts: Map<number, Verdict>;
}

/** Reads lines such as `1. met: the test "x"` out of an approval. Whatever is not clearly a verdict stays in the account. */
export function readReview(payload: string, criteria: readonly string[]): Review {
  const verdicts = new Map<number, Verdict>();
  const account: string[] = [];
  let open: Verdict | undefined;
  let inFence = false;
  for (const line of payload.split(/\r\n?|\n/)) {
    if (/^\s*(```|~~~)/.test(line)) inFence = !inFence;
    const [, digits, rest = ''] = (!inFence && NUMBERED.exec(line.slice(0, LINE_READ).replaceAll('**', ''))) || [];
    const criterion = criteria[Number(digits) - 1];
    const verdict = criterion === undefined ? undefined : verdictIn(rest, criterion);
    if (verdict) {
      verdicts.set(Number(digits), verdict);
      open = verdict;
    } else if (open && digits === undefined && /^\s+\S/.test(line)) {
      open.evidence = `${open.evidence} ${line.trim()}`.trim();
    } else {
      open = undefined;
      account.push(line);
    }
  }
  return { account: account.join('\n').trim(), verdicts };
}

function verdictIn(line: string, criterion: string): Verdict | undefined {
  // The criterion's own words, such as "exit code: ok", are not a verdict on it.
  const text = line.toLowerCase().startsWith(criterion.toLowerCase()) ? line.slice(criterion.length) || line : line;
  const found = VERDICT.exec(text);
  const word = found
    ? WORDS.find(([, pattern]) => new RegExp(`^(?:${pattern})$`, 'i').test(found[1] ?? ''))?.[0]
    : SIGNS[text.trimStart().charAt(0)];
  const evidence = found ? text.slice(found.index + found[0].length) : text.trimStart().slice(1);
  return word && { word, evidence: evidence.replace(/^[\s:|]+|^\ufe0f|\|$/g, '').trim() };
}
