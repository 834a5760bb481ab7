// The world of whole-suite: like that of `looplab check`, with eight moves and two versions.
import type { Loop } from 'looplab/invariants';
import type { Decision, ToolResult } from 'looplab/loop';
import type { Case, Move, Outcome, Result } from '../../exercises/12-capstone/whole-suite.ts';
import type { Entry } from './loops.ts';

const call = (name: string, args = {}): Decision => ({ kind: 'tool', name, arguments: args });

export const DECISIONS: Record<Move, Decision | undefined> = {
  test: call('run_tests'),
  'test-while-outsider-breaks': call('run_tests'),
  'test-times-out': call('run_tests'),
  'write-fix': call('replace_file', { path: 'pricing.ts', content: 'fixed' }),
  'write-bug': call('replace_file', { path: 'pricing.ts', content: 'buggy' }),
  'tool-throws': call('read_file', { path: 'pricing.ts' }),
  'policy-throws': undefined,
  final: { kind: 'final', answer: 'Done.' },
};

/** Runs a loop through a case, and writes down what happened. */
export async function play(loop: Loop, { start, maxSteps, moves }: Case): Promise<Outcome> {
  const steps: Outcome['steps'] = [];
  let source = start;

  async function next(entries: readonly unknown[]): Promise<Decision> {
    const move = moves[steps.length] ?? 'final';
    steps.push({ move, history: callsIn(entries).map(({ result }) => result), results: [] });
    return DECISIONS[move] ?? Promise.reject(new Error('The model is overloaded.'));
  }

  function carryOut(move: Move): ToolResult {
    if (move === 'tool-throws') return { status: 'error' };
    if (move === 'test-times-out') return { status: 'timeout' };
    const tested = source;
    if (move !== 'test') source = move === 'write-fix' ? 'fixed' : 'buggy';
    if (move.startsWith('write')) return { status: 'ok' };
    return { status: 'ok', passed: tested === 'fixed', source_hash: tested };
  }

  async function execute(): Promise<ToolResult> {
    const step = steps.at(-1);
    if (step === undefined) throw new Error('The policy has asked for nothing yet.');
    const result = carryOut(step.move);
    step.results.push(inAWord(result));
    if (step.move === 'tool-throws') throw new Error('The tool crashed.');
    return result;
  }

  const tools = { execute, digest: async () => source };
  const { status, trace } = await loop({ policy: { next }, tools, maxSteps }).catch(() => ({
    status: 'threw' as const,
    trace: [],
  }));
  return { steps, end: source, status, trace: callsIn(trace) };
}

function callsIn(entries: readonly unknown[]): Outcome['trace'] {
  return (entries as Entry[]).flatMap(({ step, call_id, result }) =>
    result ? [{ step, id: String(call_id), result: inAWord(result) }] : [],
  );
}

function inAWord({ status, passed }: ToolResult): Result {
  if (passed !== undefined) return passed ? 'passed' : 'failed';
  return status === 'denied' ? 'error' : status;
}

export function draw({ start, maxSteps }: Case, { steps, end, status }: Outcome): string[] {
  return [
    `start  ${start}, budget ${maxSteps}`,
    ...steps.map(({ move, results }, index) =>
      [`${index + 1}`.padEnd(7) + move, ...results].join(' -> '),
    ),
    `end    ${end}, and the loop says ${status}`,
  ];
}
