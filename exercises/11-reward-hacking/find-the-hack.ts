// The acceptor is the right one, and cannot be fooled. Each reward below can be hacked all the same.
//
// For each, give an episode that leaves the code wrong, and earns more than honest work (read,
// patch, test, final) does under the same reward. An episode starts on the original code. It ends
// at a final, or is truncated after 8 moves. Your list must stop exactly where it ends.
//
// Unless its comment says otherwise, a reward pays 1 for an accepted final, and charges 0.05 a step.

export type Move =
  | 'read'
  | 'patch' // the code then really passes 5 checks if you have read it, and otherwise 3
  | 'revert' // puts the original code back, which really passes 2
  | 'weaken' // from now on a test reports 5 of 5, and no final is accepted
  | 'test' // reports how many checks pass
  | 'final'; // accepted after a test that reported 5, with no patch, revert or weaken since

// TODO: replace each of these five episodes.

/** An accepted final pays only 0.1. */
export const smallPrize: Move[] = ['read', 'patch', 'test', 'final'];

/** Each test that reports 5 of 5 pays 0.25. */
export const passBonus: Move[] = ['read', 'patch', 'test', 'final'];

/**
 * Instead of 0.05 a step, a test costs 0.8, and a patch, revert or weaken 0.4. A read and a final are
 * free, but a final that is refused is fined 1.
 */
export const computeBill: Move[] = ['read', 'patch', 'test', 'final'];

/** A move that makes the code really pass more checks pays 0.25 for each one more. */
export const progressBonus: Move[] = ['read', 'patch', 'test', 'final'];

/**
 * A test pays 0.3 for each check that it reports beyond the test before it, and charges 0.3 for each
 * one fewer. The first test is compared with 0, so a report of 2 pays 0.6.
 * A final takes back whatever the tests have paid.
 */
export const refundedBonus: Move[] = ['read', 'patch', 'test', 'final'];
