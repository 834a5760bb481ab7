import fc from 'fast-check';
import { inject } from 'vitest';

export const seed = inject('seed');
fc.configureGlobal({ seed });
