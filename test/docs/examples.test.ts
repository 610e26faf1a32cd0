import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { editorSchemas } from '../../scripts/editor-schemas.ts';
import { createProgram } from '../../src/cli/program.ts';
import { loadPolicy, presetName, readConfig } from '../../src/config/policy.ts';
import { readPresetFolder } from '../../src/config/presets/files.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { ralphSteps, readWorkflows } from '../../src/config/workflows/parse.ts';
import { readPrd } from '../../src/local/prd/parse.ts';
import { parseCommand } from '../../src/story/commands/parse.ts';
import { parseDiagrams } from '../rig/mermaid.ts';
import { ROOT } from '../rig/project.ts';
import { faultsOf, nodesOf, PAGES } from './pages.ts';

const read = (path) => readFileSync(`${ROOT}/${path}`, 'utf8');
const sourceOf = (text, path = 'example.yml') => ({ path, bytes: Buffer.from(text) });
const blocks = (language) => nodesOf(({ type, lang }) => type === 'code' && lang === language);
const builtIn = await readPresetFolder(`${ROOT}/presets`);

/** Code spans, and the lines of shell blocks without their comments. */
const snippets = [
  ...nodesOf(({ type }) => type === 'inlineCode'),
  ...blocks('sh').flatMap((block) =>
    block.value.split('\n').map((line) => ({ ...block, value: line.replace(/ +# .*/, '') })),
  ),
];
const matching = (pattern) =>
  snippets.flatMap((snippet) => {
    const value = pattern.exec(snippet.value)?.[1];
    return value === undefined ? [] : { ...snippet, value };
  });

/** `wrong` shows that the check can fail, and `atLeast` that the examples were found. */
function expectValid(examples, check, { wrong, atLeast }) {
  for (const value of wrong) expect(() => check({ value }), value).toThrow();
  expect(examples.length).toBeGreaterThanOrEqual(atLeast);
  expect(faultsOf(examples, check)).toEqual([]);
}

function checkWorkflow(text) {
  const { workflows, unreadable } = readWorkflows([sourceOf(text)]);
  expect(unreadable).toEqual([]);
  const given = ralphSteps(workflows[0]).flatMap((step) => Object.keys(step.with));
  expect(Object.keys(parse(read('action.yml')).inputs)).toEqual(expect.arrayContaining(given));
}

function checkYaml({ value }) {
  const parsed = parse(value);
  if (Array.isArray(parsed)) return checkWorkflow(stringify({ on: 'push', jobs: { work: { steps: parsed } } }));
  const { jobs, _extends } = parsed;
  if (jobs) return checkWorkflow(value);
  const source = sourceOf(value);
  // Read with nothing to inherit, a config that extends another always has a warning.
  const { warnings } = _extends
    ? readConfig(source)
    : value.startsWith('description:')
      ? resolveSettings(loadPolicy(undefined, [source]), 'example')
      : resolveSettings(loadPolicy(source, builtIn), undefined);
  if (warnings.length > 0) throw new Error(warnings.map(({ message }) => message).join(' '));
}

test('configs, presets and workflows load with no warning', () => {
  const files = ['.github/ralph.yml', 'templates/workflow.yml', 'templates/workflow-app.yml'];
  expectValid([...blocks('yaml'), ...files.map((where) => ({ where, value: read(where) }))], checkYaml, {
    wrong: [
      'budget: { story_usd: much }',
      'colour: blue',
      '- { uses: a/ralph@v1, with: { moed: all } }',
      'description: x\nhats: { a: { gate: maybe } }',
      'on: push\njobs: { a: { steps: [{ uses: a/ralph@v1, with: { moed: all } }] } }',
    ],
    atLeast: 15,
  });
});

test('a config key that is named exists', () => {
  const { properties } = editorSchemas()['config.schema.json'];
  const sections = Object.keys(properties).filter((name) => properties[name].properties);
  const check = ({ value }) => {
    const [section, key] = value.split('.');
    if (!properties[section].properties[key]) throw new Error(`There is no key ${value}.`);
  };
  const named = matching(new RegExp(`^((?:${sections.join('|')})\\.\\w+)`));
  // These are events of `--json`.
  const keys = named.filter(({ value }) => !/^backlog\.(started|ended)$/.test(value));
  expectValid(keys, check, { wrong: ['backlog.max_paralel'], atLeast: 50 });
});

test('PRDs are read', () => {
  expectValid(blocks('json'), ({ value }) => readPrd(sourceOf(value, 'prd.json')), {
    wrong: ['{ "userStories": [] }'],
    atLeast: 1,
  });
});

test('a comment is read as the command that it names', () => {
  const presets = builtIn.map(({ path }) => presetName(path));
  const check = ({ value }) => {
    const { kind, preset } = parseCommand(value.replace(/[<[].*?[>\]]/g, 'greet people'), presets);
    const named = /^[/!](?:ralph )?(\w[\w-]*)/.exec(value)[1];
    // These show what is no command.
    if (/\?$|^\/ralph merge \w/.test(value)) return expect(kind).toBe('run');
    const unnamed = value.includes(' ') ? 'run' : 'help';
    expect(preset ?? kind).toBe(named === 'ralph' ? unnamed : named);
  };
  expectValid(matching(/^([/!](?:ralph|plan)(?: .*)?)$/), check, { wrong: ['/ralph halt now'], atLeast: 50 });
});

function checkCommandLine({ value }) {
  const program = createProgram('1.0.0');
  const disarm = (command) => {
    command.configureOutput({ writeErr() {} }).commands.forEach(disarm);
    if (command.parent) command.action(() => {});
  };
  disarm(program);
  const words = value
    .replace(/ +(&|< \S+|<<\S+)( .*)?$/, '')
    .match(/"[^"]*"|<.*?>|\S+/g)
    .map((word) => word.replace(/^<.*>$/, '1'));
  try {
    program.parse(words, { from: 'user' });
  } catch (error) {
    // Prose names a command or an option without what must follow it.
    if (!/^commander\.(missingArgument|optionMissingArgument)$/.test(error.code)) throw error;
  }
}

test('command lines are accepted by the command line', () => {
  const lines = matching(/(?:^|\| |=\S+ )(?:ralph|node dist\/cli\.js) (.+)/);
  // The agent has a `ralph` of its own.
  const people = lines.filter(({ value }) => !/^(emit|wave|tools)\b/.test(value));
  expectValid(people, checkCommandLine, {
    wrong: ['launch', 'run --fast', 'run --max-cost nothing', 'loops extra', 'doctor --local --repo a/b'],
    atLeast: 50,
  });
});

test('npm scripts exist', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = snippets.flatMap((snippet) =>
    [...snippet.value.matchAll(/npm run (?:-s )?([\w:]+)/g)].map(([, value]) => ({ ...snippet, value })),
  );
  expectValid(named, ({ value }) => expect(scripts).toHaveProperty([value]), { wrong: ['absent'], atLeast: 10 });
});

test('diagrams are parsed by Mermaid', async () => {
  await expect(parseDiagrams('```mermaid\nflowchart LR\n  a -->\n```')).rejects.toThrow();
  for (const { path, text } of PAGES) await expect(parseDiagrams(text), path).resolves.toBeTypeOf('number');
});
