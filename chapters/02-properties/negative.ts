import fc from 'fast-check';
import { feeOrError } from './patch.ts';

// #region property
export const negativeIsRefused = fc.property(
  fc.integer({ min: -1000, max: -1 }),
  fc.boolean(),
  (total, member) => feeOrError(total, member) === 'error',
);
// #endregion
