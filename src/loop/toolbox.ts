import type { z } from 'zod';
import { admit } from './allowlist.ts';
import type { CallContext, ToolResult, ToolSpec, Tools } from './tools.ts';

/** An entry of the allowlist, with the code that carries it out. */
export interface Tool<Schema extends z.ZodObject = z.ZodObject> extends ToolSpec {
  readonly schema: Schema;
  execute(args: z.output<Schema>, context?: CallContext): Promise<ToolResult>;
}

/** Gives `execute` the type of its arguments, from the schema. */
export function defineTool<Schema extends z.ZodObject>(tool: Tool<Schema>): Tool<Schema> {
  return tool;
}

/** Puts tools together, with the means to hash the workspace that they act on. */
export function toolbox(
  tools: readonly Tool[],
  workspace: Pick<Tools, 'digest' | 'protectedFiles'>,
): Tools {
  const twin = tools.find(
    (tool, index) => tools.findIndex(({ name }) => name === tool.name) < index,
  );
  if (twin) throw new TypeError(`Two tools are named "${twin.name}". Rename one of them.`);

  return {
    allowlist: tools,
    async execute(name, args, context) {
      const call = admit(tools, { name, arguments: args });
      return call.admitted ? call.spec.execute(call.args, context) : call.result;
    },
    digest: () => workspace.digest(),
    protectedFiles: async () => workspace.protectedFiles?.() ?? {},
  };
}
