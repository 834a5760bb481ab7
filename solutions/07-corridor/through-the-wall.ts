/** 0 is step(0), to the left. 1 is step(1), to the right. 'reset' starts a new episode. */
export type Move = 0 | 1 | 'reset';

/** Cell -1 is not in the observation space, so no model is needed to see this one. */
export const noClamp: Move[] = [0];

/** The step into the wall looks right. The step back out only gets as far as cell 0. */
export const clampsTheView: Move[] = [0, 1];

/** Every step pays -0.1 either way, except the one that reaches the goal. */
export const rewardFirst: Move[] = [1, 1, 1, 1, 1, 1, 1, 1, 1];

/** A test that always finishes its episodes would never notice. */
export const lazyReset: Move[] = [1, 'reset'];

/** The step back must lose ground. At the wall it would lose none. */
export const countsRights: Move[] = [1, 0, 1, 1, 1, 1, 1, 1, 1, 1];
