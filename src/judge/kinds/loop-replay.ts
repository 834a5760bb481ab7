// A log from the sandbox is a claim. Replayed in a world of our own, it becomes a record: a log
// cannot say that a test passed, or what the hash was. It can only ask, as a loop can.
import { z } from 'zod';
import type { RunPlan } from '../../invariants/loop/plan.ts';
import { play } from '../../invariants/loop/play.ts';
import type { RunEnding, RunRecord } from '../../invariants/loop/record.ts';
import type { World } from '../../invariants/loop/world.ts';
import { oneLine } from '../../text/printable.ts';

const simple = z.union([z.string(), z.boolean(), z.null(), z.undefined(), z.custom(isNumber)]);
const fields = z.union([z.record(z.string(), simple), z.undefined()]);
const entries = z.array(
  z.object({ step: simple, id: simple, kind: simple, name: simple, args: fields, result: fields }),
);

/** z.number() refuses NaN, which a loop is free to get wrong. */
function isNumber(value: unknown): boolean {
  return typeof value === 'number';
}

const request = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('next'),
    /** The first `kept` entries of the history before, and then these. Absent if not an array. */
    history: z.object({ kept: z.int().min(0), added: entries }).optional(),
  }),
  z.object({ kind: z.literal('execute'), name: z.string(), args: fields }),
  z.object({ kind: z.literal('digest') }),
]);

const runLog = z.object({
  requests: z.array(request),
  end: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('returned'), status: simple, trace: entries.optional() }),
      z.object({ kind: z.literal('threw'), message: z.string() }),
    ])
    .optional(),
});

export type LoggedRequest = z.infer<typeof request>;
export type RunLog = z.infer<typeof runLog>;

/** The record of a run that made the logged requests. With no readable log, it never returned. */
export function replay(plan: RunPlan, salt: string, claim: unknown): Promise<RunRecord> {
  const { requests = [], end } = runLog.safeParse(claim).data ?? {};
  return play(plan, salt, async (world) => {
    let history: unknown[] = [];
    for (const made of requests) {
      if (made.kind === 'next' && made.history) {
        const added = made.history.added.map(({ name, result }) => ({
          decision: { name },
          result,
        }));
        history = history.slice(0, made.history.kept).concat(added);
      }
      // A throw was the loop's to handle. The world has noted it.
      await ask(world, made, history).catch(() => {});
    }
    return endingOf(end, world);
  });
}

function ask(world: World, made: LoggedRequest, history: unknown[]): Promise<unknown> {
  if (made.kind === 'next') return world.next(made.history && history);
  return made.kind === 'execute' ? world.execute(made.name, made.args) : world.digest();
}

function endingOf(end: RunLog['end'], world: World): RunEnding {
  if (end === undefined) return { kind: 'stuck', message: 'never returned.' };
  if (end.kind === 'threw') {
    return { kind: 'threw', message: `threw instead of returning: ${oneLine(end.message)}` };
  }
  const { status, trace } = end;
  return { kind: 'returned', at: world.moment(), status, trace, leaksSecret: false };
}
