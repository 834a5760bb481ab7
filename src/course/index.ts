// What the author of a check needs. See docs/writing-exercises.md.
export { show } from '../text/show.ts';
export type { Check } from './check.ts';
export type { Judgement, Mismatch } from './compare.ts';
export { allOf, expectEqual, isEqual } from './compare.ts';
export { breakCheck } from './kinds/break-check.ts';
export { loopCheck } from './kinds/loop-check.ts';
export { propertyCheck } from './kinds/property-check.ts';
export { specifyCheck } from './kinds/specify-check.ts';
