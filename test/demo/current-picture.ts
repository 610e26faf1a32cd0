import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ROOT } from '../rig/project.ts';

/** Stories race, so commits, times, pull requests' numbers and the order of rows differ from run to run. */
function steadyWords(svg) {
  const lines = [...svg.matchAll(/<text .*<\/text>/g)].map(([line]) => line.replace(/<.*?>/g, ''));
  return lines
    .join(' ')
    .replace(/\b[0-9a-f]{7}\b|#\d+|(under +)?\d+ +(s|min)\b/g, '…')
    .split(/ +/)
    .toSorted();
}

/** Fails unless the committed picture says what the demo has just printed, with no raw markup, address or path. */
export function expectCurrent({ path, draw }, log) {
  const words = steadyWords(readFileSync(`${ROOT}/${path}`, 'utf8'));
  expect(words.length).toBeGreaterThan(80);
  expect(words, `${path} is stale. Run \`npm run picture\`.`).toEqual(steadyWords(draw(log)));
  expect(words.join(' ')).not.toMatch(/127\.0\.0\.1|ralph-demo-|[`|*]|\[!/);
}
