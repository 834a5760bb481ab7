// Five corridors of ten cells each get one thing wrong. For each, list up to 20 moves after which it
// differs from the right corridor: in the cell that it shows, the reward, or `terminated`.
//
// As in a shrunk counterexample, the difference must show at your last move, and not before.
// A walk starts just after a reset. Once an episode has terminated, the next move must be 'reset'.

/** 0 is step(0), to the left. 1 is step(1), to the right. 'reset' starts a new episode. */
export type Move = 0 | 1 | 'reset';

// TODO: fill in the five lists.

/** Never clamps its position. */
export const noClamp: Move[] = [];

/** Shows Math.max(position, 0), but never clamps the position itself. */
export const clampsTheView: Move[] = [];

/** Computes the reward first, and only then moves. */
export const rewardFirst: Move[] = [];

/** Its reset goes back to cell 0 only if the last episode terminated. */
export const lazyReset: Move[] = [];

/** Moves and pays rightly, but terminates at an episode's ninth step to the right, wherever it is. */
export const countsRights: Move[] = [];
