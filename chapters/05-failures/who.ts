import { openLab, pricingSource } from 'looplab/lab';
import { type Decision, run, scriptedPolicy, type Tools } from 'looplab/loop';

const call = (name: string, args = {}): Decision => ({ kind: 'tool', name, arguments: args });
const write = call('replace_file', { path: 'pricing.ts', content: pricingSource.fixed });
const read = (path: string): Decision => call('read_file', { path });
const final: Decision = { kind: 'final', answer: 'Fixed.' };

const SCRIPTS = [
  [write, write, call('run_tests'), final],
  [read('../secret.txt'), final],
  [call('run_tests'), final],
];

const row = (...cells: string[]): void =>
  console.log(
    cells
      .map((cell) => cell.padEnd(16))
      .join('')
      .trimEnd(),
  );

row('step', 'problem', 'found by', 'next chosen by');
for (const script of SCRIPTS) {
  const lab = await openLab({ inMemory: true });
  // Each write lands, and its answer is lost.
  const tools: Tools = {
    ...lab.tools,
    async execute(name, args, context) {
      const result = await lab.tools.execute(name, args, context);
      return name === 'replace_file' ? { status: 'timeout' } : result;
    },
  };
  const { status, ended_by, trace } = await run({ policy: scriptedPolicy(script), tools });

  console.log();
  for (const { step, decision, problem } of trace) {
    const found = problem ? [problem.kind, problem.found_by, problem.next_chosen_by] : [];
    row(`${step} ${decision.kind === 'tool' ? decision.name : 'final'}`, ...found);
  }
  console.log(`-> ${status}, ended by the ${ended_by}`);
}
