import type { Program } from '../judge/sandbox/guest.ts';
import { openSandbox } from '../judge/sandbox/sandbox.ts';
import { quickjsWasm } from '../judge/sandbox/wasm.ts';
import type { CheckResult } from '../loop/test-tool.ts';
import { allFailOnHalt, type PricingCheck, runChecksOn } from './checks.ts';

export interface ChecksTask {
  readonly program: Program;
  readonly checks: readonly PricingCheck[];
}

export default async function runTask({ program, checks }: ChecksTask): Promise<CheckResult[]> {
  try {
    return await runChecksOn(await openSandbox(program, await quickjsWasm()), checks);
  } catch (error) {
    return allFailOnHalt(checks, error);
  }
}
