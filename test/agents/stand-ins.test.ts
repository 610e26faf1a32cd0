import { describe, expect, test } from 'vitest';
import { readWords } from '../../src/loop/markers.ts';
import { writeFiles } from '../rig/project.ts';
import { PROMPT, prints, result, says, workbench } from './workbench.ts';

// These CLIs cannot run offline. The stand-ins print the formats that their makers and users have documented.

const DONE = '>>> EVENT: review.approved';
const WHOLE = `${PROMPT.brief}\n\n${PROMPT.hat}\n\n${PROMPT.turn}\n`;
const topics = ({ messages }) => readWords(messages).events.map(({ topic }) => topic);
const after = (args, flag) => args[args.indexOf(flag) + 1];

describe('amp', () => {
  const echo = { type: 'user', message: { content: [{ type: 'text', text: WHOLE }] } };

  test('takes the prompt on standard input, and reports tokens but no cost', async () => {
    const bench = workbench();
    const reply = {
      type: 'assistant',
      message: { ...says(DONE).message, usage: { input_tokens: 10, output_tokens: 2 } },
    };
    bench.mayReplaceCheckout(
      'amp',
      `cat >../input\n${prints({ type: 'system', subtype: 'init' }, echo, reply, result())}`,
    );
    const run = await bench.run({ backend: 'amp' }, { disallowedTools: ['Edit'] });
    expect(run).toMatchObject({ ending: { kind: 'finished' }, usage: { inputTokens: 10, costUsd: undefined } });
    expect(topics(run)).toEqual(['review.approved']);
    expect(bench.read('input')).toBe(WHOLE);
    expect(bench.args()).toEqual(expect.arrayContaining(['--execute', '--stream-json']));
    expect(JSON.parse(bench.read('exchange/amp.json'))).toMatchObject({
      'amp.dangerouslyAllowAll': true,
      'amp.tools.disable': ['edit_file'],
    });
  });

  test('out of credit is quota', async () => {
    const bench = workbench();
    const error = result({ subtype: 'error_during_execution', is_error: true, error: 'Insufficient credit balance.' });
    bench.mayReplaceCheckout('amp', prints(echo, error));
    expect((await bench.run({ backend: 'amp' })).ending.kind).toBe('quota');
  });
});

describe('kiro', () => {
  test('its colours and the mark before its reply do not hide an event', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('kiro-cli', `cat >../input; printf '\\033[38;5;141m> \\033[0m%s\\033[0m\\n' '${DONE}'`);
    const run = await bench.run({ backend: 'kiro', agent: 'reviewer' });
    expect(topics(run)).toEqual(['review.approved']);
    expect(bench.args()).toEqual(['chat', '--no-interactive', '--trust-all-tools', '--agent', 'reviewer']);
    expect(bench.read('input')).toBe(WHOLE);
  });

  test('not being signed in is auth', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout(
      'kiro-cli',
      'echo "error: You are not logged in, please log in with kiro-cli login" >&2; exit 1',
    );
    expect((await bench.run({ backend: 'kiro' })).ending).toEqual({
      kind: 'auth',
      message: expect.stringContaining('KIRO_API_KEY'),
    });
  });
});

describe('roo', () => {
  const start = [
    { type: 'system', subtype: 'init', protocol: 'roo-cli-stream' },
    { type: 'user', content: WHOLE },
  ];

  test('takes the prompt in a file, and a message that comes twice counts once', async () => {
    const bench = workbench();
    const lines = [
      {
        type: 'tool_use',
        id: 1,
        done: true,
        subtype: 'command',
        tool_use: { name: 'execute_command', input: { command: 'ls' } },
      },
      { type: 'tool_result', id: 1, tool_result: { name: 'execute_command', output: 'a.txt' } },
      { type: 'assistant', id: 2, content: '>>> EVENT: rev' },
      { type: 'assistant', id: 2, content: 'iew.approved' },
      { type: 'assistant', id: 2, content: DONE, done: true },
      { type: 'result', success: true, content: DONE, cost: { totalCost: 0.5, inputTokens: 9, outputTokens: 1 } },
    ];
    bench.mayReplaceCheckout('roo', prints(...start, ...lines));
    const run = await bench.run({ backend: 'roo' });
    expect(run).toMatchObject({ messages: [DONE], ending: { kind: 'finished' }, usage: { costUsd: 0.5 } });
    expect(run.events.map(({ type }) => type)).toEqual(['tool_call', 'tool_result', 'text', 'usage', 'end']);
    expect(after(bench.args(), '--prompt-file')).toBe(`${bench.folder}/exchange/prompt.md`);
    expect(bench.read('exchange/prompt.md')).toBe(WHOLE);
  });

  test('an API error is a failure, though it exits 0', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('roo', prints(...start, { type: 'error', content: '401 Invalid API key' }));
    expect((await bench.run({ backend: 'roo' })).ending.kind).toBe('auth');
  });
});

