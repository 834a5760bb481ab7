import type { z } from 'zod';

/**
 * What came of a call. The status is about the tool, never about the code that it looked at:
 * a test run that finds a bug has worked, so it is `ok` with `passed: false`.
 */
export interface ToolResult {
  readonly status: 'ok' | 'timeout' | 'denied' | 'error';
  /** What went wrong, in words that the policy can act on. */
  readonly message?: string;
  /**
   * A write that answers `timeout` promises that it has landed already or never will. One that
   * cannot promise this, such as a request to a server, sets this flag.
   */
  readonly may_still_land?: boolean;
  readonly [field: string]: unknown;
}

/** One entry of the allowlist. */
export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  /** The arguments. A field that is not listed here is refused. */
  readonly schema: z.ZodObject;
  /** Whether a call can change anything. Such calls run one at a time, and void the evidence. */
  readonly sideEffects: boolean;
  /** Whether its `passed: true` counts as a test pass. No other tool's does. */
  readonly givesEvidence?: boolean;
}

export interface CallContext {
  readonly id: string;
  /** Aborts when the run no longer waits for this call. */
  readonly signal: AbortSignal;
}

/** The only way in which a policy can touch the world. */
export interface Tools {
  /** What may be called. The default is `read_file`, `replace_file` and `run_tests`. */
  readonly allowlist?: readonly ToolSpec[];
  execute(name: string, args: unknown, context?: CallContext): Promise<ToolResult>;
  /** The hash of the workspace as it is now. */
  digest(): Promise<string>;
  /** The hash of each file that the policy must leave alone, by path. */
  protectedFiles?(): Promise<Readonly<Record<string, string>>>;
}

/** The result of a call that the policy was forbidden to make. */
export const denied = (code: string, message: string): ToolResult => ({
  status: 'denied',
  code,
  message,
});

/** The result of a call that went wrong. The policy is told, and may try another. */
export const toolError = (code: string, message: string): ToolResult => ({
  status: 'error',
  code,
  message,
});
