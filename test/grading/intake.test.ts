import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCourse, pickExercises } from '../../src/course/course.ts';
import { unpack } from '../../src/grading/grade-student.ts';
import { openDownload } from '../../src/grading/intake/download.ts';
import { folderWith } from '../support/cli.ts';
import { PATH } from './generated-class.ts';
import { under, zipOf } from './zips.ts';

const course = await loadCourse();
const [exercise] = pickExercises(course, ['allowlist']);

/** By id: the text of each file of the student's answer, or why it cannot be read, and the notes. */
async function read(path) {
  const download = await openDownload(path, course, 'out');
  const found = {};
  for (const student of download.students) {
    const { answers, notes } = await unpack(student, [{ exercise }]);
    found[student.id] = [
      ...(answers[0]?.answer ?? []).map((file) => file.text ?? file.problem),
      ...notes,
    ].join(' | ');
  }
  download.close();
  return found;
}
const readZip = (files) => read(join(folderWith({ 'hw.zip': zipOf(files) }), 'hw.zip'));

const CLASSES = {
  canvas: {
    'ann_11_501_allowlist.ts': 'A',
    'bob_late_12_502_w.zip': zipOf({ [PATH]: 'B' }),
    'cy_13_text.html': '',
  },
  moodle: {
    'Ann Lee_11_assignsubmission_file_/allowlist.ts': 'A',
    'Bob Ødegård_12_assignsubmission_file_w.zip': zipOf({ [PATH]: 'B' }),
    'Cy_13_assignsubmission_onlinetext/onlinetext.html': '',
  },
  plain: {
    [`11/${PATH}`]: 'A',
    '12.ZIP': zipOf({ [PATH]: 'B' }),
    '13/.git/HEAD': '',
    '__MACOSX/11/._a': '',
  },
};

test.each(Object.keys(CLASSES))(
  'a %s class is the same as a folder, a zip, or inside either',
  async (layout) => {
    const files = CLASSES[layout];
    const expected = { 11: 'A', 12: 'B', 13: 'No code was handed in.' };
    for (const packed of [files, under('week 3/', files), { 'inner.zip': zipOf(files) }]) {
      expect(await read(folderWith(packed))).toEqual(expected);
      expect(await readZip(packed)).toEqual(expected);
    }
  },
);

test('a class of one is not mistaken for a wrapper, nor dated zips for Canvas', async () => {
  expect(await read(folderWith({ [`ann/hw/${PATH}`]: 'A', 'ann/docs/a.md': '' }))).toEqual({
    ann: 'A',
  });
  expect(await readZip({ [`ann/${PATH}`]: 'A', 'ann/docs/a.md': '' })).toEqual({ ann: 'A' });
  expect(await readZip({ [`hw/ann/${PATH}`]: 'A' })).toEqual({ ann: 'A' });
  const work = zipOf({ [PATH]: 'A' });
  expect(await readZip({ 'ann_2026_10_hw.zip': work, 'bob_2026_10_hw.zip': work })).toEqual({
    ann_2026_10_hw: 'A',
    bob_2026_10_hw: 'A',
  });
});

test("one student's odd file name does not change the layout", async () => {
  const odd = { 'di_14_503_Di_9_assignsubmission_file_w.zip': zipOf({ [PATH]: 'D' }) };
  expect(await readZip({ ...CLASSES.canvas, ...odd })).toMatchObject({ 11: 'A', 12: 'B', 14: 'D' });
});

test("Canvas's newest upload counts, for an answer and for its helper", async () => {
  expect(
    await readZip({
      'ann_11_999_allowlist.ts': 'old',
      'ann_11_1001_allowlist-1.ts': "import './help'",
      'ann_11_998_help.ts': 'old',
      'ann_11_1002_help-1.ts': 'new',
      'bob_12_1004_w-1.zip': zipOf({ 'allowlist.ts': 'new' }),
      'bob_12_1003_w.zip': zipOf({ [PATH]: 'old' }),
    }),
  ).toEqual({ 11: "import './help' | new", 12: 'new' });
});

