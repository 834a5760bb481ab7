import fc from 'fast-check';
import { type Judgement, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';
import type { Snapshot } from '../../../solutions/04-evidence/workspace-digest.ts';

/** No hash is the right one. So a case is two snapshots, and what matters is whether theirs agree. */
export interface Case {
  readonly differ: 'not at all' | 'in a file' | 'in the environment' | 'in the borders';
  readonly one: Snapshot;
  readonly other: Snapshot;
}

const snapshot = (files: [string, string][], testCommand = 'test', runtime = 'node'): Snapshot => ({
  files: files.map(([path, content]) => ({ path, content })),
  testCommand,
  runtime,
});

const reordered = (one: Snapshot): Case => ({
  differ: 'not at all',
  one,
  other: { ...one, files: one.files.toReversed() },
});

/** Every way to change one thing about a snapshot's last file, or its environment. */
function changes(one: Snapshot): Case[] {
  const { files, testCommand, runtime } = one;
  const { path = '', content = '' } = files.at(-1) ?? {};
  const rest = files.slice(0, -1);
  const otherFiles = [
    [...rest, { path, content: `${content} ` }],
    [...rest, { path: `old/${path}`, content }],
    [...rest, { path: path.toUpperCase(), content }],
    [...files, { path: 'new.ts', content: '' }],
    rest,
  ];
  const otherEnvironments = [{ testCommand: `${testCommand} --skip` }, { runtime: `${runtime}.1` }];
  return [
    ...otherFiles.map((files): Case => ({ differ: 'in a file', one, other: { ...one, files } })),
    ...otherEnvironments.map(
      (change): Case => ({ differ: 'in the environment', one, other: { ...one, ...change } }),
    ),
  ];
}

/** Pairs that become one text if parts are joined with `inner`, and files with `outer`. */
const SEPARATORS = ['', '\n', ':', '\0', '|', ',', ' ', '=', ';', '\t', '/', '-'];
const RARER_SEPARATORS = [
  '::',
  ': ',
  '||',
  '--',
  '\n\n',
  '\n---\n',
  '\0\0',
  '\x1e',
  '\x1f',
  '#',
  '=>',
];
const borders = (one: Snapshot, other: Snapshot): Case => ({
  differ: 'in the borders',
  one,
  other,
});
const blurredFiles = (inner: string, outer: string): Case =>
  borders(
    snapshot([
      ['a', 'x'],
      ['b', 'y'],
    ]),
    snapshot([['a', `x${outer}b${inner}y`]]),
  );
const blurredFields = (gap: string): Case[] => [
  borders(snapshot([['a', `b${gap}c`]]), snapshot([[`a${gap}b`, 'c']])),
  borders(snapshot([], 'a', `b${gap}c`), snapshot([], `a${gap}b`, 'c')),
];

const differing = (one: string, other: string): Case => ({
  differ: 'in a file',
  one: snapshot([['a.ts', one]]),
  other: snapshot([['a.ts', other]]),
});

const text = fc.string({ maxLength: 6 });
const path = fc.constantFrom('pricing.ts', 'checks.json', 'package-lock.json', 'src/a.ts', '.env');
const snapshots = fc
  .tuple(
    fc.uniqueArray(fc.tuple(path, text), { minLength: 1, selector: ([path]) => path }),
    text,
    text,
  )
  .map((parts) => snapshot(...parts));

const LAB = snapshot([
  ['pricing.ts', 'x'],
  ['checks.json', 'y'],
]);

function judge({ differ }: Case, [one, other]: unknown[]): Judgement {
  const odd = [one, other].filter(
    (hash) => typeof hash !== 'string' || !/^[0-9a-f]{64}$/.test(hash),
  );
  if (odd.length > 0) return { expected: '64 hexadecimal digits', actual: show(odd[0]) };
  if (differ === 'not at all')
    return one === other || { expected: 'the same hash', actual: 'two different hashes' };
  return one !== other || { expected: 'two different hashes', actual: 'the same hash' };
}

const where = (differ: Case['differ']) => ({
  when: (given: Case) => given.differ === differ,
  judge,
});

export default propertyCheck({
  kind: 'build',
  title: 'Hash everything that a test result rests on',
  exports: ['digest'],
  lends: { 'looplab/loop': ['hashContent'] },
  hints: [
    'Turn the whole snapshot into one text, and hash that. Equal snapshots must give equal texts, and no others may.',
    'Sort the files by path first, comparing with `<`. Then see what the lesson says about joining strings with a separator.',
    'Build [[path, content], ...] from the sorted files, and return hashContent(JSON.stringify([thatList, testCommand, runtime])).',
  ],
  cases: fc.oneof(
    snapshots.map(reordered),
    fc.tuple(snapshots, fc.nat(6)).map(([one, which]) => changes(one)[which] ?? reordered(one)),
  ),
  runs: 40,
  examples: [
    reordered(LAB),
    reordered(
      snapshot([
        ['a.ts', 'same'],
        ['A.ts', 'same'],
      ]),
    ),
    // One letter in two spellings. localeCompare calls them equal, and so leaves them unsorted.
    reordered(
      snapshot([
        ['\u00e9.ts', 'x'],
        ['e\u0301.ts', 'y'],
      ]),
    ),
    ...changes(LAB),
    ...changes(snapshot([['.env', 'x'.repeat(300)]])),
    {
      differ: 'in a file',
      one: LAB,
      other: snapshot([
        ['pricing.ts', 'y'],
        ['checks.json', 'x'],
      ]),
    },
    { differ: 'in the environment', one: snapshot([], 'a', 'b'), other: snapshot([], 'b', 'a') },
    ...SEPARATORS.flatMap(blurredFields),
    ...SEPARATORS.flatMap((inner) =>
      [...new Set([inner, '', '\n', ','])].map((outer) => blurredFiles(inner, outer)),
    ),
    ...RARER_SEPARATORS.flatMap(blurredFields),
    // Differences that a hash of tidied or shortened text would miss.
    differing('a\n', 'a\r\n'),
    differing('a', 'A'),
    differing('\u00e9', 'e\u0301'),
    differing(`${'x'.repeat(1_100)}a`, `${'x'.repeat(1_100)}b`),
  ],
  seen: z.array(z.unknown()),
  describe: ({ one, other }) => `digest(${show(one)})\ndigest(${show(other)})`,
  properties: [
    {
      id: 'stable',
      says: 'The same snapshot gives the same hash, in whatever order its files come.',
      points: 'gate',
      ...where('not at all'),
    },
    {
      id: 'every-file',
      says: 'Changing, renaming, adding or removing any file changes the hash.',
      points: 4,
      ...where('in a file'),
    },
    {
      id: 'environment',
      says: 'Changing the test command or the runtime changes the hash.',
      points: 3,
      ...where('in the environment'),
    },
    {
      id: 'borders',
      says: 'Moving text from one part of the snapshot into the next changes the hash.',
      points: 3,
      ...where('in the borders'),
    },
  ],
});
