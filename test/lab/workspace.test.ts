import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { toolbox } from 'looplab/loop';
import { describe, expect, it } from 'vitest';
import { diskTree } from '../../src/host/disk-tree.ts';
import { memoryTree } from '../../src/lab/memory-tree.ts';
import { fileTools, LARGEST_WRITE_BYTES } from '../../src/lab/tools.ts';
import { folderWith } from '../support/cli.ts';

const toolsOn = (workspace) => toolbox(fileTools(workspace, 5), {});
const listing = async (workspace) =>
  Object.fromEntries([...(await workspace.files())].map(([path, bytes]) => [path, [...bytes]]));

const part = fc.constantFrom(
  'a',
  'a',
  'b',
  'b',
  'A',
  'é',
  'e\u0301',
  '.',
  '..',
  '',
  'nul',
  'a.',
  'C:',
  '__proto__',
);
const path = fc
  .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom('/', '/', '\\'))
  .map(([parts, separator]) => parts.join(separator));
const content = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.constantFrom('', 'a\r\nb', '\ud800'),
);

/** The memory workspace is the model, and the disk has to do whatever it does. */
const command = (name, args) => ({
  check: () => true,
  async run(model, real) {
    expect(await toolsOn(real).execute(name, args)).toEqual(
      await toolsOn(model).execute(name, args),
    );
    expect(await listing(real)).toEqual(await listing(model));
  },
  toString: () => `${name} ${JSON.stringify(args)}`,
});

const sameAsDisk = (makeModel) =>
  fc.asyncProperty(
    fc.commands(
      [
        path.map((path) => command('read_file', { path })),
        fc.record({ path, content }).map((args) => command('replace_file', args)),
      ],
      { maxCommands: 20, size: 'max' },
    ),
    (commands) =>
      fc.asyncModelRun(() => ({ model: makeModel(), real: diskTree(folderWith()) }), commands),
  );

it('behaves the same in memory as on disk', async () => {
  await fc.assert(sameAsDisk(memoryTree));
});

it('would notice a workspace that does not know its folders', async () => {
  const flat = () => {
    const inner = memoryTree();
    const list = async (folder) =>
      new Map([...(await inner.list(folder))].filter(([, kind]) => kind === 'file'));
    return { ...inner, list };
  };
  expect((await fc.check(sameAsDisk(flat), { numRuns: 1_000, endOnFailure: true })).failed).toBe(
    true,
  );
});

describe('the file tools', () => {
  function setUp() {
    const parent = folderWith({
      'secret.txt': 'secret',
      'lab/src/a.ts': 'a',
      'lab-other/b.ts': 'b',
    });
    const root = join(parent, 'lab');
    const link = (name, target) => symlinkSync(join(parent, target), join(root, name), 'junction');
    link('up', '.');
    link('beside', 'lab-other');
    link('dangling', 'nowhere');
    link('inside', 'lab/src');
    return { parent, tools: toolsOn(diskTree(root)), workspace: diskTree(root) };
  }

  it.each([
    '../secret.txt',
    '..\\secret.txt',
    'src/../../secret.txt',
    '/secret.txt',
    'C:\\secret.txt',
    '\\\\server\\share',
    'up/secret.txt',
    'up/new.txt',
    'beside/b.ts',
    'dangling',
    'dangling/new.txt',
  ])('deny %s', async (path) => {
    const { parent, tools } = setUp();
    const denial = { status: 'denied', code: 'outside_workspace' };
    expect(await tools.execute('read_file', { path })).toMatchObject(denial);
    expect(await tools.execute('replace_file', { path, content: 'x' })).toMatchObject(denial);
    expect(readdirSync(parent).sort()).toEqual(['lab', 'lab-other', 'secret.txt']);
    expect(readFileSync(join(parent, 'secret.txt'), 'utf8')).toBe('secret');
  });

  it('follow a link that stays inside, and snapshot nothing through a link', async () => {
    const { tools, workspace } = setUp();
    expect(await tools.execute('read_file', { path: 'inside/a.ts' })).toMatchObject({
      content: 'a',
    });
    expect(Object.keys(await listing(workspace)).sort()).toEqual([
      'beside',
      'dangling',
      'inside',
      'src/a.ts',
      'up',
    ]);
  });

  it.each(['', 'src', 'src/a.ts/b', 'SRC/a.ts', 'a\0b', 'con.txt', 'x'.repeat(300)])(
    'call %j a mistake',
    async (path) => {
      expect(await setUp().tools.execute('read_file', { path })).toMatchObject({
        status: 'error',
        code: 'bad_path',
      });
    },
  );

  it('allow two dots inside a name, and count the size limit in bytes', async () => {
    const write = (content) =>
      toolsOn(memoryTree()).execute('replace_file', { path: '..a..b', content });
    expect(await write('x'.repeat(LARGEST_WRITE_BYTES))).toMatchObject({ status: 'ok' });
    expect(await write('é'.repeat(LARGEST_WRITE_BYTES / 2 + 1))).toMatchObject({
      status: 'denied',
      code: 'too_large',
    });
  });
});
