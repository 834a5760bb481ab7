import { afterAll, expect, it } from 'vitest';
import { auditExercise } from '../../src/course/authoring/audit.ts';
import { loadCourse } from '../../src/course/course.ts';
import { Examiner } from '../../src/judge/examiner.ts';

const { exercises } = await loadCourse();
const examiner = new Examiner({ wallMs: 120_000 });
afterAll(() => examiner.close());

it.each(exercises)(
  'under 2 seeds, $id passes its right answers, and no other',
  async (exercise) => {
    expect(await auditExercise(exercise, examiner, 2)).toEqual([]);
  },
);
