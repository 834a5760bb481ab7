/** What one exercise, or one run of the lab's checks, may use in all. */
export const LIMITS = {
  /** QuickJS counts each function call and each turn of a loop. Load cannot change the count. */
  instructions: 50_000_000,
  memoryBytes: 128 * 2 ** 20,
  stackBytes: 256 * 2 ** 10,
  /** Characters printed, in all; and characters in one returned value. */
  outputCharacters: 2_000_000,
  /** Characters in all returned values. The host keeps them until it has judged them. */
  returnedCharacters: 16_000_000,
  /** Behind the instruction count, which cannot see into a built-in such as `fill`. */
  wallMs: 10_000,
} as const;

export type Limit = 'instructions' | 'memory' | 'stack' | 'output' | 'time';

const EXPLANATIONS: Record<Limit, string> = {
  instructions: `hit the instruction limit (${LIMITS.instructions / 1e6} million). Look for a loop that never ends.`,
  memory: `hit the memory limit (${LIMITS.memoryBytes / 2 ** 20} MB). Look for an array or a string that keeps growing.`,
  stack: 'hit the stack limit. Look for a function that calls itself without end.',
  output: `hit the output limit (${LIMITS.outputCharacters / 1e6} million characters printed or in one value, ${LIMITS.returnedCharacters / 1e6} million returned in all). Print or return less.`,
  time: `hit the time limit (${LIMITS.wallMs / 1000} s). Look for an endless loop around something heavy.`,
};

/** What happened and what to do about it, to follow the name of whatever hit the limit. */
export function explainLimit(limit: Limit): string {
  return EXPLANATIONS[limit];
}
