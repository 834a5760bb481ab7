import { expect, it } from 'vitest';
import { knownAnswers } from '../../src/course/authoring/answers.ts';
import { root } from '../support/cli.ts';
import { bothVerdicts, learner } from '../support/learner.ts';

it("a workspace's vitest and the sandbox agree on every known answer", async () => {
  const { dir, course, write } = await learner(root);
  const answers = await Promise.all(course.exercises.map(knownAnswers));
  for (let round = 0; answers.some((known) => round < known.length); round++) {
    for (const [index, { id }] of course.exercises.entries()) {
      write(id, (answers[index][round] ?? answers[index][0]).source);
    }
    const { native, sandbox } = await bothVerdicts(dir);
    expect.soft(native, `known answer number ${round}`).toEqual(sandbox);
  }
});
