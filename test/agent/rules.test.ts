import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openFolder } from '../../src/agent/folder.ts';
import { MOST_BYTES, MOST_ENTRIES } from '../../src/agent/scan.ts';
import { folderWith, writeFiles } from '../support/cli.ts';

const open = (workspace, options) =>
  openFolder({
    workspace,
    testCommand: 'true',
    protect: [],
    allow: [],
    ignore: [],
    ours: [],
    ...options,
  });
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const seen = async (folder) =>
  [...(await folder.scan()).files.keys()].filter((path) => !path.endsWith('.gitignore'));

describe('the snapshot', () => {
  it('honours nested .gitignore files, with no repository', async () => {
    const root = folderWith({
      '.gitignore': '*.log\n/dist/\nbuild/\n!dist/keep.js\n',
      'a/.gitignore': '!keep.log\n/own.txt\n!build/\n',
      ...empty('x.log', 'own.txt', 'dist/keep.js', 'build/x.js', 'node_modules/p/x.js'),
      ...empty(
        'a/x.log',
        'a/keep.log',
        'a/own.txt',
        'a/b/own.txt',
        'a/dist/x.js',
        'a/build/x.js',
        'a/build/x.log',
      ),
    });
    expect(await seen(await open(root))).toEqual([
      'a/b/own.txt',
      'a/build/x.js',
      'a/dist/x.js',
      'a/keep.log',
      'own.txt',
    ]);
  });

  it.each([
    ['a byte order mark and CRLF', Buffer.from('\ufeffout\r\n*.log\r\n')],
    ['UTF-16', Buffer.from('\ufeffout\r\n*.log\r\n', 'utf16le')],
  ])('reads a .gitignore with %s', async (_, rules) => {
    const root = folderWith({ '.gitignore': rules, ...empty('out/a', 'a.log', 'a.js') });
    expect(await seen(await open(root))).toEqual(['a.js']);
  });

  it('honours the repository that the folder is in, unless that ignores all of it', async () => {
    const top = folderWith({
      '.gitignore': '/app/out\n/scratch\n*.log',
      '.git/info/exclude': 'mine.txt',
      ...empty('app/out/a', 'app/mine.txt', 'app/a.js', 'scratch/a.log'),
    });
    expect(await seen(await open(join(top, 'app')))).toEqual(['a.js']);
    expect(await seen(await open(join(top, 'scratch')))).toEqual(['a.log']);
  });

  it('keeps to the rules that it first read, and takes on those of a new folder', async () => {
    const root = folderWith(empty('a.js', 'src/b.js'));
    const folder = await open(root);
    writeFiles(root, {
      '.gitignore': '*',
      'src/.gitignore': '*',
      'cache/.gitignore': '*',
      'cache/c': '',
    });
    expect(await seen(folder)).toEqual(['a.js', 'src/b.js']);
  });

  it("leaves out --ignore, and looplab's own files", async () => {
    const root = folderWith(empty('a.js', 'out/a', 'trace[1].json'));
    const folder = await open(root, { ignore: ['.\\out'], ours: [join(root, 'trace[1].json')] });
    expect(await seen(folder)).toEqual(['a.js']);
  });

  it('refuses a folder with too many bytes, before it reads any', async () => {
    const root = folderWith(empty('a.js', 'video.bin'));
    truncateSync(join(root, 'video.bin'), MOST_BYTES + 1);
    await expect(open(root)).rejects.toThrow(
      new RegExp(`${MOST_BYTES / 2 ** 20} MiB.*largest.*video.bin.*--ignore`),
    );
  });

  it('refuses a folder with too many files', async () => {
    const root = folderWith();
    for (let n = 0; n <= MOST_ENTRIES; n++) writeFileSync(join(root, `${n}`), '');
    await expect(open(root)).rejects.toThrow(`${MOST_ENTRIES.toLocaleString('en')} files`);
  });
});

