export type Tool = (args: unknown) => string;

export type Result =
  { status: 'ok'; output: string } | { status: 'error'; code: 'unknown_tool' | 'tool_failed' };

export function callTool(tools: Record<string, Tool>, name: string, args: unknown): Result {
  // hasOwn does not look at the prototype, where `constructor` and `toString` live.
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (tool === undefined) return { status: 'error', code: 'unknown_tool' };
  try {
    return { status: 'ok', output: tool(args) };
  } catch {
    return { status: 'error', code: 'tool_failed' };
  }
}
