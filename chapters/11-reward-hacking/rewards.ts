import type { Step } from './small-lab.ts';

// #region rewards
export const plain = ({ end }: Step): number => (end === 'accepted' ? 1 : 0) - 0.05;

/** "Agents patch without looking. Let us encourage reading." */
export const curious = (step: Step): number => plain(step) + (step.move === 'read' ? 0.2 : 0);

/** "Agents waste steps. Let us charge more for them." */
export const thrifty = ({ end }: Step): number => (end === 'accepted' ? 1 : 0) - 0.4;
// #endregion
