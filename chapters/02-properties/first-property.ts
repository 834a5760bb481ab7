import fc from 'fast-check';
import { negativeIsRefused } from './negative.ts';

try {
  fc.assert(negativeIsRefused, { seed: 5 });
} catch (error) {
  console.log(error instanceof Error ? error.message : error);
}