test('what is wrong with one entry of a zip touches one student, with the reason', async () => {
  const flipped = zipOf({ 'allowlist.ts': 'A' });
  flipped[flipped.lastIndexOf('PK\x01\x02') + 16] ^= 1;
  expect(
    await readZip([
      ['ann/allowlist.ts', 'A'],
      ['climbs/../ann/allowlist.ts', 'not hers'],
      ['/etc/allowlist.ts', ''],
      ['crowd.zip', zipOf(Array.from({ length: 5_001 }, (_, at) => [`${at}.ts`, '']))],
      [`deep/${'a/'.repeat(200)}allowlist.ts`, ''],
      ['flipped.zip', flipped],
      ['forest.zip', zipOf(Array.from({ length: 2_000 }, (_, at) => [`${at}/`.repeat(55), '']))],
      ['huge.zip', { size: 2.1e8 }],
      ['liar/allowlist.ts', { content: 'x'.repeat(2e5), size: 10 }],
      ['padded/allowlist.ts', { content: 'x'.repeat(2e6), size: 10 }],
      ['link/allowlist.ts', { content: '../ann/allowlist.ts', mode: 0o120777 }],
      ['locked/allowlist.ts', { flags: 1 }],
      ['peeks/allowlist.ts', "import '../ann/allowlist.ts'"],
      ['rar.rar', ''],
      ['twice/allowlist.ts', 'one'],
      ['twice/allowlist.ts', 'two'],
    ]),
  ).toEqual({
    ann: 'A',
    climbs: expect.stringContaining('../ann/allowlist.ts leads outside'),
    crowd: expect.stringContaining('over the limit of 5,000 files'),
    deep: expect.stringContaining('30 folders deep'),
    flipped: expect.stringContaining('wrong checksum'),
    forest: expect.stringContaining('more entries than the limit'),
    huge: expect.stringContaining('over the limit of 200 MB'),
    liar: expect.stringContaining('larger than it claims'),
    link: expect.stringContaining('is a link'),
    locked: expect.stringContaining('password'),
    padded: expect.stringContaining('wrong size'),
    peeks: "import '../ann/allowlist.ts'",
    rar: expect.stringContaining('only zips can'),
    twice: expect.stringMatching(/^one \| allowlist.ts was graded, and not allowlist \(\d+\).ts/),
  });
});

// Windows lets only administrators make links.
test.skipIf(process.platform === 'win32')(
  'a link counts only inside its own submission',
  async () => {
    const folder = folderWith({ 'ann/mine.ts': 'A' });
    for (const name of ['bob', 'cy']) mkdirSync(join(folder, name));
    symlinkSync('mine.ts', join(folder, 'ann/allowlist.ts'));
    symlinkSync('../ann/mine.ts', join(folder, 'bob/allowlist.ts'));
    symlinkSync('../ann', join(folder, 'cy/exercises'));
    symlinkSync('ann', join(folder, 'dee'));
    const refused = expect.stringMatching(/^\S+ is a link/);
    expect(await read(folder)).toEqual({ ann: 'A', bob: refused, cy: refused, dee: refused });
  },
);

test("one student's zip is a class of one, unless it may hold other students too", async () => {
  expect(await readZip({ [PATH]: 'A', 'notes.txt': '' })).toEqual({ hw: 'A' });
  await expect(readZip({ [PATH]: '', [`ann/${PATH}`]: 'A' })).rejects.toThrow('one workspace');
});

test.each([
  [{ [PATH]: '' }, '', /one workspace, not a class/],
  [{ 'a.txt': '' }, '', /holds no students/],
  [{ 'a.zip': 'PK' }, 'a.zip', /a\.zip is damaged.*Download it again/],
])('%j is no class', async (files, name, message) => {
  await expect(read(join(folderWith(files), name))).rejects.toThrow(message);
});
