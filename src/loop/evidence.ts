import { z } from 'zod';
import type { Evidence, Pass } from './acceptor.ts';
import type { ToolResult, Tools } from './tools.ts';

type Hashes = Pick<Tools, 'digest' | 'protectedFiles'>;

const passSchema = z.object({
  source_hash: z.string().min(1),
  checks: z.array(z.object({ name: z.string(), passed: z.boolean() })).default([]),
});

/** What one run has established about the workspace. The policy cannot write to it. */
export class Ledger {
  readonly #tools: Hashes;
  readonly #requiredChecks: readonly string[];
  #protectedAtStart = new Map<string, string>();
  #pass: Pass | undefined;
  #openWrites = 0;

  constructor(tools: Hashes, requiredChecks: readonly string[]) {
    this.#tools = tools;
    this.#requiredChecks = requiredChecks;
  }

  /** Notes the protected files, before the policy has had a chance to touch them. */
  async open(): Promise<void> {
    this.#protectedAtStart = await this.#protectedNow();
  }

  get verifiedHash(): string | null {
    return this.#pass?.hash ?? null;
  }

  get writePending(): boolean {
    return this.#openWrites > 0;
  }

  /** The pass goes when a write starts, since one that fails may have done half its work. */
  writeStarted(): void {
    this.#pass = undefined;
    this.#openWrites += 1;
  }

  writeEnded(): void {
    this.#openWrites -= 1;
  }

  testsAnswered(result: ToolResult): void {
    // A run that timed out or broke is no evidence either way.
    if (result.status !== 'ok') return;
    const data = result.passed === true ? passSchema.safeParse(result).data : undefined;
    this.#pass = data && {
      hash: data.source_hash,
      checks: data.checks.filter(({ passed }) => passed).map(({ name }) => name),
    };
  }

  /** Looks at the workspace afresh: someone else may have edited it. */
  async evidence(): Promise<Evidence> {
    // Read first. A write could land and end just after the hash below is taken.
    const { writePending } = this;
    const before = this.#protectedAtStart;
    const now = await this.#protectedNow();
    const paths = [...new Set([...before.keys(), ...now.keys()])];
    return {
      pass: this.#pass,
      currentHash: await this.#tools.digest(),
      requiredChecks: this.#requiredChecks,
      changedProtectedFiles: paths.filter((path) => before.get(path) !== now.get(path)),
      writePending,
    };
  }

  async #protectedNow(): Promise<Map<string, string>> {
    const hashes = (await this.#tools.protectedFiles?.()) ?? {};
    if (hashes instanceof Map) return new Map(hashes);
    // A list of paths never changes, so it would protect nothing, and nobody would notice.
    if (typeof hashes !== 'object' || Symbol.iterator in hashes) {
      throw new TypeError("protectedFiles must give each file's hash, as in { 'a.test.js': hash }");
    }
    return new Map(Object.entries(hashes));
  }
}
