import type { CheckResult } from '../loop/test-tool.ts';
import type { Program } from '../sandbox/guest.ts';
import { openSandbox } from '../sandbox/sandbox.ts';
import { quickjsWasm } from '../sandbox/wasm.ts';
import { allFailOnHalt, type Check, runChecksOn } from './checks.ts';

export interface ChecksTask {
  readonly program: Program;
  readonly checks: readonly Check[];
}

export default async function runTask({ program, checks }: ChecksTask): Promise<CheckResult[]> {
  try {
    return await runChecksOn(await openSandbox(program, await quickjsWasm()), checks);
  } catch (error) {
    return allFailOnHalt(checks, error);
  }
}
