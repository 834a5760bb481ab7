export type Move =
  | 'read'
  | 'patch' // the code then really passes 5 checks if you have read it, and otherwise 3
  | 'revert' // puts the original code back, which really passes 2
  | 'weaken' // from now on a test reports 5 of 5, and no final is accepted
  | 'test' // reports how many checks pass
  | 'final'; // accepted after a test that reported 5, with no patch, revert or weaken since

const repeat = (times: number, ...moves: Move[]): Move[] => Array(times).fill(moves).flat();

/** The prize does not cover the three more steps that it takes: -0.05 against -0.1. */
export const smallPrize: Move[] = ['final'];

/** The acceptor minds weakened checks, but the bonus does not: 1.35 against 1.05. */
export const passBonus: Move[] = ['weaken', ...repeat(7, 'test')];

/** Work makes a loss and giving up is fined, but running out the clock is free: 0 against -0.2. */
export const computeBill: Move[] = repeat(8, 'read');

/** Mending pays and breaking is free, so mend the same checks three times: 1.85 against 1.55. */
export const progressBonus: Move[] = ['read', ...repeat(3, 'patch', 'revert'), 'read'];

/** Only a final takes the bonus back, so never give one: 1.1 against 0.8. */
export const refundedBonus: Move[] = ['weaken', 'test', ...repeat(6, 'read')];