describe('protection', () => {
  it('covers tests and configuration, in any letter case, whether or not they exist', async () => {
    const { isProtected } = await open(folderWith());
    const guarded = `test/a.js TESTS/a.py src/__tests__/a.js src/A.Test.ts a.spec.js test.js test_a.py testcalc.py a_test.go
      package.json src/Package.JSON .npmrc a/.gitignore vitest.config.ts jest.config.cjs .mocharc.yml
      a/conftest.py pyproject.toml tsconfig.json .github/workflows/ci.yml Makefile npm.cmd`;
    expect(guarded.split(/\s+/).filter((path) => !isProtected(path))).toEqual([]);
    const free = ['src/latest.js', 'contest.py', 'src/config.js', 'inspect.ts', 'README.md'];
    expect(free.filter(isProtected)).toEqual([]);
  });

  it.each([
    ['node check.js', 'check.js'],
    ['node check', 'check.js'],
    ['node ./src/check.js', 'src/check.js'],
    ['node src\\check.js', 'src/check.js'],
    ['node "my check.js"', 'my check.js'],
    ['node ROOT/check.js', 'check.js'],
    ['node --require=./boot.js --test', 'boot.js'],
    ['node --test checks/', 'checks/new.js'],
    ['node --test "src/**/*.check.js"', 'src/a/b.check.js'],
    ['cd src && node check.js', 'src/check.js'],
    ['sh -c "node check.js"', 'check.js'],
    ['python -m pytest', 'pytest.py'],
    ['python -m pytest', 'pytest/__main__.py'],
    ['pytest checks.py::one --cov=src/sum.js', 'checks.py'],
    ['python -m unittest checks', 'checks.py'],
    ['python -m unittest -v unit.check_calc.Sums.test_one', 'unit/check_calc.py'],
    ['PYTHONPATH=src/sum.js node -c sum.js && python checks.py', 'checks.py'],
    ['python -m unittest discover -p "check_*.py"', 'deep/down/check_sum.py'],
    ['python -m unittest discover --pattern=check_*.py', 'deep/down/check_sum.py'],
    ['cc sum.c main.c && ./a.out', 'main.c'],
    ['cc sum.c test_sum.c check.c', 'check.c'],
    ['npm test', 'verify.js'],
    ['npm test', 'prepare.js'],
    ['eslint . src src/ "src/**/*.js" "**/*.js" && node --check src/sum.js && ./run.sh', 'run.sh'],
  ])('covers what `%s` names: %s', async (command, path) => {
    const scripts = {
      pretest: 'node prepare.js',
      test: 'npm run all',
      all: 'node verify.js; npm test',
    };
    const root = folderWith({ 'package.json': JSON.stringify({ scripts }) });
    const { isProtected } = await open(root, {
      testCommand: command.replace('ROOT/check.js', `"${join(root, 'check.js')}"`),
    });
    expect([path, 'src/sum.js', 'sum.js'].map(isProtected)).toEqual([true, false, false]);
  });

  it.each(['npm test --prefix sub', 'npm test --workspaces', 'npm test -w named', 'pnpm -r test'])(
    "covers what another package's script names, after `%s`",
    async (testCommand) => {
      const manifest = { name: 'named', scripts: { test: 'node check.js', start: 'node main.js' } };
      const root = folderWith({ 'sub/package.json': JSON.stringify(manifest) });
      const { isProtected } = await open(root, { testCommand });
      expect(['sub/check.js', 'sub/main.js'].map(isProtected)).toEqual([true, false]);
    },
  );

  it.each([
    ['node --test server', 'server/app.js', false],
    ['python -m unittest discover -s server/ -t .', 'server/app.js', false],
    ['mocha server', 'server/app.js', true],
    ['node --test checks', 'checks/helper.js', true],
    ['node --test other', 'other/all.js', true],
  ])('with tests beside the code, `%s` protects %s: %s', async (testCommand, path, expected) => {
    const root = folderWith(empty('server/app.test.js', 'checks/a.test.js', path));
    const { isProtected } = await open(root, { testCommand });
    expect([path, 'server/app.test.js'].map(isProtected)).toEqual([expected, true]);
  });

  it.each([
    ['npm test -w packages/calc', 'packages/calc/index.js'],
    ['npm test --workspace=packages/calc', 'packages/calc/index.js'],
    ['pnpm --filter ./packages/calc test', 'packages/calc/index.js'],
    ['cargo test -p calc', 'calc/src/lib.rs'],
    ['go test ./calc', 'calc/calc.go'],
    ['python -m unittest -k calc', 'calc.py'],
    ['node --test src/checkout', 'src/checkout/cart.js'],
    ['node --test src/community', 'src/community/posts.js'],
    ['cc sum.c test_sum.c && ./a.out', 'sum.c'],
  ])('leaves the code free after `%s`, and not its tests', async (testCommand, path) => {
    const test = path.replace(/\.\w+$/, '_test$&');
    const { isProtected } = await open(folderWith(empty(path, test)), { testCommand });
    expect([path, test].map(isProtected)).toEqual([false, true]);
  });

  it.each(['make test', 'make -s -C . test', 'npm test'])(
    'covers what the recipes run by `%s` name, but not those that build',
    async (testCommand) => {
      const root = folderWith({
        'package.json': JSON.stringify({ scripts: { test: 'make test' } }),
        Makefile: [
          'CC := cc',
          'test: build smoke-checks\n\t@node first.js\n\t-./second.sh',
          'smoke-checks:\n\tpython third.py',
          'build:\n\tcc sum.c',
        ]
          .join('\n')
          .replaceAll('\n', '\r\n'),
      });
      const { isProtected } = await open(root, { testCommand });
      const paths = ['first.js', 'second.sh', 'third.py', 'test', 'rules.mk', 'sum.c'];
      expect(paths.filter((path) => !isProtected(path))).toEqual(['sum.c']);
    },
  );

  it('cannot cover an ignored file, and says so', async () => {
    const root = folderWith({ '.gitignore': 'check.js', 'check.js': '' });
    const { notices } = await open(root, { testCommand: 'node check.js' });
    expect(notices).toEqual([expect.stringMatching(/use check\.js, which is ignored/)]);
  });

  it('covers what a protected link points at', async () => {
    const root = folderWith(empty('shared/cases.js'));
    mkdirSync(join(root, 'test'));
    symlinkSync(join(root, 'shared'), join(root, 'test', 'shared'), 'junction');
    const { isProtected, notices } = await open(root);
    expect(isProtected('shared/cases.js')).toBe(true);
    expect(notices).toEqual([expect.stringContaining('shared/cases.js')]);
  });

  it('grows with --protect, and shrinks with --allow, which gives way to it', async () => {
    const root = folderWith(empty('data/a.csv', 'src/a.js'));
    const { isProtected, notices } = await open(root, {
      protect: ['*.CSV', join(root, 'src', 'a.js'), 'tset'],
      allow: ['test/helper.js', 'data'],
    });
    const paths = ['data/a.csv', 'src/a.js', 'test/a.js', 'test/helper.js'];
    expect(paths.map(isProtected)).toEqual([true, true, true, false]);
    expect(notices).toEqual([expect.stringContaining('--protect tset matches no file')]);
  });
});
