import { describe, expect, test } from 'vitest';
import { Transcript } from '../../src/agents/output/transcript.ts';
import { readWords } from '../../src/loop/markers.ts';
import { isRunning } from '../../src/process/machine.ts';
import { supervise } from '../../src/process/supervise.ts';
import { PROMPT, prints, result, says, workbench } from '../agents/workbench.ts';
import { localProject } from '../rig/cli.ts';

const LARGE = { ...PROMPT, brief: 'It’s "large". '.repeat(22_000) };
const linux = process.platform === 'linux';
const custom = { backend: 'custom', command: 'agent' };
const gone = (pids) =>
  expect.poll(() => pids.trim().split(/\s+/).map(Number).filter(isRunning), { timeout: 30_000 }).toEqual([]);

/** Leaves one child in the process group and one in a session of its own, and writes their ids to `file`. */
const strays = (file) => `sleep 600 & a=$!
setsid sh -c 'echo $$ >${file}.away; exec sleep 600' &
until [ -s ${file}.away ]; do sleep 0.01; done; echo $$ $a $(cat ${file}.away) >${file}.new; mv ${file}.new ${file}`;

describe('a 300 KB prompt', () => {
  test('arrives whole on standard input', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('claude', `cat >../input\n${prints(result())}`);
    await bench.run({ backend: 'claude' }, { prompt: LARGE });
    expect(bench.read('input')).toBe(`${LARGE.brief}\n\n${LARGE.turn}\n`);
    expect(bench.read('exchange/hat.md')).toBe(LARGE.hat);
  });

  test('goes by file where an argument cannot hold it', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('agent', 'true');
    const { ending } = await bench.run({ ...custom, prompt_flag: '-p' }, { prompt: LARGE });
    expect(ending.kind).toBe('finished');
    expect(bench.args()).toEqual(['-p', `Read ${bench.folder}/exchange/prompt.md in full and do what it says.`]);
    expect(bench.read('exchange/prompt.md')).toContain(LARGE.brief);
  });

  test('of hat instructions goes with the rest, where the system prompt is an argument', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('codex', `cat >../input\n${prints({ type: 'turn.completed' })}`);
    const { ending } = await bench.run({ backend: 'codex' }, { prompt: { ...PROMPT, hat: LARGE.brief } });
    expect(ending.kind).toBe('finished');
    expect(bench.read('input')).toContain(LARGE.brief);
  });
});

test.runIf(linux)('children that keep the pipe open, in the group or out of it, are ended with the agent', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('claude', `${strays('../pids')}\n${prints(result())}`);
  expect((await bench.run({ backend: 'claude' })).ending.kind).toBe('finished');
  await gone(bench.read('pids'));
});

test.runIf(linux)('one program’s end leaves another’s children alone', async () => {
  const bench = workbench();
  const stop = new AbortController();
  bench.mayReplaceCheckout('first', 'until [ -e ../pids ]; do sleep 0.01; done');
  bench.mayReplaceCheckout('second', `${strays('../pids')}\nsleep 600`);
  const first = bench.run({ ...custom, command: 'first' });
  const second = bench.run({ ...custom, command: 'second' }, { signal: stop.signal });
  await first;
  expect(bench.read('pids').split(' ').map(Number).map(isRunning)).toEqual([true, true, true]);
  stop.abort();
  expect((await second).ending.kind).toBe('aborted');
  await gone(bench.read('pids'));
});

test.runIf(linux)('when Ralph is killed, the agent and its children go too', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('agent', `${strays(`${bench.folder}/pids`)}\nsleep 600`);
  const project = localProject({ config: { cli: { ...custom, command: `${bench.bin}/agent` } } });
  const { child } = project.start('run', 'feature', 'Greet people');
  await expect.poll(() => bench.read('pids'), { timeout: 60_000 }).toBeDefined();
  child.kill('SIGKILL');
  await gone(bench.read('pids'));
});

test('a first result, while subagents still work, is not the end', async () => {
  const bench = workbench();
  const first = prints(says('Waiting for them.'), result({ total_cost_usd: 1 }));
  bench.mayReplaceCheckout('claude', `${first}\nsleep 0.2\n${prints(says('Done.'), result({ total_cost_usd: 2 }))}`);
  expect(await bench.run({ backend: 'claude' })).toMatchObject({
    messages: ['Waiting for them.', 'Done.'],
    usage: { costUsd: 2 },
  });

  bench.mayReplaceCheckout('claude', `${first}\n${prints(says('Back to work.'))}`);
  expect((await bench.run({ backend: 'claude' })).ending.kind).toBe('crash');
});

test('an agent that says nothing is idle, and one that chatters on times out, even if it ignores SIGTERM', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('agent', 'sleep 600');
  expect((await bench.run({ ...custom, idle_timeout_secs: 0.1 })).ending).toEqual({
    kind: 'idle',
    message: 'agent printed nothing for 0.1 s, and was ended.',
  });
  bench.mayReplaceCheckout('agent', 'trap "" TERM; while :; do echo . >&2; sleep 0.1; done');
  expect((await bench.run({ ...custom, idle_timeout_secs: 3, timeout_secs: 3.5 })).ending.kind).toBe('timeout');
});

test('a time-out after good work keeps the work, and gates it', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('agent', 'echo hello >greeting.txt; sleep 600');
  const project = localProject({
    config: {
      cli: { ...custom, command: `${bench.bin}/agent`, timeout_secs: 2 },
      gates: [{ name: 'greets', command: `cat greeting.txt >${bench.folder}/gated || true` }],
      event_loop: { max_iterations: 1 },
    },
  });
  const { events, last } = await project.ralph('run', 'feature', 'Greet people', '--json');
  expect(events.find(({ event }) => event?.type === 'end').event.ending.kind).toBe('timeout');
  expect(bench.read('gated')).toBe('hello\n');
  expect(project.git('show', `${last.branch}:greeting.txt`)).toBe('hello');
});

