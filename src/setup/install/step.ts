import type { Api } from '../../github/client/api.ts';
import type { Credentials } from '../../github/client/credentials.ts';
import type { LocalContext } from '../../local/context.ts';
import type { RepoContext } from '../../reconcile/context.ts';

/** The person pressed Ctrl-C at a question. */
export class Cancelled extends Error {}

/** Questions on a terminal. Each throws `Cancelled` when the person presses Ctrl-C. */
export interface Prompts {
  confirm(message: string, initial: boolean): Promise<boolean>;
  select<T extends string>(message: string, options: readonly (readonly [value: T, label: string])[]): Promise<T>;
  text(message: string, initial?: string): Promise<string>;
  /** What is typed is not shown. */
  password(message: string): Promise<string>;
}

/** What every step of `ralph setup` works with. */
export interface SetupContext {
  local: LocalContext;
  context: RepoContext;
  server: { serverUrl: string; apiUrl: string };
  /** A client for credentials other than the person's. */
  openApi(credentials: Credentials): Api;
  /** Undefined when nobody may be asked. */
  prompts: Prompts | undefined;
  /** How long to wait for each thing that a person does in the browser. */
  browserWaitMs: number;
  openBrowser(url: string): void;
  print(text: string): void;
}

/** `left` says what a person still has to do, and where. */
export type StepResult = { done: string } | { left: string };

/** A step that has no `run` needs nothing, and its `plan` says why. */
export type Step =
  | { plan: string; run?: undefined }
  | {
      plan: string;
      run(): Promise<StepResult>;
      /** What a person can do instead, should `run` throw. */
      byHand: string;
    };

/** The page where a repository's Actions secrets or variables are set. */
export function settingsPage({ context }: SetupContext, kind: 'secrets' | 'variables'): string {
  return `${context.github.url}/settings/${kind}/actions`;
}
