import type { ChangedFile, Finding } from '../../story/record/evidence.ts';
import { isTestFile, testPatternFor } from './test-patterns.ts';

/** Comments that open a line. A test that is commented out is gone. */
const COMMENTS = /^[ \t]*(?:\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|(?:\/\/(?!go:build)|#(?!\[)).*)/gm;
const LINE_READ = 500;

interface TestOccurrence extends Finding {
  /** Equal for the same thing in another file, so that moving it is no change. */
  key: string;
}

export interface TestChanges {
  deleted: Finding[];
  skipped: Finding[];
  /** Whether tests were added inside files that are not test files. */
  addedInline: boolean;
}

/** Compares the tests in the changed files, before and after. */
export function testChanges(files: readonly ChangedFile[]): TestChanges {
  const before = files.map(({ path, before }) => read(path, before));
  const after = files.map(({ path, after }) => read(path, after));
  const [testsBefore, testsAfter] = [before.flatMap(({ tests }) => tests), after.flatMap(({ tests }) => tests)];
  const arrived = new Set(files.flatMap(({ path, after }) => (after !== '' && isTestFile(path) ? after : [])));
  const wholeFiles = files.filter(
    (file, i) =>
      file.status === 'deleted' && isTestFile(file.path) && before[i]?.tests.length === 0 && !arrived.has(file.before),
  );
  return {
    deleted: [...missingFrom(testsAfter, testsBefore), ...wholeFiles.map(({ path }) => ({ path, detail: '' }))],
    skipped: missingFrom(
      before.flatMap(({ skips }) => skips),
      after.flatMap(({ skips }) => skips),
    ),
    addedInline: missingFrom(testsBefore, testsAfter).some(({ path }) => !isTestFile(path)),
  };
}

function read(path: string, source: string): { tests: TestOccurrence[]; skips: TestOccurrence[] } {
  const pattern = testPatternFor(path);
  if (!pattern) return { tests: [], skips: [] };
  const text = source.replace(COMMENTS, '');
  const declared = [...text.matchAll(pattern.test)].map((match) => ({
    name: match.findLast((group) => group !== undefined) ?? '',
    start: match.index,
    end: match.index + match[0].length,
  }));
  const skips = [...text.matchAll(/\S.*/g)].flatMap(({ 0: whole, index }) => {
    const line = whole.slice(0, LINE_READ).trim();
    const marker = pattern.skip.exec(line)?.[0];
    if (marker === undefined) return [];
    // An annotation belongs to the test below it, and anything else to the test it is in.
    const owner = /^(@|#?\[)/.test(line)
      ? declared.find(({ end }) => end > index)
      : declared.findLast(({ start }) => start < index + whole.length);
    const quoted = /['"`](.*?)['"`]/.exec(line)?.[1];
    const isSuite = /describe|suite/.test(marker);
    const subject = isSuite ? quoted : owner?.name;
    const detail = subject === undefined || line.includes(subject) ? line : `${subject}: ${line}`;
    return { path, detail, key: `${marker} ${subject}` };
  });
  return { tests: declared.map(({ name }) => ({ path, detail: name, key: name })), skips };
}

/** Those of `wanted` that have no counterpart in `held`. One in the same file is matched first. */
function missingFrom(held: readonly TestOccurrence[], wanted: readonly TestOccurrence[]): Finding[] {
  const inFile = ({ path, key }: TestOccurrence): string => `${path}\0${key}`;
  const elsewhere = unmatched(wanted, held, inFile);
  const missing = unmatched(elsewhere, unmatched(held, wanted, inFile), ({ key }) => key);
  return missing.map(({ path, detail }) => ({ path, detail }));
}

function unmatched(
  items: readonly TestOccurrence[],
  others: readonly TestOccurrence[],
  by: (one: TestOccurrence) => string,
): TestOccurrence[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(by(other), (left.get(by(other)) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(by(item)) ?? 0;
    left.set(by(item), count - 1);
    return count <= 0;
  });
}
