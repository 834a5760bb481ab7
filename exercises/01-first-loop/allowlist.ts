// `tools` is the allowlist, and `name` is whatever the policy wrote. callTool must never throw.
//
// - A tool that was put in `tools` runs once with `args`, whatever its name, and gives 'ok'.
// - Any other name gives 'unknown_tool', and nothing runs.
// - A tool that throws gives 'tool_failed'.

export type Tool = (args: unknown) => string;

export type Result =
  { status: 'ok'; output: string } | { status: 'error'; code: 'unknown_tool' | 'tool_failed' };

export function callTool(tools: Record<string, Tool>, name: string, args: unknown): Result {
  // TODO: this works for 'search' and refuses 'delete_file', but it has two bugs.
  const tool = tools[name];
  if (tool === undefined) return { status: 'error', code: 'unknown_tool' };
  return { status: 'ok', output: tool(args) };
}
