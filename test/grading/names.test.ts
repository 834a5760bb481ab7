import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCourse, pickExercises } from '../../src/course/course.ts';
import { canvasLabels, canvasReadings, moodleLabel } from '../../src/grading/intake/names.ts';
import { chooseAnswer, findAnswer } from '../../src/judge/answers/find-answer.ts';
import { PATH, RIGHT, STARTER } from './generated-class.ts';

const [allowlist] = pickExercises(await loadCourse(), ['allowlist']);
const word = fc
  .stringMatching(/^[a-zéß李][a-z0-9øü]{0,6}$/)
  .filter((one) => !['late', 'anon'].includes(one));
const canvasName = fc
  .tuple(word, fc.array(fc.oneof(word, fc.nat(99)), { maxLength: 2 }))
  .map((parts) => parts.flat().join('_'));
const file = fc.constantFrom(
  'a.ts',
  'my_work.zip',
  '01_first.zip',
  '2026_10_hw.zip',
  '20261234_hw.zip',
  'late_1_2_x.ts',
  'other_45678_3050000_b.ts',
  '45678_3050000_b.ts',
  'text.html',
  'a (1).ts.txt',
);

test("Canvas's names are read back, whatever digits the name and the file have", () => {
  const upload = fc.record({
    ...{ name: canvasName, file, mark: fc.constantFrom('', '_LATE', '_late') },
    id: fc.integer({ min: 10_000, max: 99_999 }).map(String),
    attachment: fc.integer({ min: 3_000_000, max: 3_100_000 }),
  });
  fc.assert(
    fc.property(upload, ({ mark, ...label }) => {
      const entry = `${label.name}${mark}_${label.id}_${label.attachment}_${label.file}`;
      const [, read] = canvasLabels(['other_45678_3050000_b.ts', entry]);
      expect(read).toEqual({ ...label, late: mark !== '' });
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['LATE_anon_Xy3k9_771_a.ts', { id: 'Xy3k9', late: true, attachment: 771, file: 'a.ts' }],
  ['anon_Xy3k9_link.html', { id: 'Xy3k9', late: false, file: 'link.html' }],
  ['leeann_LATE_1234_text.html', { id: '1234', name: 'leeann', late: true, attachment: 0 }],
  ['user_2_1234_56789_a.ts', { id: '1234', name: 'user_2' }],
])('%s is read with no other entry to go by', (entry, label) => {
  expect(canvasLabels([entry])).toMatchObject([label]);
});

test("Moodle's names are read back", () => {
  const name = fc.stringMatching(/^[A-Za-zé李][\w '.-]{0,20}$/);
  fc.assert(
    fc.property(
      name,
      fc.nat().map(String),
      fc.oneof(fc.constant(''), file),
      fc.boolean(),
      (name, id, file, hasBar) => {
        const entry = `${name}_${id}_assignsubmission_file${file || hasBar ? '_' : ''}${file}`;
        expect(moodleLabel(entry)).toEqual({ id, name, late: false, file, attachment: 0 });
      },
    ),
  );
});

test('no name makes a parser throw, or find an id that is not in it', () => {
  const piece = fc.oneof(
    fc.constantFrom('_', '_', 'LATE', 'anon', '12', 'assignsubmission_file'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const entry = pieces.join('');
      for (const label of [...canvasReadings(entry), moodleLabel(entry)].filter(Boolean))
        expect(entry).toContain(`_${label.id}_`);
    }),
  );
});

test('an answer is found under any spelling of its name, and among lookalikes', () => {
  const path = fc
    .tuple(
      fc.constantFrom(
        '',
        'hw/',
        'a.zip/x/exercises/01-first-loop/',
        'Solutions/exercises/01-first-loop/',
      ),
      fc.mixedCase(fc.constant('allowlist')),
      fc.constantFrom(
        '',
        ' (1)',
        '(12)',
        '-3',
        ' - Copy',
        ' copy 2',
        ' (1)-1',
        '-0a1b2c3d-0000-4000-8000-0123456789ab',
      ),
      fc.constantFrom('.ts', '.TS', '.ts.txt', '.ts.ts', '.ts-1.txt'),
    )
    .map((parts) => parts.join(''));
  const others = fc.subarray([
    'allowlist.test.ts',
    'my-allowlist.ts',
    'allowlist.json',
    'solutions/01-first-loop/allowlist.ts',
    'chapters/01-first-loop/checks/allowlist.ts',
  ]);
  fc.assert(
    fc.property(path, others, (path, others) => {
      expect(findAnswer(allowlist, others)).toBeUndefined();
      expect(findAnswer(allowlist, [...others, path])).toBe(path);
    }),
  );
});

test.each([
  ['its proper folder wins', { 'allowlist.ts': RIGHT, [PATH]: STARTER }, PATH, ['allowlist.ts']],
  [
    'work wins over the starter',
    { 'allowlist.ts': STARTER, 'allowlist (1).ts': RIGHT },
    'allowlist (1).ts',
    [],
  ],
  [
    'a tie is reported',
    { 'b/allowlist.ts': 'b', 'a/allowlist.ts': 'a' },
    'a/allowlist.ts',
    ['b/allowlist.ts'],
  ],
  [
    'equal copies are no tie',
    { 'b/allowlist.ts': RIGHT, 'a/allowlist.ts': RIGHT },
    'a/allowlist.ts',
    [],
  ],
  [
    'their own work may be called solutions',
    { 'solutions/allowlist.ts': RIGHT },
    'solutions/allowlist.ts',
    [],
  ],
  ['but not beside exercises', { 'solutions/allowlist.ts': RIGHT, [PATH]: STARTER }, PATH, []],
  [
    'a whole checkout is graded by its workspace',
    {
      [PATH]: STARTER,
      [`workspace/${PATH}`]: 'mine',
      'src/loop/allowlist.ts': 'ours',
      'chapters/01-x/checks/a.ts': '',
    },
    `workspace/${PATH}`,
    [],
  ],
])('%s', async (_, files, path, rivals) => {
  const handed = { paths: Object.keys(files), read: async (name) => files[name] };
  expect(await chooseAnswer(allowlist, handed)).toEqual({ path, rivals });
});
