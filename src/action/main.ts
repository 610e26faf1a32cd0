import { readFileSync } from 'node:fs';
import { targetOf } from '../route/target.ts';
import { parseJson } from '../text/strings.ts';
import { readInputs } from './inputs.ts';
import * as log from './log.ts';

try {
  const { GITHUB_EVENT_NAME = '', GITHUB_EVENT_PATH } = process.env;
  const inputs = readInputs(GITHUB_EVENT_PATH ? parseJson(readFileSync(GITHUB_EVENT_PATH, 'utf8')) : undefined);
  const target =
    inputs.story === undefined
      ? targetOf(GITHUB_EVENT_NAME, inputs.payload)
      : ({ kind: 'story', story: inputs.story } as const);
  if (target.kind === 'nothing') {
    log.output('stories', '[]');
    log.info(`This ${GITHUB_EVENT_NAME} event is not for Ralph.`);
  } else {
    // Loaded only now, so that an unrelated event costs as little as it can.
    const { run } = await import('./run.ts');
    await run(inputs, target.kind === 'story' ? target.story : undefined);
  }
} catch (error) {
  log.fail(error);
}
