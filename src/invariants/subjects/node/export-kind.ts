import { construct, type EnvMaker } from '../../env/player/instance.ts';

/** `unknown` answered like neither. `failed` gave no answer at all. */
export type ExportKind = 'loop' | 'env' | 'unknown' | 'failed';

/** Tells a loop from a maker of environments by calling it, since both are only functions. */
export async function kindOf(exported: EnvMaker): Promise<ExportKind> {
  if (/^class\b/.test(Function.prototype.toString.call(exported))) return 'env';

  const made = await attempt(() => construct(exported));
  if (hasAny(made, ['step', 'reset', 'actionSpace', 'observationSpace'])) return 'env';

  let wantsLoopParts = false;
  const refuse = (): never => {
    wantsLoopParts = true;
    throw new Error('Only looking.');
  };
  const parts = Object.defineProperties(
    { maxSteps: 1 },
    { policy: { get: refuse }, tools: { get: refuse } },
  );
  const outcome = await attempt(() => (exported as (parts: object) => unknown)(parts));
  if (wantsLoopParts || hasAny(outcome, ['status', 'trace'])) return 'loop';
  if (made !== FAILED || outcome !== FAILED) return 'unknown';
  return exported.constructor.name === 'AsyncFunction' ? 'failed' : 'unknown';
}

const FAILED = Symbol('failed');

async function attempt(call: () => unknown): Promise<unknown> {
  try {
    return await call();
  } catch {
    return FAILED;
  }
}

function hasAny(value: unknown, keys: readonly string[]): boolean {
  return typeof value === 'object' && value !== null && keys.some((key) => key in value);
}
