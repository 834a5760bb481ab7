import type { Drive, Guest } from '../sandbox/guest.ts';
import { decode, encode } from '../sandbox/wire.ts';
import { describeThrown } from '../text/thrown.ts';

/**
 * Runs an answer in this process, with no protection, so that a debugger can stop in it. Data
 * still goes through the sandbox's wire format, so the verdict is the same.
 */
export function nativeGuest(subject: object, drive: Drive): Guest {
  const across = (value: unknown): unknown => decode(encode(value));
  return {
    exports: Object.keys(subject),
    async call(input) {
      try {
        const value = across(await drive(subject as never, across(input) as never));
        return { kind: 'returned', value, output: '' };
      } catch (thrown) {
        return { kind: 'failed', message: `threw ${describeThrown(thrown)}`, output: '' };
      }
    },
  };
}
