/** The environment Ralph was started with. Entries pass it in as data. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The variables with these names that are set and not empty. A missing Actions secret arrives as an empty one. */
export function pickVariables(environment: Environment, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (environment[name] ? [[name, environment[name]]] : [])));
}
