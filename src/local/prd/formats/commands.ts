// Finding the checks that a project's rules name. They are only ever shown to a person.

const MAX_COMMAND_CHARACTERS = 300;
const PROGRAMS = [
  'npm|npx|pnpm|yarn|bunx?|deno|node|cargo|dotnet|mvn|gradle|swift|xcodebuild',
  'python3?|uv|poetry|bundle|composer|php|flutter|dart|bash|sh',
  String.raw`\./[\w./-]+`,
  // These are English words too.
  '(?:go|make|just|task|mix)(?= (?:test|lint|check|build|vet|verify|typecheck|ci)\\b)',
];
const CHECKERS = 'pytest|tsc|eslint|ruff|mypy|vitest|jest|rspec|phpunit|golangci-lint';
const START = String.raw`(?:cd \S+ && )?(?:[A-Z_]+=\S+ )*(?:${PROGRAMS.join('|')}|${CHECKERS})(?![\w:/.-])`;
const WHOLE = new RegExp(`^${START}`);
/** Where a sentence takes over from a command. */
const PROSE = String.raw` \(|[,;.:](?: |$)| [-–—] | (?:must|should|pass\w*|succeeds?|before|after|and|or|to|for|with|is|are|in|on|has|exits?|returns?)\b|$`;
const IN_SENTENCE = new RegExp(
  `(?<![\\w/.'"-])(?!(?:${CHECKERS})(?! -))${START}.{0,${MAX_COMMAND_CHARACTERS}}?(?=${PROSE})`,
  'gm',
);
const QUOTED = /`([^`\n]+)`|(?<!\w)'([^'\n]+)'|"([^"\n]+)"/g;
const CHECK = new RegExp(
  String.raw`(?:\b|type)(?:tests?|lint|check|build|vet|clippy|verify|validate|analyze)\b|\b(?:${CHECKERS})\b`,
);
const NO_CHECK =
  /\b(?:install|add|init|create|watch|dev|serve|deploy|publish)\b|<\w|\.\.\.|\b(?:build|test|lint)\/(?:build|test|lint)\b/;
const CHECK_FIELD =
  /(?:verif|valid|test|lint|check|build|gate|quality).*(?:command|cmd)s?$|commands?(?:test|lint|build|(?:type)?check)$/;

/** The checks among lines of code. */
export function commandsInCode(lines: readonly string[]): string[] {
  return lines
    .filter((line) => line.length <= MAX_COMMAND_CHARACTERS)
    .map((line) => line.replace(/^\s*\$ |\s+#.*$/g, '').trim())
    .filter((line) => WHOLE.test(line) && CHECK.test(line) && !NO_CHECK.test(line));
}

/** The checks in one rule. `field` is the plain names of the fields that lead to it, run together. */
export function commandsInRule(field: string, text: string): string[] {
  const isCommandField = CHECK_FIELD.test(field);
  if (isCommandField && /^[a-z./A-Z][^\n]*$/.test(text) && !/^[A-Z][a-z]/.test(text)) return [text];
  const quoted = [...text.matchAll(QUOTED)].map(([, ...inside]) => inside.join(''));
  const unquoted = text.replace(QUOTED, (whole) => (WHOLE.test(whole.slice(1)) ? '\n' : whole));
  return commandsInCode([...quoted, ...(unquoted.match(IN_SENTENCE) ?? [])]);
}
