import { inject } from 'vitest';

/**
 * The size of a search: `quick` in `npm test`, and `full` otherwise. A test file that uses this has
 * a *.thorough.ts beside it, which runs it again for `npm run test:thorough`.
 */
export const sized = (quick, full) => (inject('mode') === 'test' ? quick : full);
