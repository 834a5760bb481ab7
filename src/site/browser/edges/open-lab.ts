// Stands in for lab/open-lab.ts. pricing.ts was compiled while the site was built, and its checks
// really run here, in the same sandbox.

import type { FileTree } from '../../../host/file-tree.ts';
import type { Program } from '../../../judge/sandbox/guest.ts';
import { openSandbox } from '../../../judge/sandbox/sandbox.ts';
import { checksIn, runChecksOn, sourcesIn } from '../../../lab/checks.ts';
import { memoryTree } from '../../../lab/memory-tree.ts';
import type { Lab, LabOptions } from '../../../lab/open-lab.ts';
import { CHECK_NAMES, SOURCE_FILE } from '../../../lab/task.ts';
import { setUpLab } from '../../../lab/tools.ts';
import type { Snapshot } from '../../../loop/snapshot.ts';
import type { CheckResult } from '../../../loop/test-tool.ts';
import { downloadJson } from '../root.ts';
import { quickjsWasm } from './wasm.ts';

export interface LabPrograms {
  readonly runtime: string;
  /** Each version of pricing.ts, and what it compiles to. */
  readonly programs: readonly (readonly [string, Program])[];
}

const [lab, wasm] = await Promise.all([
  downloadJson<LabPrograms>('assets/lab.json'),
  quickjsWasm(),
]);

export const RUNTIME: string = lab.runtime;

export async function runChecks(snapshot: Snapshot): Promise<CheckResult[]> {
  const program = new Map(lab.programs).get(await sourcesIn(snapshot).read(SOURCE_FILE));
  if (program === undefined) throw new Error(`this version of ${SOURCE_FILE} was not compiled`);
  return runChecksOn(await openSandbox(program, wasm), await checksIn(snapshot));
}

export async function openLab(options: LabOptions = {}): Promise<Lab & { workspace: FileTree }> {
  const { readLimit } = options;
  const workspace = memoryTree();
  const tools = await setUpLab(workspace, { runChecks, runtime: RUNTIME, readLimit });
  return { tools, workspace, requiredChecks: CHECK_NAMES, folder: undefined, async close() {} };
}
