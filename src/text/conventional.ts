// Conventional Commits: `type(scope): subject`.

const TYPES = 'build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test';
const PREFIX = new RegExp(`^(${TYPES})(\\([^()]+\\))?!?: \\S`);
const LOOSE_PREFIX = new RegExp(`^\\[?(${TYPES}|feature|bug|bugfix|doc|tests)(\\([^()]+\\))?(!)?(?:\\]:?|:) *`, 'i');
const SPELLINGS: Record<string, string> = { feature: 'feat', bug: 'fix', bugfix: 'fix', doc: 'docs', tests: 'test' };

/** The first that matches gives the type. */
const SIGNS: readonly (readonly [string, RegExp])[] = [
  ['docs', /^document|^\w+ (the |a )?(readme|docs|documentation|typo)/i],
  ['test', /^test\b|^(add|write) (\w+ )?tests?\b/i],
  ['refactor', /^(refactor|rename|extract|simplify|move)\b/i],
  ['chore', /^(bump|upgrade)\b/i],
  ['fix', /^(fix|correct|repair|prevent|stop|avoid|handle|restore|reject|guard|don[’']?t|do not)|\b(bug|crash)/i],
];

export function isConventional(subject: string): boolean {
  return PREFIX.test(subject);
}

/** The subject with a type. `usual` is the type for one whose words suggest none. */
export function conventional(subject: string, usual: 'feat' | 'fix'): string {
  if (isConventional(subject)) return subject;
  const [prefix = '', given, scope = '', breaks = ''] = LOOSE_PREFIX.exec(subject) ?? [];
  const words = subject.slice(prefix.length);
  const type = given?.toLowerCase() ?? SIGNS.find(([, sign]) => sign.test(words))?.[0] ?? usual;
  // A name such as JSON or GitHub keeps its capitals.
  const lowered = words.replace(/^[A-Z](?=[a-z’']*(\s|$))/, (letter) => letter.toLowerCase());
  return `${SPELLINGS[type] ?? type}${scope}${breaks}: ${lowered.replace(/(?<!\.)\.$/, '')}`;
}
