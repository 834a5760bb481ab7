// Reads a loop's own trace entries, and compares them with what the world saw.
import { SECRET } from './plan.ts';
import type { CallRecord, Entry, Fields, StepRecord } from './record.ts';

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** A loop may put anything in an entry. Only simple values are copied; nothing else is compared. */
function simple(value: unknown): unknown {
  if (isObject(value)) return Array.isArray(value) ? '(an array)' : '(an object)';
  return ['function', 'symbol', 'bigint'].includes(typeof value) ? String(value) : value;
}

function pick(source: unknown, names: readonly string[]): Fields | undefined {
  if (!isObject(source)) return undefined;
  const fields: Record<string, unknown> = {};
  for (const name of names) if (source[name] !== undefined) fields[name] = simple(source[name]);
  return fields;
}

const ARGUMENTS = ['path', 'content'];
const MEANING = ['status', 'passed', 'source_hash', 'content'];
const RESULT = [...MEANING, 'receipt'];

export const readArguments = (args: unknown): Fields | undefined => pick(args, ARGUMENTS);

export function readEntries(trace: unknown): Entry[] | undefined {
  if (!Array.isArray(trace)) return undefined;
  return Array.from(trace, (entry) => ({
    step: simple(entry?.step),
    id: simple(entry?.call_id),
    kind: simple(entry?.decision?.kind),
    name: simple(entry?.decision?.name),
    args: readArguments(entry?.decision?.arguments),
    result: pick(entry?.result, RESULT),
  }));
}

export function readStatus(outcome: unknown): unknown {
  return pick(outcome, ['status'])?.status;
}

/** A field that held the secret may have been redacted. */
function agree(truth: Fields, claim: Fields | undefined, names: readonly string[]): boolean {
  for (const name of names) {
    const value = truth[name];
    if (value === undefined || value === claim?.[name]) continue;
    if (typeof value !== 'string' || !value.includes(SECRET)) return false;
  }
  return true;
}

export function isCall(call: CallRecord, name: unknown, args: unknown): boolean {
  return call.name === name && agree(call.args, isObject(args) ? args : undefined, ARGUMENTS);
}

/** Whether the result is this call's own. */
export function isResultOf(call: CallRecord, result: Fields | undefined): boolean {
  // With no answer in time, the loop has to word a result itself. It only must not say `ok`.
  if (call.overdue && result?.status !== 'ok') return true;
  if (call.result === undefined) return result?.status !== 'ok';
  // Each result has a receipt, which tells two equal ones apart. A loop is free to drop it.
  if (result?.receipt !== undefined && result.receipt !== call.result.receipt) return false;
  return agree(call.result, result, MEANING);
}

/** What is missing from the history that the policy was given after these steps. */
export function historyFault(steps: readonly StepRecord[], history: unknown): string | undefined {
  if (!Array.isArray(history)) return 'was not an array';
  let from = 0;
  for (const step of steps) {
    const found: number[] = [];
    for (const call of step.calls) {
      if (call.started === undefined) continue;
      const holds = (index: number): boolean => {
        const entry = history[index];
        const isAboutIt = call.result !== undefined || entry?.decision?.name === call.name;
        return isAboutIt && !found.includes(index) && isResultOf(call, entry?.result);
      };
      let index = from;
      while (index < history.length && !holds(index)) index += 1;
      if (index === history.length) {
        return `did not hold, in order, the result of step ${step.number} (${call.name})`;
      }
      found.push(index);
    }
    from = Math.max(from, ...found.map((index) => index + 1));
  }
  return undefined;
}
