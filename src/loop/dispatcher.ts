import { messageOf } from '../text/thrown.ts';
import { admit } from './allowlist.ts';
import type { ParallelDecision, ToolCall, ToolDecision } from './decision.ts';
import type { Ledger } from './evidence.ts';
import type { Settings } from './options.ts';
import { plainCopy } from './plain.ts';
import { type Finding, type ProblemKind, problemIn } from './problems.ts';
import { type CallContext, denied, type ToolResult, type ToolSpec, toolError } from './tools.ts';
import type { TraceEntry } from './trace.ts';
import type { Watchdog } from './watchdog.ts';

interface CallOutcome {
  readonly result: ToolResult;
  readonly problem?: Finding | undefined;
}

const STATUSES: readonly unknown[] = ['ok', 'timeout', 'denied', 'error'];

/** Carries out tool calls. Whatever a tool does, each call gets exactly one result. */
export class Dispatcher {
  readonly #settings: Settings;
  readonly #watchdog: Watchdog;
  readonly #ledger: Ledger;
  /** After a write times out, no other runs before this step: first the policy has to look. */
  #mayWriteFrom = 1;

  constructor(settings: Settings, watchdog: Watchdog, ledger: Ledger) {
    this.#settings = settings;
    this.#watchdog = watchdog;
    this.#ledger = ledger;
  }

  /** One entry for each call, in the order decided. Reads run together; a write runs alone. */
  async dispatch(step: number, decision: ToolDecision | ParallelDecision): Promise<TraceEntry[]> {
    if (decision.kind === 'tool') return [await this.#call(step, `call-${step}`, decision)];

    // Each promise holds its own call's id, so the order in which they finish cannot mix them up.
    const entries: Promise<TraceEntry>[] = [];
    for (const [index, call] of decision.calls.entries()) {
      const writes = this.#settings.allowlist.find(({ name }) => name === call.name)?.sideEffects;
      if (writes) await Promise.all(entries);
      entries.push(this.#call(step, `call-${step}.${index + 1}`, call));
      if (writes) await entries.at(-1);
    }
    return Promise.all(entries);
  }

  async #call(step: number, id: string, call: ToolCall): Promise<TraceEntry> {
    const { result, problem } = await this.#answer(step, id, call);
    return {
      step,
      call_id: id,
      decision: { kind: 'tool', name: call.name, arguments: call.arguments },
      result: Object.freeze(result),
      verified_hash: this.#ledger.verifiedHash,
      ...(problem && { problem }),
    };
  }

  async #answer(step: number, id: string, call: ToolCall): Promise<CallOutcome> {
    const admission = admit(this.#settings.allowlist, call);
    if (!admission.admitted) return foundByRuntime('bad_call', admission.result);
    const { spec } = admission;

    if (spec.sideEffects && step < this.#mayWriteFrom) {
      const message = this.#ledger.writePending
        ? 'A write that timed out could still land, so no other may start.'
        : 'A write timed out, and may have landed. Read or test before you write again.';
      return foundByRuntime('blind_write', denied('blind_write', message));
    }

    const seesSettledFiles = !spec.sideEffects && !this.#ledger.writePending;
    const answer = await this.#wait(spec, id, call);
    const { status } = answer.result;
    if (spec.givesEvidence) this.#ledger.testsAnswered(answer.result);
    if (spec.sideEffects && status === 'timeout') this.#mayWriteFrom = Number.POSITIVE_INFINITY;
    if (seesSettledFiles && status === 'ok') {
      this.#mayWriteFrom = Math.min(this.#mayWriteFrom, step + 1);
    }
    return answer;
  }

  async #wait(spec: ToolSpec, id: string, call: ToolCall): Promise<CallOutcome> {
    const { callTimeoutMs } = this.#settings;
    const waited = await this.#watchdog.wait(
      (context) => this.#execute(spec, call, Object.assign(context, { id })),
      callTimeoutMs,
    );
    switch (waited.kind) {
      case 'answered':
        return { result: waited.value, problem: problemIn(waited.value) };
      case 'threw': {
        const message = `${spec.name} failed: ${messageOf(waited.error)}`;
        return foundByRuntime('tool_error', toolError('tool_failed', message));
      }
      case 'timed_out': {
        const message = `${spec.name} gave no answer in ${callTimeoutMs} ms.`;
        return foundByRuntime('timeout', { status: 'timeout', message });
      }
      case 'interrupted': {
        const message = `The run ended before ${spec.name} answered. ${waited.ending.reason}`;
        return foundByRuntime('timeout', { status: 'timeout', code: waited.ending.cause, message });
      }
    }
  }

  /** This goes on after the wait for it has timed out, which is how a late write is tracked. */
  async #execute(spec: ToolSpec, call: ToolCall, context: CallContext): Promise<ToolResult> {
    if (spec.sideEffects) this.#ledger.writeStarted();
    let result: ToolResult | undefined;
    try {
      result = plainCopy(await this.#settings.tools.execute(call.name, call.arguments, context));
      if (STATUSES.includes(result?.status)) return result;
      throw new TypeError('its result needs a status of ok, timeout, denied or error');
    } finally {
      if (spec.sideEffects && !result?.may_still_land) this.#ledger.writeEnded();
    }
  }
}

function foundByRuntime(kind: ProblemKind, result: ToolResult): CallOutcome {
  return { result, problem: { kind, found_by: 'runtime' } };
}