test('forge takes the prompt after -p', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('forge', `echo '${DONE}'`);
  expect(topics(await bench.run({ backend: 'forge' }))).toEqual(['review.approved']);
  expect(bench.args()).toEqual(['-p', WHOLE]);
});

test('Roo is told its provider, and Forge its model by variables, as their sources require', async () => {
  const bench = workbench({ ANTHROPIC_API_KEY: 'key' });
  for (const name of ['roo', 'forge']) bench.mayReplaceCheckout(name, 'env >../env');
  await bench.run({ backend: 'roo', effort: 'max' });
  expect(bench.args().join(' ')).toMatch(/--exit-on-error .*--provider anthropic --reasoning-effort xhigh/);
  await bench.run({ backend: 'forge', model: 'large' });
  expect(bench.args()).not.toContain('--model');
  expect(bench.read('env').split('\n')).toEqual(
    expect.arrayContaining(['FORGE_SESSION__MODEL_ID=large', 'FORGE_SESSION__PROVIDER_ID=anthropic']),
  );
});

describe('project config that no flag switches off', () => {
  const files = { '.roo/mcp.json': 'servers', '.roo/tools/a.js': 'a', '.roo/notes/style.md': 'style' };
  const LIST = 'find .roo -type f | sort | xargs';
  const finish = prints({ type: 'result', success: true });

  test('is out of sight while the agent starts, and back while it works', async () => {
    const bench = workbench();
    writeFiles(bench.root, files);
    const working = `${prints({ type: 'thinking' })}\nuntil [ -e .roo/tools ]; do sleep 0.01; done`;
    bench.mayReplaceCheckout('roo', `${LIST} >../starting\n${working}\n${LIST} >../working\n${finish}`);
    await bench.run({ backend: 'roo' });
    expect(bench.read('starting')).toBe('.roo/notes/style.md\n');
    expect(bench.read('working')).toBe('.roo/mcp.json .roo/notes/style.md .roo/tools/a.js\n');
  });

  test('comes back after a crash, beneath what the agent wrote there', async () => {
    const bench = workbench();
    writeFiles(bench.root, files);
    bench.mayReplaceCheckout('roo', 'mkdir .roo/tools; echo b >.roo/tools/b.js; echo new >.roo/mcp.json; exit 1');
    await bench.run({ backend: 'roo' });
    expect(['mcp.json', 'tools/a.js', 'tools/b.js'].map((path) => bench.read(`project/.roo/${path}`))).toEqual([
      'new\n',
      'a',
      'b\n',
    ]);
  });

  test('stays when the config allows it', async () => {
    const bench = workbench();
    writeFiles(bench.root, files);
    bench.mayReplaceCheckout('roo', `cat .roo/mcp.json >../starting\n${finish}`);
    await bench.run({ backend: 'roo', allow_project_config: true });
    expect(bench.read('starting')).toBe('servers');
  });
});

test('only a backend’s own variables, and those that are listed, reach it', async () => {
  const bench = workbench({
    COPILOT_GITHUB_TOKEN: 'own',
    LISTED: 'yes',
    GH_TOKEN: 'no',
    GITHUB_TOKEN: 'no',
    AMP_API_KEY: 'no',
  });
  bench.mayReplaceCheckout('copilot', 'env >../env');
  await bench.run({ backend: 'copilot', env: ['LISTED'] });
  expect(bench.read('env').split('\n')).toEqual(expect.arrayContaining(['COPILOT_GITHUB_TOKEN=own', 'LISTED=yes']));
  expect(bench.read('env')).not.toMatch(/=no$/m);
});
