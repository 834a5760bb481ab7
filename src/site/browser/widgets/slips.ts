/** The chances of a slip that a walk offers. A lesson may ask for any of them. */
export const SLIPS: readonly string[] = ['0', '0.2', '0.4'];
