import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { type LoopEvent, logLines } from '../report/loop-events.ts';
import { logText } from '../text/secrets/log-text.ts';
import { Secrets } from '../text/secrets/redactor.ts';
import { errorMessage } from '../text/strings.ts';

// The job's log. The runner obeys commands in it, so no text from outside Ralph reaches it except through `safeForLog`.

export const secrets = new Secrets();
secrets.addFrom(process.env);

let grouped = false;

export function mask(secret: string): void {
  secrets.add(secret);
  core.setSecret(secret);
}

export function info(text: string): void {
  core.info(safeForLog(text));
}

export function warn(problem: unknown): void {
  core.warning(safeForLog(errorMessage(problem)));
}

export function fail(problem: unknown): void {
  endGroup();
  core.setFailed(safeForLog(errorMessage(problem)));
}

export function output(name: 'stories' | 'outcome' | 'pull-request', value: string): void {
  core.setOutput(name, value);
}

export function summary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, secrets.redact(markdown));
}

/** One group for each iteration. */
export function observe(event: LoopEvent): void {
  const lines = logLines(event, secrets);
  if (event.type === 'iteration.started') {
    endGroup();
    core.startGroup(safeForLog(lines.join(' ')));
    grouped = true;
    return;
  }
  for (const line of lines) info(`│ ${line}`);
  if (event.type === 'iteration.ended') endGroup();
}

export function endGroup(): void {
  if (grouped) core.endGroup();
  grouped = false;
}

function safeForLog(text: string): string {
  return logText(text, secrets);
}
