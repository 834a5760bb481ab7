import fc from 'fast-check';
import { run, scriptedPolicy, type Tools } from 'looplab/loop';

const paths = ['a.ts', 'b.ts', 'c.ts'];
const calls = paths.map((path) => ({ name: 'read_file', arguments: { path } }));
const policy = scriptedPolicy([{ kind: 'parallel', calls }]);

const orders = new Set<string>();
const traces = new Set<string>();

await fc.assert(
  fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    const tools: Tools = {
      execute(_name, args) {
        const { path } = args as { path: string }; // the loop has checked it against the schema
        const result = { status: 'ok', content: `the text of ${path}` } as const;
        return scheduler.schedule(Promise.resolve(result), path);
      },
      digest: async () => 'unchanged',
    };
    const { trace } = await scheduler.waitFor(run({ policy, tools, maxSteps: 1 }));

    orders.add(String(scheduler.report().map(({ label }) => label)));
    traces.add(trace.map(({ call_id, result }) => `${call_id}  ${result?.content}`).join('\n'));
    return paths.every((path, index) => trace[index]?.result?.content === `the text of ${path}`);
  }),
  { seed: 1 },
);

console.log(`orders of finishing: ${orders.size}, different traces: ${traces.size}`);
console.log([...traces].join('\n\n'));
