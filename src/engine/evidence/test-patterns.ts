// How projects name test files, declare tests and skip them. These are patterns, not parsers.

const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|cypress|testdata|__(tests|snapshots|mocks|fixtures)__|[\w.]+[a-z.]Tests?|\w+_tests?)\//;
const TEST_NAME =
  /(^|\/)(tests?[_-][^/]*|tests?|conftest)\.(py|[cm]?[jt]sx?|rb|rs|sh|c|cc|cpp|lua)$|[._-](tests?|spec|cy)\.(?!ya?ml$|json$)\w+(\.snap)?$|(\wTests?|\wSpec|[a-z]IT)\.(java|kt|scala|groovy|cs|php|swift)$|\.bats$/;

export interface TestPattern {
  files: RegExp;
  /** Its last group that matched is the test's name. */
  test: RegExp;
  /** Tried on each line. It also finds a focused test, which skips all others. */
  skip: RegExp;
  /** Tests may sit in the file that they test. */
  inline?: true;
}

const TEST_PATTERNS: readonly TestPattern[] = [
  {
    files: /\.([cm]?[jt]sx?|dart)$/,
    test: /(?<![\w.])(?:(?:t|Deno)\.)?[xf]?(?:it|test|testWidgets|specify)(?:\.\w+(?:\([^()]{0,2000}\))?){0,3}\(\s*(?:'(.{1,300}?)'|"(.{1,300}?)"|`(.{1,300}?)`)\s*[,)]/g,
    skip: /\b(it|test|describe|suite|context)(\.\w+)?\.(skip|skipIf|runIf|only|todo|fixme|fails|failing)\b|(?<![\w.])(x(it|test|describe|context)|f(it|describe))\s*[(.]|\b(t|this|ctx|context)\.(skip|todo)\(|\b(skip|todo|only|ignore): *(true|['"`])/,
  },
  {
    files: /\.py$/,
    test: /\bdef (test\w*)\(/g,
    skip: /\bmark\.(skip|skipif|xfail)\b|\bpytest\.(skip|xfail|importorskip)\(|@(unittest\.)?(skip(If|Unless)?|expectedFailure)\b|\.skipTest\(|\braise (unittest\.)?SkipTest\b/,
  },
  {
    files: /\.go$/,
    test: /^func (?:\([^)\n]*\) )?((?:Test|Fuzz|Example)\w*)\(|\bt\.Run\("(.{1,300}?)"/gm,
    skip: /\.Skip(f|Now)?\(|^\/\/go:build ignore\b/,
  },
  {
    files: /\.rs$/,
    test: /#\[(?:\w+::)?(?:rs)?test\b[^\]]{0,200}\][\s\S]{0,400}?\bfn (\w+)/g,
    skip: /#\[ignore\b|#\[cfg_attr\(.*\bignore\b/,
    inline: true,
  },
  {
    files: /\.(java|kt|scala|groovy|cs)$/,
    test: /(?:@(?:Parameterized)?Test|\[(?:Fact|Theory|Test|TestMethod))\b[\s\S]{0,400}?\b(?:void|fun|def|Task) (?:`(.{1,300}?)`|(\w+))/g,
    skip: /@(Disabled\w*|Ignore)\b|[[ ]Ignore[(\]]|\bSkip *= *"|\benabled *= *false|\bAssert\.Ignore\(/,
  },
  {
    files: /\.(rb|exs|bats)$/,
    test: /^[ \t]*(?:def (test_\w+)|(?:[xf]?it|@?test|specify|scenario)[ (]['"](.{1,300}?)['"])/gm,
    skip: /^(x(it|describe|context|specify|scenario)|f(it|describe)|skip|pending)\b(?! *=)|, *(:skip\b|skip:)|@(module)?tag :skip\b/,
  },
  {
    files: /\.(php|swift)$/,
    test: /\bfunc(?:tion)? (test\w+)\(/g,
    skip: /\bmarkTest(Skipped|Incomplete)\(|->skip\(|\bXCTSkip|\.disabled\(/,
  },
  {
    files: /\.(c|cc|cpp|cxx)$/,
    test: /^TEST(?:_[FP]|_CASE)?\(([^)\n]{1,300})\)/gm,
    skip: /\bDISABLED_\w|\b(GTEST_)?SKIP\(/,
  },
];

/** Whether a file is a test, or something that only tests use, such as a fixture or a snapshot. */
export function isTestFile(path: string): boolean {
  return TEST_NAME.test(path) || (TEST_FOLDER.test(path) && !/(^|\/)README[^/]*$|(^|\/)specs?\/.*\.md$/i.test(path));
}

/** Undefined for a file that holds no tests that Ralph can read. */
export function testPatternFor(path: string): TestPattern | undefined {
  const pattern = TEST_PATTERNS.find(({ files }) => files.test(path));
  return pattern?.inline || isTestFile(path) ? pattern : undefined;
}
