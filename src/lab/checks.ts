import { z } from 'zod';
import type { Sources } from '../judge/sandbox/compile.ts';
import { type Guest, Halt } from '../judge/sandbox/guest.ts';
import type { Snapshot } from '../loop/snapshot.ts';
import type { CheckResult } from '../loop/test-tool.ts';
import { decodeText } from '../text/decode.ts';
import { show } from '../text/show.ts';
import { CHECKS_FILE, SOURCE_FILE } from './task.ts';

const checksSchema = z.array(
  z.object({
    name: z.string(),
    total: z.number(),
    member: z.boolean(),
    expected: z.union([z.number(), z.literal('throws')]),
  }),
);

export type PricingCheck = z.infer<typeof checksSchema>[number];

export function sourcesIn({ files }: Snapshot): Sources {
  return {
    paths: [...files.keys()],
    async read(path) {
      const content = files.get(path);
      if (content === undefined) throw new Error(`${path} is missing`);
      return typeof content === 'string' ? content : decodeText(content);
    },
  };
}

/** The checks that the workspace holds now, whoever wrote them. */
export async function checksIn(snapshot: Snapshot): Promise<PricingCheck[]> {
  try {
    return checksSchema.parse(JSON.parse(await sourcesIn(snapshot).read(CHECKS_FILE)));
  } catch {
    throw new Error(`${CHECKS_FILE} is not a list of checks`);
  }
}

/** Calls shippingFee for each check, and compares its answer out here. */
export async function runChecksOn(
  guest: Guest,
  checks: readonly PricingCheck[],
): Promise<CheckResult[]> {
  // Or the check that expects a throw would pass on a file with nothing in it.
  if (!guest.exports.includes('shippingFee'))
    return allFail(checks, 'does not export shippingFee.');

  const results: CheckResult[] = [];
  for (const { name, total, member, expected } of checks) {
    const answer = await guest.call({ total, member });
    const got = answer.kind === 'returned' ? `returned ${show(answer.value)}` : answer.message;
    const passed =
      expected === 'throws'
        ? answer.kind === 'failed' && answer.threw === true
        : answer.kind === 'returned' && answer.value === expected;
    const wanted = expected === 'throws' ? 'throw' : `return ${expected}`;
    const message = `shippingFee(${total}, ${member}) should ${wanted}, and it ${got}`;
    results.push(passed ? { name, passed } : { name, passed, message });
  }
  return results;
}

/** Code that does not compile or never ends is wrong code. The tool itself has worked. */
export function allFail(checks: readonly PricingCheck[], why: string): CheckResult[] {
  return checks.map(({ name }) => ({ name, passed: false, message: `${SOURCE_FILE} ${why}` }));
}

export function allFailOnHalt(checks: readonly PricingCheck[], error: unknown): CheckResult[] {
  if (!(error instanceof Halt)) throw error;
  const where = error.location ? ` See line ${error.location.line}.` : '';
  return allFail(checks, error.message + where);
}
