import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { syncLesson } from '../../src/course/authoring/lesson.ts';
import { loadCourse } from '../../src/course/course.ts';
import { parseGradebook } from '../../src/grading/gradebook/gradebook.ts';
import { readSheet } from '../../src/grading/gradebook/sheet.ts';
import { openDownload } from '../../src/grading/intake/download.ts';
import { openSubmission } from '../../src/grading/intake/submission.ts';
import { folderSources } from '../../src/judge/answers/folder-sources.ts';
import { Examiner } from '../../src/judge/examiner.ts';
import { feedback } from '../../src/judge/feedback.ts';
import { decodeAs, decodeText, encodeAs } from '../../src/text/decode.ts';
import { folderWith } from '../support/cli.ts';
import { template } from '../support/learner.ts';

const bytes = (text) => Buffer.from(text, 'latin1');
const TEXT = 'a = “€5 café”\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${TEXT.replace('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ['Windows-1252', bytes('a = \x93\x805 caf\xe9\x94\r')],
])('reads %s', (_name, saved) => expect(decodeText(saved)).toBe(TEXT));

it('loses no byte of a file that it reads as Windows-1252, whatever it really is', () => {
  fc.assert(
    fc.property(fc.uint8Array({ size: 'medium' }), (saved) => {
      expect([...encodeAs('windows-1252', decodeAs('windows-1252', saved))]).toEqual([...saved]);
    }),
  );
});

it('leaves out the half character at the end of a UTF-16 gradebook', () => {
  const saved = Buffer.from('\ufeffID,Grade\r\n1,5', 'utf16le');
  const sheet = readSheet(Buffer.concat([saved, bytes('\n')]), ',');
  expect(sheet.rows.at(-1).map(({ text }) => text)).toEqual(['1', '5']);
  expect(sheet.filled(new Map())).toEqual(saved);
});

describe('text that is not Unicode', async () => {
  const course = await loadCourse(template);
  const examiner = new Examiner({ threads: 1 });
  afterAll(() => examiner.close());

  it.each([
    ['a wrong answer', "const s = '\xd7\xf7'; export const mayStep = () => true;", true],
    ['only the comments of one', '// \xd7\xf7\nexport const mayStep = () => true;', false],
    ['a right answer', "const s = '\xd7\xf7'; export const mayStep = (b, u) => u < b;", false],
  ])('in %s is mentioned if it may matter', async (_name, code, isMentioned) => {
    const exercise = course.exercises.find(({ id }) => id === 'may-step');
    const sources = await folderSources(folderWith({ [exercise.path]: bytes(code) }));
    const told = feedback(await examiner.examine(exercise, sources));
    expect(told.includes('may-step.ts is not Unicode')).toBe(isMentioned);
  });

  it('is named when a column of the gradebook is not found', () => {
    const open = (saved) => () => parseGradebook('a.csv', saved, { column: '作业' });
    const csv = 'Student,ID,\xd7\xf7\xd2\xb5 (1)\nAda,1,\n';
    expect(open(bytes(csv))).toThrow('a.csv is not Unicode');
    expect(open(Buffer.from(csv))).toThrow(/^(?!.*Unicode).*--column/s);
  });

  it("is named when it is in a download's names", async () => {
    const zip = Buffer.from(zipSync({ 'XX/may-step.ts': bytes(''), 'é/may-step.ts': bytes('') }));
    const legacy = bytes(zip.toString('latin1').replaceAll('XX/', '\xd5\xc5/'));
    const folder = folderWith({ 'legacy.zip': legacy, 'unicode.zip': zip });
    const warningsOf = async (name) => {
      const download = await openDownload(join(folder, name), course, join(folder, 'out'));
      download.close();
      return download.warnings;
    };
    expect(await warningsOf('legacy.zip')).toEqual([expect.stringContaining('not Unicode')]);
    expect(await warningsOf('unicode.zip')).toEqual([]);

    const item = { kind: 'file', name: 'own.zip', size: legacy.length, read: async () => legacy };
    const { problems } = await openSubmission([{ item, newness: 0 }]);
    expect(problems).toEqual([expect.stringContaining('not Unicode')]);
  });

  it('is kept, byte for byte, when a lesson is brought up to date', async () => {
    const lesson = (code) =>
      bytes(`\xd7\xf7\r\n\r\n<!-- code: a.ts -->\r\n\`\`\`ts\r\n${code}\r\n\`\`\`\r\n`);
    const file = join(folderWith({ 'lesson.md': lesson('old'), 'a.ts': 'fresh' }), 'lesson.md');
    expect(await syncLesson(file)).toBe('updated');
    expect(readFileSync(file)).toEqual(lesson('fresh'));
  });
});
