import type { Hold } from '../../story/pull-request/holds.ts';
import { type Criterion, type Evidence, type Finding, KEPT, type Proof } from '../../story/record/evidence.ts';
import { WARNING_TITLES } from '../../story/warnings.ts';
import { code, codeBlock, folded, inline, paragraphs, table } from '../../text/markdown/escape.ts';
import { quotation, renderWords } from '../../text/markdown/sanitize.ts';
import { firstLine, formatList, trimMiddle } from '../../text/strings.ts';
import { plural } from '../format.ts';
import { describeHold } from './holds.ts';
import { filledIn, unticked } from './template.ts';

// The sections of a pull request that show evidence. `share` is how much of each long text or list to show, up to 1.

const SURVIVORS_SHOWN = 50;
/** A longer account is folded. */
const ACCOUNT_OPEN = 1500;
const VERDICT_WORDS = { met: 'met', partly: '**partly met**', unmet: '**not met**', unproven: '**unproven**' };

/** The findings on one line. `holds` counts what has come up since the work was judged. */
export function overview({ proof, criteria, criteriaCount, diff, oldTests, mutation }: Evidence, holds = 0): string[] {
  const met = criteria.filter(({ verdict, from }) => verdict?.word === 'met' && from === null).length;
  const earlier = criteria.filter(({ verdict }) => verdict?.word === 'met').length - met;
  const claimed = `${met} of ${criteriaCount} criteria claimed met${earlier > 0 ? ` (${earlier} more on an earlier commit)` : ''}`;
  const proved = { fails: '✓ tests fail without the change', passes: '⚠ tests also pass without the change' };
  const warnings = (diff?.warnings.length ?? 0) + holds;
  const counted = warnings > 0 ? `⚠ ${plural(warnings, 'warning')}` : 'no warnings';
  const tried = mutation ? mutation.noticed.length + mutation.survived.length : 0;
  const untried = mutation && mutation.hunks > tried ? ` (${mutation.hunks - tried} not tried)` : '';
  return [
    proof.outcome === 'fails' || proof.outcome === 'passes' ? proved[proof.outcome] : 'no red-green proof',
    oldTests?.outcome === 'pass' && '✓ the old tests pass',
    mutation && tried > 0 && `tests notice ${mutation.noticed.length} of ${plural(tried, 'reverted hunk')}${untried}`,
    criteriaCount > 0 && claimed,
    diff ? counted : '⚠ diff not examined',
  ].filter((part) => typeof part === 'string');
}

/** All that needs attention. `holds` are those that the evidence does not already show. */
export function warningsSection({ diff }: Evidence, holds: readonly Hold[], share: number): string | undefined {
  const item = ({ path, detail }: Finding): string =>
    path === '' ? inline(detail) : `${code(path)}${detail && `: ${code(detail)}`}`;
  const groups = diff?.warnings.map(({ kind, items, count }) => {
    const shown = items.slice(0, Math.ceil(KEPT.items * share));
    const more = count > shown.length ? [`- and ${count - shown.length} more`] : [];
    return [`**${WARNING_TITLES[kind]}**`, ...shown.map((one) => `- ${item(one)}`), ...more];
  }) ?? [['Ralph could not read the diff, so it did not look for deleted tests or changed dependencies.']];
  if (holds.length > 0) groups.push(['**Before merging**', ...holds.map((hold) => `- ${describeHold(hold)}`)]);
  if (groups.length === 0) return undefined;
  const lines = ['[!WARNING]', ...groups.flatMap((group) => [...group, '']).slice(0, -1)];
  return lines.map((line) => `> ${line}`.trimEnd()).join('\n');
}

export function accountSection({ accounts, template, diff }: Evidence, share: number): string {
  const account = accounts.map(({ text }) => text).join('\n\n');
  const size = diff ? `${plural(diff.files, 'file')} changed. ` : '';
  if (template)
    return paragraphs(
      `${size}In the agent’s words:`,
      renderWords(filledIn(template, trimMiddle(account, KEPT.account * share)), 2 * KEPT.account * share),
    );
  if (account === '') return `${size}The agent gave no account.`;
  const text = `${size}In the agent’s words:\n\n${quotation(unticked(account), KEPT.account * share)}`;
  return account.length > ACCOUNT_OPEN ? folded('What changed and why', text) : text;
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
  const text = paragraphs(
    reviewed
      ? 'Verdicts and evidence are **the reviewing agent’s claims**. Ralph did not check them.'
      : 'No reviewing hat approved this commit.',
    table(['', 'Criterion', 'Agent’s verdict', 'Agent’s evidence'], rows),
    criteriaCount > rows.length && `The issue has ${criteriaCount - rows.length} more.`,
  );
  return folded('Acceptance criteria', text);
}

export function oldTestsSection({ oldTests }: Evidence, share: number): string | undefined {
  if (!oldTests) return undefined;
  const edited = formatList(oldTests.files, 3, code);
  const words = {
    pass: `✓ the base’s versions still pass on the new code. Edited: ${edited}.`,
    fail: `⚠ the base’s versions fail on the new code, so behaviour changed. Edited: ${edited}.`,
    no_gate: `not run, since there are no gates. Edited: ${edited}.`,
    unfinished: `the run of the base’s versions did not finish. Edited: ${edited}.`,
  };
  return paragraphs(
    `**The old tests:** ${words[oldTests.outcome]}`,
    oldTests.output !== '' && folded('Output', codeBlock(oldTests.output, KEPT.output * share)),
  );
}

export function mutationSection({ mutation }: Evidence, share: number): string | undefined {
  if (!mutation) return undefined;
  const { hunks, noticed, survived, stopped } = mutation;
  const why = {
    time: 'The rest did not fit in `evidence.mutation_minutes`.',
    no_gate: 'No gate is known to run tests.',
    unstable: 'The tests then failed with every hunk back in place, so the results were thrown away.',
  };
  const tried = `Ralph reverted ${noticed.length + survived.length} of ${plural(hunks, 'source hunk')}, one at a time, and the tests noticed ${noticed.length}.`;
  const places = formatList(survived, Math.ceil(SURVIVORS_SHOWN * share), ({ path, line }) => code(`${path}:${line}`));
  return [
    `**Reverted hunks:** ${tried}`,
    stopped && why[stopped],
    survived.length > 0 && `They pass without ${places}.`,
  ]
    .filter(Boolean)
    .join(' ');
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
