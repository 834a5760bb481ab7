import { importBundle } from '../native/import-bundle.ts';
import type { Program } from '../sandbox/guest.ts';
import type { Bundle } from '../sandbox/location.ts';
import { openSandbox } from '../sandbox/sandbox.ts';
import { quickjsWasm } from '../sandbox/wasm.ts';
import type { Check } from './check.ts';
// Every check imports this. Here it loads as the thread starts, while the answer is being compiled.
import './index.ts';
import { judge } from './judge.ts';
import type { ExerciseResult } from './result.ts';

export interface JudgeTask {
  readonly id: string;
  readonly check: Bundle;
  readonly program: Program;
  readonly seed: number;
}

const checks = new Map<string, Check>();

export default async function runTask(task: JudgeTask): Promise<ExerciseResult> {
  const check = checks.get(task.check.code) ?? ((await importBundle(task.check)).default as Check);
  checks.set(task.check.code, check);
  return judge(
    task.id,
    check,
    async () => openSandbox(task.program, await quickjsWasm()),
    task.seed,
  );
}
