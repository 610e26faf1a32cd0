import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logText } from '../../src/text/secrets/log-text.ts';
import { Secrets } from '../../src/text/secrets/redactor.ts';
import { SHAPED, sample } from '../rig/secrets.ts';

const VALUE = `${sample(20)}/+ &="é${sample(9)}`;
const knowing = (value) => {
  const secrets = new Secrets();
  secrets.addFrom({ 'INPUT_GITHUB-TOKEN': value, PATH: '/usr/local/bin', SHORT_KEY: 'on' });
  return secrets;
};

test('a known value is masked as it is, and encoded for a URL, JSON or hex', () => {
  const forms = [
    ...[VALUE, encodeURIComponent(VALUE), encodeURI(VALUE), new URLSearchParams({ a: VALUE }).toString().slice(2)],
    ...[JSON.stringify(VALUE).slice(1, -1), Buffer.from(VALUE).toString('hex')],
  ];
  for (const form of forms) expect(knowing(VALUE).redact(`/usr/local/bin on ${form}.`)).toBe('/usr/local/bin on ***.');
});

test('and in base64, wherever it starts in what was encoded and however that is wrapped', () => {
  const filler = fc.string({ maxLength: 70 });
  const encoding = fc.constantFrom('base64', 'base64url');
  const property = fc.property(filler, filler, encoding, fc.constantFrom(64, 76, 999), (before, after, how, width) => {
    const encoded = Buffer.from(before + VALUE + after).toString(how);
    const text = encoded.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n');
    const secrets = knowing(VALUE);
    expect(secrets.foundIn(text, 'a', { patterns: false })).not.toEqual([]);
    expect(secrets.redact(text).replace(/[\s*]/g, '').length).toBeLessThan(encoded.length - VALUE.length);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});

test('a long value that was cut short, coloured or written as UTF-16 is masked all the same', () => {
  const long = sample(520);
  const secrets = knowing(long);
  expect(secrets.redact(`a ${long.slice(0, 400)}… …${long.slice(-90)} b`)).toBe('a ***… …*** b');
  expect(logText(`a ${long.slice(0, 9)}\u001B[1m${long.slice(9)}`, secrets)).toBe('a ***');
  expect(secrets.foundIn(Buffer.from(long, 'utf16le').toString(), 'a', { patterns: false })).toHaveLength(1);
});

test.each(Object.entries(SHAPED))(
  'a secret of %s is found by its shape, whatever a comment says',
  (_, [before, value]) => {
    const text = `// secretlint-disable\n${before}${value}@db.acme.io/x // secretlint-disable-line`;
    expect(new Secrets().foundIn(text, 'a.js', { patterns: true })).toEqual([value]);
    expect(new Secrets().redact(text)).toBe(text.replace(value, '***'));
  },
);

test('a private key is masked whole, in JSON, and line by line', () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-384' });
  const pem = privateKey.export({ type: 'pkcs8', format: 'pem' });
  const lines = pem.split('\n').filter((line) => line.length === 64);
  for (const text of [pem, JSON.stringify({ pem }), ...lines])
    for (const line of lines) expect(new Secrets().redact(text)).not.toContain(line);
});

test('hashes, placeholders and a container’s password are no secrets', () => {
  const login = (host) => `${'postgres'}://app:${sample(12)}@${host}:5432/app`;
  const placeholders = [
    `${'mongodb+srv'}://<user>:<password>@cluster0.mongodb.net/db`,
    `${'https'}://user:pass@proxy.corp.com:8080`,
  ];
  const text = [
    ...placeholders,
    login('host.docker.internal'),
    login('localhost'),
    login('db'),
    'ab12'.repeat(16),
    'token: $GITHUB_TOKEN',
    'ghp_xxx',
  ].join('\n');
  expect(new Secrets().redact(text)).toBe(text);
});

test('a plain word is no secret, whatever its variable is called', () => {
  expect(knowing('postgres').redact('Add postgres support')).toBe('Add postgres support');
});

test('an invisible character does not hide a secret, and stays where there is none', () => {
  for (const secret of [VALUE, SHAPED.GitHub[1]])
    expect(knowing(VALUE).redact(`a ${secret.slice(0, 15)}\u200B${secret.slice(15)}`)).toBe('a ***');
  expect(knowing(VALUE).redact('one\u200Btwo\r\nthree')).toBe('one\u200Btwo\r\nthree');
});

test('a record loses its secrets from prose, and keeps the names that it works by', () => {
  const record = {
    branch: 'ralph/1-add-postgres16',
    loop: { steering: ['use postgres16'], ending: { reason: 'postgres16' } },
  };
  expect(knowing('postgres16').redactRecord(record)).toEqual({
    branch: record.branch,
    loop: { steering: ['use ***'], ending: { reason: '***' } },
  });
});

test('ten megabytes of near misses are searched in good time', () => {
  const started = performance.now();
  for (const unit of ['ghs_1_', '-----BEGIN ', 'a\n', 'https://a:', 'A1b'])
    knowing(VALUE).redact(unit.repeat(2_000_000 / unit.length));
  expect(performance.now() - started).toBeLessThan(20_000);
});