test('a CLI that dies at start is reported with its exit code and the end of its errors, redacted before the cut', async () => {
  const bench = workbench();
  const secret = `sk-${'7'.repeat(60)}`;
  bench.mayReplaceCheckout('agent', `echo "${secret} ${'.'.repeat(1950)} rate limit" >&2; exit 3`);
  const { ending } = await bench.run(custom, { redact: (text) => text.replaceAll(secret, '***') });
  expect(ending).toEqual({
    kind: 'crash',
    message: expect.stringMatching(/^agent exited with code 3\.\n\*\*\* \.+ rate limit$/),
  });
});

test('a program that is not there is missing, with the way to install it', async () => {
  const { ending } = await workbench().run({ backend: 'codex', command: '/nowhere/codex' });
  expect(ending).toEqual({
    kind: 'missing',
    message: expect.stringContaining('"/nowhere/codex" could not be started'),
  });
});

test('an echo of the prompt is not the agent speaking', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('agent', 'cat; echo Nothing to do.');
  expect((await bench.run(custom)).messages.join().trim()).toBe('Nothing to do.');
});

test('lines are whole across chunks, and one past 4 MB is cut', async () => {
  const lines = [];
  const script = `printf 'a\\r\\n\\nb\\303'; sleep 0.05; printf '\\251\\n'; head -c 9000000 /dev/zero; printf '\\nend'`;
  await supervise({ file: '/bin/sh', args: ['-c', script], cwd: '/', env: {} }, { onLine: (line) => lines.push(line) });
  expect(lines.map((line) => (line.length > 10 ? line.length : line))).toEqual(['a', '', 'bé', 4 * 1024 * 1024, 'end']);
});

test('of a flood of output, the end is kept', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout(
    'agent',
    'yes "All work and no play." | head -c 12000000; echo; echo ">>> EVENT: build.done"',
  );
  const { messages, events } = await bench.run(custom);
  expect(events[0].text.length).toBeLessThanOrEqual(65_536);
  expect(messages.join().length).toBe(2 * 1024 * 1024);
  expect(messages.at(-1)).toMatch(/\n>>> EVENT: build.done\n$/);
});

test('a flood of events is shown only so far, and read to its end', async () => {
  const bench = workbench();
  const flood = `yes '${JSON.stringify(says('x'.repeat(50_000)))}' | head -n 200`;
  bench.mayReplaceCheckout('claude', `${flood}\n${prints(says('Done.'), result())}`);
  const { events, notices, messages } = await bench.run({ backend: 'claude' });
  expect(events.filter(({ type }) => type === 'text')).toHaveLength(160);
  expect(notices).toEqual([expect.stringContaining('read, but not shown')]);
  expect(messages.at(-1)).toBe('Done.');
});

test('of many long messages, the latest are kept whole', () => {
  const transcript = new Transcript({});
  const texts = [...'abcdéfg'].map((letter) => letter.repeat(600_000));
  for (const text of texts) transcript.add({ type: 'text', text });
  expect(transcript.messages.map((message) => texts.indexOf(message))).toEqual([5, 6]);
});

describe.runIf(linux)('in a pseudo-terminal', () => {
  const terminal = { ...custom, pty_mode: true };

  test('the agent has one, takes the prompt as an argument, and is read as usual', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout(
      'agent',
      `[ -t 0 ] && [ -t 1 ] && printf '\\033[1m>>> EVENT: a.b\\033[0m\\n'; echo '>>> EVENT: noise' >&2`,
    );
    const { messages, ending } = await bench.run(terminal, { prompt: { ...PROMPT, turn: "it's $(false) `x`" } });
    expect(ending.kind).toBe('finished');
    expect(readWords(messages).events).toEqual([{ topic: 'a.b', payload: '' }]);
    expect(bench.args().at(-1)).toContain("it's $(false) `x`");
  });

  test('a large prompt by standard input is neither cut nor echoed, and the exit code is the agent’s', async () => {
    const bench = workbench({ PATH: '/usr/bin:/bin' });
    bench.mayReplaceCheckout('agent', '[ -t 1 ] && cat >../input; echo broken >&2; exit 4');
    const cli = { ...terminal, command: `${bench.bin}/agent`, prompt_mode: 'stdin' };
    const { messages, ending } = await bench.run(cli, { prompt: LARGE });
    expect(bench.read('input')).toContain(LARGE.brief);
    expect(messages).toEqual([]);
    expect(ending.message).toMatch(/exited with code 4\.\nbroken$/);
  });

  test('nothing outlives an interruption', async () => {
    const bench = workbench();
    const stop = new AbortController();
    bench.mayReplaceCheckout('agent', `${strays('../pids')}\nsleep 600`);
    const running = bench.run(terminal, { signal: stop.signal });
    await expect.poll(() => bench.read('pids'), { timeout: 60_000 }).toBeDefined();
    stop.abort();
    await running;
    await gone(bench.read('pids'));
  });

  test('a program that is not there is missing', async () => {
    const { ending } = await workbench({ PATH: '/usr/bin:/bin' }).run({ ...terminal, command: 'no-such-agent' });
    expect(ending).toEqual({ kind: 'missing', message: expect.stringContaining('"no-such-agent"') });
  });
});
