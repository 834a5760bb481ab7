import { standardTools } from './allowlist.ts';
import { hashSnapshot, type Snapshot } from './snapshot.ts';
import { defineTool, type Tool } from './toolbox.ts';
import { type CallContext, toolError } from './tools.ts';

export interface CheckResult {
  readonly name: string;
  readonly passed: boolean;
  /** Why it failed. */
  readonly message?: string;
}

export interface TestToolOptions {
  snapshot(): Promise<Snapshot>;
  /** Runs the checks, and lists those that really ran. */
  runChecks(snapshot: Snapshot, context?: CallContext): Promise<readonly CheckResult[]>;
}

/** A `run_tests` tool whose result says exactly which workspace it is about. */
export function testTool({ snapshot, runChecks }: TestToolOptions): Tool {
  return defineTool({
    ...standardTools.run_tests,
    async execute(_args, context) {
      const before = await snapshot();
      const hash = hashSnapshot(before);
      const checks = await runChecks(before, context);

      // If the files moved under the tests, the result describes neither version.
      if (hashSnapshot(await snapshot()) !== hash) {
        const message = 'The workspace changed while the tests ran. Run them again.';
        return toolError('workspace_changed', message);
      }
      // "No check failed" is also true when none ran.
      const passed = checks.length > 0 && checks.every((check) => check.passed);
      return { status: 'ok', passed, source_hash: hash, checks };
    },
  });
}
