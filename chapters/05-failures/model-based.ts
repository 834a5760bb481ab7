import fc from 'fast-check';
import { openLab } from 'looplab/lab';
import type { ToolResult, Tools } from 'looplab/loop';
import { agreesWithModel } from './commands.ts';

const plain = async (): Promise<Tools> => (await openLab({ inMemory: true })).tools;

/** Remembers what each path read as, until that path is written. */
async function cached(): Promise<Tools> {
  const tools = await plain();
  const cache = new Map<string, ToolResult>();
  return {
    ...tools,
    async execute(name, args) {
      const { path } = args as { path: string };
      if (name === 'replace_file') cache.delete(path);
      const result = cache.get(path) ?? (await tools.execute(name, args));
      if (name === 'read_file') cache.set(path, result);
      return result;
    },
  };
}

for (const open of [plain, cached]) {
  const found = await fc.check(agreesWithModel(open), { seed: 1 });
  if (found.counterexample === null) {
    console.log(`${open.name}: agrees with the model in ${found.numRuns} sequences`);
  } else {
    console.log(`${open.name}: ${[...found.counterexample[0]].join(', ')}`);
    console.log(`  ${found.errorInstance}`);
  }
}
