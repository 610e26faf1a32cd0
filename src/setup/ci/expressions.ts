import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import * as ast from '@actions/expressions/ast';
import { isRecord } from '../../config/parse/yaml.ts';

// Evaluates a workflow's expressions with GitHub's own evaluator, as far as they can be known before a run.

/** These stand in a text for a value that only a run has. They are plain words, so a script with one still parses. */
export const UNKNOWN = 'RALPH_UNKNOWN_VALUE';
export const SECRET = 'RALPH_SECRET_VALUE';

/** A context that is absent is unknown. So is whatever `github` lacks, while in the others that is null. */
export type Contexts = Readonly<Record<string, unknown>>;

const CONTEXT_NAMES = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
/** A story's pull request has sample values for these, which decide an `if` and belong in no command. */
const FOR_CONDITIONS_ONLY = /^github\.(ref|ref_name|head_ref|actor|event\.pull_request[\w.]+)( *\|\|.*)?$/;

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN) && !text.includes(SECRET) && !text.includes('${{');
}

/** The text with each `${{ }}` replaced by its value. */
export function interpolate(text: string, contexts: Contexts): string {
  return text.replace(/\$\{\{(.*?)\}\}/gs, (_, expression: string) => {
    const value = evaluateText(expression, contexts);
    if (value instanceof Object || FOR_CONDITIONS_ONLY.test(expression.trim())) return UNKNOWN;
    if (value !== undefined) return String(value ?? '');
    const names = /\bsecrets\s*(?:\.|\[')(\w+)/i.exec(expression)?.[1];
    if (names) return `${SECRET}_${names.toUpperCase()}`;
    return /\bgithub\.token\b/.test(expression) ? `${SECRET}_GITHUB_TOKEN` : UNKNOWN;
  });
}

export function interpolateAll(values: Record<string, string>, contexts: Contexts): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, interpolate(value, contexts)]));
}

/** A value of any type, which may be one whole expression. Undefined when that cannot be known. */
export function resolve(value: unknown, contexts: Contexts): unknown {
  if (typeof value !== 'string') return value;
  const whole = /^\s*\$\{\{((?:(?!\}\}).)*)\}\}\s*$/s.exec(value)?.[1];
  return whole === undefined ? interpolate(value, contexts) : evaluateText(whole, contexts);
}

/** Whether an `if` holds while all is going well. Undefined when that cannot be known. */
export function holds(condition: string, contexts: Contexts): boolean | undefined {
  if (condition.trim() === '') return true;
  const value = evaluateText(condition.replace(/\$\{\{|\}\}/g, ''), contexts);
  return value === undefined ? undefined : Boolean(value);
}

function evaluateText(expression: string, contexts: Contexts): unknown {
  const plain = expression
    .replace(/\b(success|always)\(\s*\)/gi, 'true')
    .replace(/\b(failure|cancelled)\(\s*\)/gi, 'false')
    .replace(/\bsteps\.[\w-]+\.outputs\.cache-hit\b/g, "''")
    .replace(/\bhashFiles\([^)]*\)/gi, 'steps.hash');
  try {
    return evaluate(new Parser(new Lexer(plain).lex().tokens, CONTEXT_NAMES, []).parse(), contexts);
  } catch {
    // GitHub judges the workflow. What cannot be read here is only not learned from.
    return undefined;
  }
}

function evaluate(expr: Expr, contexts: Contexts): unknown {
  if (expr instanceof ast.Grouping) return evaluate(expr.group, contexts);
  if (expr instanceof ast.Unary) {
    const value = evaluate(expr.expr, contexts);
    return value === undefined ? undefined : !value;
  }
  if (expr instanceof ast.Logical) {
    // One operand can settle it, though another is unknown. Only its truth is then certain.
    const settling = expr.operator.lexeme === '||';
    const values = expr.args.map((operand) => evaluate(operand, contexts));
    const settled = values.findIndex((value) => value !== undefined && Boolean(value) === settling);
    if (settled >= 0) return values[settled];
    return values.includes(undefined) ? undefined : values.at(-1);
  }
  if (!pathsIn(expr).every((path) => isKnownPath(path, contexts))) return undefined;
  const result = new Evaluator(expr, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
  const value: unknown = JSON.parse(JSON.stringify(result, data.replacer));
  // A placeholder may be passed on in a text, but not compared.
  const isPassedOn = expr instanceof ast.IndexAccess;
  const usesPlaceholder = pathsIn(expr).some((path) => !isKnown(String(lookUp(path, contexts))));
  return usesPlaceholder && !isPassedOn ? undefined : value;
}

/** The properties that an expression reads, each as far as it is spelt out. */
function pathsIn(expr: Expr): string[][] {
  if (expr instanceof ast.ContextAccess) return [[expr.name.lexeme.toLowerCase()]];
  if (expr instanceof ast.IndexAccess) {
    const paths = pathsIn(expr.expr);
    const isChain = expr.expr instanceof ast.ContextAccess || expr.expr instanceof ast.IndexAccess;
    if (!(isChain && expr.index instanceof ast.Literal)) return [...paths, ...pathsIn(expr.index)];
    const name = expr.index.literal.coerceString();
    return paths.map((path) => [...path, name]);
  }
  if (expr instanceof ast.Binary) return [expr.left, expr.right].flatMap(pathsIn);
  if (expr instanceof ast.FunctionCall || expr instanceof ast.Logical) return expr.args.flatMap(pathsIn);
  if (expr instanceof ast.Unary) return pathsIn(expr.expr);
  return expr instanceof ast.Grouping ? pathsIn(expr.group) : [];
}

function isKnownPath(path: string[], contexts: Contexts): boolean {
  return lookUp(path[0] === 'github' || path[0] === 'runner' ? path : path.slice(0, 1), contexts) !== undefined;
}

function lookUp(path: readonly string[], contexts: Contexts): unknown {
  let value: unknown = contexts;
  for (const name of path) if (!Array.isArray(value)) value = isRecord(value) ? value[name] : undefined;
  return value;
}
