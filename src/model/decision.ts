import type { Decision } from '../loop/decision.ts';
import { parseJson } from '../text/json.ts';
import type { Reply } from './assemble.ts';
import { isObject } from './chunks.ts';
import { brokenStream } from './failures.ts';

// The good endings are listed. A list of bad ones would miss the next that a server invents.
const FINISHED = [
  'stop',
  'tool_calls',
  'function_call',
  'eos',
  'eos_token',
  'end_turn',
  'tool_use',
];
const OUT_OF_TOKENS = ['length', 'max_tokens', 'model_length'];

/** Stands for the arguments of a call in a reply that was cut off. No tool takes text for those. */
const CUT_OFF = '[cut off by the length limit]';

export const isCutOff = (args: unknown): boolean => args === CUT_OFF;

/** What the model decided, or undefined if it ran out of tokens before it had made any call. */
export function decisionIn({ text, calls: written, finish }: Reply): Decision | undefined {
  if (finish === undefined)
    throw brokenStream('it ended before the reply was finished, with no finish_reason');
  const ranOut = OUT_OF_TOKENS.includes(finish);
  if (!ranOut && !FINISHED.includes(finish)) {
    throw new Error(`the server ended the reply early ("${finish}"). Nothing in it was run.`);
  }

  // Even a whole call in a cut-off reply is half of a plan, so the allowlist gets to refuse all.
  const calls = written.map(({ name, text }) => ({
    name,
    arguments: ranOut ? CUT_OFF : parseArguments(text),
  }));
  if (calls.length > 1) return { kind: 'parallel', calls };
  if (calls[0]) return { kind: 'tool', ...calls[0] };
  return ranOut ? undefined : { kind: 'final', answer: text };
}

/** Bad text is passed on, not mended. The allowlist refuses it, and the model is told. */
function parseArguments(text: string): unknown {
  if (text.trim() === '') return {};
  const value = parseJson(text);
  return isObject(value) ? value : text;
}

/** What to tell the model about arguments that never reached a tool, if these are such. */
export function faultInArguments(args: unknown): string | undefined {
  if (typeof args !== 'string') return undefined;
  return isCutOff(args)
    ? 'The reply was cut off by the length limit, so this call was not run. Send a shorter one.'
    : 'The arguments are not a valid JSON object, so this call was not run. Send it again.';
}
