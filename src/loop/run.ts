import { count } from '../text/words.ts';
import { type RunOptions, withDefaults } from './options.ts';
import type { Outcome } from './outcome.ts';
import { endingFor, Runtime } from './runtime.ts';

// #region run
/** Decide, act, record; again, until a final is accepted or a budget ends. It never rejects. */
export async function run(options: RunOptions): Promise<Outcome> {
  const settings = withDefaults(options);
  const runtime = new Runtime(settings);
  try {
    await runtime.start();
    for (let step = 1; step <= settings.maxSteps; step++) {
      const decision = await runtime.askPolicy();

      if (decision.kind === 'final') {
        const { accepted, reason } = await runtime.judgeFinal(step, decision);
        if (accepted) return runtime.end({ cause: 'accepted', reason });
      } else {
        const entries = await runtime.tools.dispatch(step, decision);
        runtime.trace.append(...entries);
      }

      const ending = runtime.reasonToStop();
      if (ending) return runtime.end(ending);
    }
    const reason = `The budget of ${count(settings.maxSteps, 'step')} is used up.`;
    return runtime.end({ cause: 'max_steps', reason });
  } catch (thrown) {
    return runtime.end(endingFor(thrown));
  }
}
// #endregion
