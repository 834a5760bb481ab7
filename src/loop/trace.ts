import type { Verdict } from './acceptor.ts';
import type { FinalDecision, ToolDecision } from './decision.ts';
import type { Ending } from './ending.ts';
import type { Finding, ProblemKind, Tolerance } from './problems.ts';
import type { ToolResult } from './tools.ts';

/** One call with its result, or one final with its verdict. Parallel calls share a step. */
export interface TraceEntry<Problem extends Finding = Finding> {
  readonly step: number;
  readonly call_id?: string;
  readonly decision: ToolDecision | FinalDecision;
  readonly result?: ToolResult;
  readonly verdict?: Verdict & { readonly current_hash?: string };
  /** The hash of the pass that the run holds after this entry. */
  readonly verified_hash: string | null;
  readonly problem?: Problem;
}

/** The record of a run. It only grows. */
export class Trace {
  readonly entries: TraceEntry[] = [];
  /** The policy gets a list of its own, so that nothing it does to it can rewrite the record. */
  readonly history: TraceEntry[] = [];
  readonly #counts = new Map<ProblemKind, number>();
  readonly #onAppend: ((entry: TraceEntry) => void) | undefined;

  constructor(onAppend?: (entry: TraceEntry) => void) {
    this.#onAppend = onAppend;
  }

  append(...entries: TraceEntry[]): void {
    for (const entry of entries) {
      const kind = Object.freeze(entry.problem)?.kind;
      if (kind) this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1);
      Object.freeze(entry.decision);
      Object.freeze(entry.verdict);
      this.entries.push(Object.freeze(entry));
      this.history.push(entry);
      this.#onAppend?.(entry);
    }
  }

  /** The ending that is due once some kind of problem has come up too often. */
  endingIfOver(tolerance: Tolerance): Ending | undefined {
    for (const [kind, times] of this.#counts) {
      if (times <= tolerance[kind]) continue;
      const last = this.entries.findLast(({ problem }) => problem?.kind === kind);
      const told = last?.verdict?.reason ?? last?.result?.message;
      const tally = `That is ${kind} number ${times}, and the run tolerates ${tolerance[kind]}.`;
      const reason = told === undefined ? tally : times === 1 ? `${told}` : `${told} ${tally}`;
      return { cause: kind, reason };
    }
    return undefined;
  }
}
