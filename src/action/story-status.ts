import { describeStatus } from '../report/issue/status.ts';
import { endingOf } from '../story/record/record.ts';
import { computeStatus, currentPull, type StoryFacts } from '../story/status.ts';
import * as log from './log.ts';

export function logStatus(facts: StoryFacts, url: string): void {
  log.info(`Story #${facts.issue.number}: ${describeStatus(computeStatus(facts), facts, url).state}`);
}

export function setStoryOutputs(facts: StoryFacts): void {
  log.output('outcome', (facts.record && endingOf(facts.record)?.outcome) ?? '');
  log.output('pull-request', String(currentPull(facts)?.number ?? ''));
}
