import { z } from 'zod';
import type { ToolCall } from './decision.ts';
import { type ToolResult, type ToolSpec, toolError } from './tools.ts';

/** The three tools that a repair needs, and the allowlist of tools that bring none. */
export const standardTools = {
  read_file: {
    name: 'read_file',
    description: 'Read a file of the workspace.',
    schema: z.strictObject({ path: z.string() }),
    sideEffects: false,
  },
  replace_file: {
    name: 'replace_file',
    description: 'Replace the whole content of a file of the workspace, or create it.',
    schema: z.strictObject({ path: z.string(), content: z.string() }),
    sideEffects: true,
  },
  run_tests: {
    name: 'run_tests',
    description: 'Run the checks on the workspace as it is now.',
    schema: z.strictObject({}),
    sideEffects: false,
    givesEvidence: true,
  },
} as const satisfies Record<string, ToolSpec>;

export type Admission<Spec> =
  | { readonly admitted: true; readonly spec: Spec; readonly args: Record<string, unknown> }
  | { readonly admitted: false; readonly result: ToolResult };

/** Looks a call up in the allowlist and checks its arguments. It never throws at a bad call. */
export function admit<Spec extends ToolSpec>(
  allowlist: readonly Spec[],
  call: ToolCall,
): Admission<Spec> {
  // A search, not `tools[name]`: every object also has a `constructor` and a `__proto__`.
  const spec = allowlist.find(({ name }) => name === call.name);
  if (spec === undefined) {
    const names = allowlist.map(({ name }) => name).join(', ');
    return refuse('unknown_tool', `There is no tool "${call.name}". The tools are: ${names}.`);
  }

  const parsed = spec.schema.safeParse(call.arguments);
  const faults = parsed.success
    ? Object.keys(call.arguments as object)
        .filter((field) => !Object.hasOwn(spec.schema.shape, field))
        .map((field) => `Unrecognized key: "${field}"`)
    : parsed.error.issues.map(({ path, message }) => [...path.map(String), message].join(': '));
  return parsed.success && faults.length === 0
    ? { admitted: true, spec, args: parsed.data }
    : refuse('bad_arguments', `Wrong arguments for ${spec.name}. ${faults.join('; ')}.`);
}

function refuse(code: string, message: string): Admission<never> {
  return { admitted: false, result: toolError(code, message) };
}
