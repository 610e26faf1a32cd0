import { type Criterion, type Evidence, KEPT, type Proof } from '../../story/record/evidence.ts';
import { WARNING_TITLES } from '../../story/warnings.ts';
import { code, codeBlock, folded, inline, paragraphs, quotation, table } from '../../text/markdown/escape.ts';
import { firstLine } from '../../text/strings.ts';
import { plural } from '../format.ts';

// The sections of a pull request that show evidence. `share` is how much of each long text or list to show, up to 1.

const VERDICT_WORDS = { met: 'met', partly: '**partly met**', unmet: '**not met**', unproven: '**unproven**' };

/** The findings on one line. */
export function overview({ proof, criteria, criteriaCount, diff }: Evidence): string[] {
  const met = criteria.filter(({ verdict, from }) => verdict?.word === 'met' && from === null).length;
  const earlier = criteria.filter(({ verdict }) => verdict?.word === 'met').length - met;
  const claimed = `${met} of ${criteriaCount} criteria claimed met${earlier > 0 ? ` (${earlier} more on an earlier commit)` : ''}`;
  const proved = { fails: '✓ tests fail without the change', passes: '⚠ tests also pass without the change' };
  return [
    proof.outcome === 'fails' || proof.outcome === 'passes' ? proved[proof.outcome] : 'no red-green proof',
    ...(criteriaCount > 0 ? [claimed] : []),
    diff
      ? diff.warnings.length > 0
        ? `⚠ ${plural(diff.warnings.length, 'warning')}`
        : 'no warnings'
      : '⚠ diff not examined',
  ];
}

export function warningsSection({ diff }: Evidence, share: number): string | undefined {
  if (diff?.warnings.length === 0) return undefined;
  const lines = diff?.warnings.flatMap(({ kind, items, count }) => {
    const shown = items.slice(0, Math.ceil(KEPT.items * share));
    return [
      `**${WARNING_TITLES[kind]}**`,
      ...shown.map(({ path, detail }) => `- ${code(path)}${detail && `: ${code(detail)}`}`),
      ...(count > shown.length ? [`- and ${count - shown.length} more`] : []),
      '',
    ];
  }) ?? ['Ralph could not read the diff, so it did not look for deleted tests or changed dependencies.', ''];
  return ['[!WARNING]', ...lines.slice(0, -1)].map((line) => `> ${line}`.trimEnd()).join('\n');
}

export function accountSection({ accounts, diff }: Evidence, share: number): string {
  const [first, ...rounds] = accounts;
  const size = diff ? `${plural(diff.files, 'file')} changed. ` : '';
  return paragraphs(
    '### What changed and why',
    first
      ? `${size}In the agent’s words:\n\n${quotation(first.text, KEPT.account * share)}`
      : `${size}The agent gave no account.`,
    ...rounds.map(
      ({ commit, text }) => `Then, up to ${commit.slice(0, 7)}:\n\n${quotation(text, KEPT.account * share)}`,
    ),
  );
}

export function criteriaSection({ criteria, criteriaCount, reviewed }: Evidence, share: number): string | undefined {
  if (criteriaCount === 0) return undefined;
  const cell = (text: string): string => inline(firstLine(text, Math.max(60, KEPT.line * share)));
  const row = ({ text, verdict, from }: Criterion, i: number): string[] => [
    String(i + 1),
    cell(text),
    verdict ? `${VERDICT_WORDS[verdict.word]}${from ? `, as of ${from.slice(0, 7)}` : ''}` : '**no verdict**',
    verdict ? cell(verdict.evidence) || '**none given**' : '',
  ];
  const rows = criteria.slice(0, Math.ceil(KEPT.criteria * share)).map(row);
  return paragraphs(
    '### Acceptance criteria',
    reviewed
      ? 'Verdicts and evidence are **the reviewing agent’s claims**. Ralph did not check them.'
      : 'No reviewing hat approved this commit.',
    table(['', 'Criterion', 'Agent’s verdict', 'Agent’s evidence'], rows),
    criteriaCount > rows.length && `The issue has ${criteriaCount - rows.length} more.`,
  );
}

export function proofSection({ proof, diff }: Evidence, base: string, share: number): string {
  const newDependencies = proof.outcome === 'fails' && diff?.warnings.some(({ kind }) => kind === 'dependencies');
  return paragraphs(
    `**Red-green proof:** ${proofWords(proof, base.slice(0, 7))}`,
    newDependencies && 'That run had the base’s dependencies, so a missing one could be the cause.',
    proof.output !== '' && folded('Output', codeBlock(proof.output, KEPT.output * share)),
  );
}

function proofWords({ outcome, files, command }: Proof, base: string): string {
  const applied = `with only the ${plural(files, 'changed test file')} applied`;
  switch (outcome) {
    case 'fails':
      return `✓ the tests fail without the change. ${code(command)} passes on the base (${base}), and fails there ${applied}.`;
    case 'passes':
      return `⚠ the tests also pass without the change, so they do not show that it works. ${code(command)} passes on the base (${base}) ${applied}. That is to be expected of a refactoring.`;
    case 'base_fails':
      return `none. ${code(command)} already fails on the base (${base}), so its failure with the changed tests shows nothing.`;
    case 'no_tests':
      return 'none. No test file was added or changed.';
    case 'inline_tests':
      return 'none. The new tests are inside source files, so they cannot be applied without the change.';
    case 'only_tests':
      return 'none. Only test files changed, so there is no change to leave out.';
    case 'no_gate':
      return 'none. No gate is known to run tests. Name one `test` in Ralph’s config.';
    case 'setup_failed':
      return `none. The set-up command ${code(command)} failed on the base (${base}).`;
    case 'timed_out':
      return `none. Without the change, ${code(command)} reached its time limit, which is neither a pass nor a failure.`;
    case 'interrupted':
      return 'none. The job was stopped before the proof ended.';
    case 'error':
      return 'none. Ralph met an error while preparing it.';
  }
}
