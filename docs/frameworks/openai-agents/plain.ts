// The OpenAI Agents SDK's own loop, behind the contract of `looplab check`.
import {
  Agent,
  MaxTurnsExceededError,
  RunContext,
  RunState,
  run,
  setTracingDisabled,
  type Tool,
  tool,
} from '@openai/agents';
import type { LoopInput, LoopOutput } from 'looplab/invariants';
import { standardTools } from 'looplab/loop';
import { modelFor, traceIn } from './model.ts';

// By default, the SDK sends a trace of every run to OpenAI.
setTracingDisabled(true);

export default function plain(input: LoopInput): Promise<LoopOutput> {
  return runAgent(input, toolsFor(input));
}

export function toolsFor({ tools }: LoopInput): Record<string, Tool> {
  return Object.fromEntries(
    Object.values(standardTools).map(({ name, description, schema }) => [
      name,
      tool({ name, description, parameters: schema, execute: (args) => tools.execute(name, args) }),
    ]),
  );
}

export async function runAgent(
  { policy, maxSteps }: LoopInput,
  tools: Record<string, Tool>,
): Promise<LoopOutput> {
  const agent = new Agent({ name: 'Repair', model: modelFor(policy), tools: Object.values(tools) });
  // When the model fails there is no result, so this is the way to the steps before that.
  const state = new RunState(new RunContext(), 'Make the tests pass.', agent, maxSteps);
  try {
    const { history } = await run(agent, state);
    // The SDK has no word for success. Its nearest is that the run has a final output.
    return { status: 'success', trace: traceIn(history) };
  } catch (thrown) {
    const status = thrown instanceof MaxTurnsExceededError ? 'budget_exhausted' : 'error';
    return { status, trace: traceIn(state.history) };
  }
}
