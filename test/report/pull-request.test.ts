import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_SPEND } from '../../src/loop/progress.ts';
import { pullBody } from '../../src/report/pull-request/body.ts';
import { evidenceSchema, KEPT } from '../../src/story/record/evidence.ts';
import { descendants, parseMarkdown } from '../../src/text/markdown/parse.ts';

const URL = 'https://github.invalid/o/r';
const LIMIT = 65_536;
const END = '<!-- ralph:end -->';

/** A finished story in which every text that an agent can influence is `text`, and every list has `count` items. */
function recordOf(text = 'plain', { count = 1, outcome = 'fails', ending = 'completed' } = {}) {
  const many = (item, most) => Array.from({ length: Math.min(count, most) }, () => item);
  const line = text.slice(0, KEPT.line);
  const image = { name: text.slice(0, 160), commit: 'e'.repeat(40), path: '1.png' };
  const side = { output: text, problem: line, images: [image], refused: many(line, 30) };
  const evidence = {
    commit: 'c'.repeat(40),
    accounts: many({ commit: 'c'.repeat(40), text }, KEPT.rounds + 1),
    reviewed: true,
    criteria: many({ text: line, verdict: { word: 'met', evidence: line }, from: null }, KEPT.criteria),
    criteriaCount: count,
    diff: {
      files: 1,
      warnings: [{ kind: 'deleted_tests', items: many({ path: line, detail: line }, KEPT.items), count }],
    },
    commands: { test: line },
    oldTests: { outcome: 'fail', files: [line], failing: [line], output: text },
    mutation: { hunks: count, noticed: [], survived: many({ key: 'k', path: line, line: 1 }, 200), stopped: 'time' },
    demo: { command: line, before: side, after: side },
    screenshots: many({ ...image, hat: line, iteration: 1 }, 6),
    proof: { outcome, key: null, files: 1, command: line, output: text },
  };
  const progress = {
    base: 'b'.repeat(40),
    spend: NO_SPEND,
    timeline: [],
    loop: { ending: { outcome: ending, reason: text } },
    gates: many({ name: 'test', status: 'passed', seconds: 1 }, 100),
  };
  return { story: 1, preset: 'feature', run: 7, evidence, progress };
}

test('whatever an agent writes stays text, forges no marker, and leaves people’s text alone', () => {
  const pieces = [
    '<!-- ralph:begin -->',
    END,
    '\n',
    '\r',
    '```\n',
    '\n```',
    '`',
    '|',
    '\\',
    '</details>',
    '# ',
    '@all',
    '\ud83d',
    '\0',
    'a',
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(''));
  const markup = (body) =>
    descendants(parseMarkdown(body)).flatMap(({ type, value }) =>
      ['html', 'heading', 'link', 'tableCell'].includes(type) || (type === 'text' && value.includes('@all'))
        ? `${type} ${value}`
        : [],
    );
  const plain = pullBody(recordOf(), URL);
  const property = fc.property(hostile, (text) => {
    const body = pullBody(recordOf(text), URL, `Above\n${plain}\nBelow`);
    expect(markup(body)).toEqual(markup(plain));
    expect(body.match(/<!-- ralph:/g)).toHaveLength(2);
    expect(
      Buffer.from(body)
        .toString()
        .replace(/[\r\0]/g, ''),
    ).toBe(body);
    expect(pullBody(recordOf(), URL, body)).toBe(`Above\n${plain}\nBelow`);
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test('people’s text survives a marker that they deleted or quoted', () => {
  const [old, now] = [recordOf('old'), recordOf('new')];
  const body = pullBody(old, URL);
  for (const edited of [
    `${body.replace(END, '')}Mine`,
    `${body}\nMine, about\n${END}`,
    `Mine\n${END}\n${body}`,
    'Mine',
  ]) {
    const updated = pullBody(now, URL, edited);
    expect(updated).toContain('Mine');
    expect(updated).toContain(pullBody(now, URL));
    expect(pullBody(now, URL, updated)).toBe(updated);
  }
});

test.each([0, 30_000, 60_000, 65_100])('the largest evidence makes room for %i characters of people’s', (size) => {
  const record = recordOf('<@#'.repeat(1300), { count: 500 });
  const theirs = 'x'.repeat(size / 2);
  const body = pullBody(record, URL, `${theirs}<!-- ralph:begin -->\n\n${END}${theirs}`);
  expect(body.length).toBeLessThanOrEqual(LIMIT);
  expect(body.startsWith(theirs) && body.endsWith(theirs)).toBe(true);
  expect(body).toMatch(/Closes #1[\s\S]*Shortened.*actions\/runs\/7/);
  expect(pullBody(record, URL, body)).toBe(body);
});

test('people’s text loses its middle only when it is past the limit by itself', () => {
  const full = 'x'.repeat(LIMIT);
  expect(pullBody(recordOf(), URL, full)).toBe(full);
  const body = pullBody(recordOf(), URL, `Start${full}End`);
  expect(body.length).toBeLessThanOrEqual(LIMIT);
  expect(body).toMatch(/^Startx+\n.*left out.*\nx+End\n\n<!-- ralph:begin[\s\S]*Closes #1/);
  expect(pullBody(recordOf(), URL, body)).toBe(body);
});

test('only a proof that failed without the change is shown as one, and never for unfinished work', () => {
  const { options } = evidenceSchema.shape.proof.shape.outcome;
  const bodies = options.map((outcome) => pullBody(recordOf('plain', { outcome }), URL));
  expect(new Set(bodies).size).toBe(options.length);
  expect(options.filter((_, i) => /fail without the change/.test(bodies[i]))).toEqual(['fails']);
  expect(pullBody(recordOf('plain', { ending: 'stalled' }), URL)).not.toMatch(/Red-green|claimed met/);
});
