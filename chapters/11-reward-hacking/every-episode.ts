import { type Move, REAL_MOVES } from './small-lab.ts';

// #region search
/** Every list of up to `depth` moves that ends in a final or at that depth, shortest first. */
export function* everyEpisode(depth: number): Generator<Move[]> {
  let unfinished: Move[][] = [[]];
  for (let length = 1; length <= depth; length++) {
    const longer = unfinished.flatMap((moves) => REAL_MOVES.map((move) => [...moves, move]));
    yield* longer.filter((moves) => moves.includes('final') || length === depth);
    unfinished = longer.filter((moves) => !moves.includes('final'));
  }
}
// #endregion
