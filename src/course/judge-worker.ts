import { importBundle } from '../native/import-bundle.ts';
import type { Sources } from '../sandbox/compile.ts';
import { Halt } from '../sandbox/guest.ts';
import type { Bundle } from '../sandbox/location.ts';
import type { Desk } from '../sandbox/machine.ts';
import { makeProgram } from '../sandbox/program.ts';
import { openSandbox } from '../sandbox/sandbox.ts';
import { quickjsWasm } from '../sandbox/wasm.ts';
import { type Check, lentBy } from './check.ts';
import type { AnswerFiles } from './gather.ts';
// Every check imports this. Here it loads as the thread starts, while the check is being compiled.
import './index.ts';
import { judge } from './judge.ts';
import { type ExerciseResult, halted } from './result.ts';

export interface JudgeTask {
  readonly id: string;
  readonly check: Bundle;
  readonly driverFile: string;
  readonly answer: AnswerFiles;
  readonly seed: number;
}

const checks = new Map<string, Check>();
const desk: Desk = {};

/**
 * Compiles here too: each thread has a compiler of its own, so a file that hangs or crashes one is
 * under the same time limit, and harms no other answer. A throw ends the thread.
 */
export default async function runTask(task: JudgeTask): Promise<ExerciseResult> {
  const { id, answer, driverFile, seed } = task;
  const check = checks.get(task.check.code) ?? ((await importBundle(task.check)).default as Check);
  checks.set(task.check.code, check);
  try {
    const setup = { driverFile, lent: lentBy(check) };
    const program = await makeProgram(answer[0]?.name ?? '', sourcesOf(answer), setup);
    return await judge(
      id,
      check,
      async () => openSandbox(program, await quickjsWasm(), desk),
      seed,
    );
  } catch (error) {
    if (error instanceof Halt) return halted(id, check, error);
    throw error;
  }
}

function sourcesOf(answer: AnswerFiles): Sources {
  return {
    paths: answer.map(({ name }) => name),
    async read(path) {
      const file = answer.find(({ name }) => name === path);
      if (file && 'text' in file) return file.text;
      throw new Error(file?.problem);
    },
  };
}
