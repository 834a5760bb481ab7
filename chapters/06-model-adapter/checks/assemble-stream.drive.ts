import type { assemble, Chunk } from '../../../solutions/06-model-adapter/assemble-stream.ts';

export function drive(learner: { assemble: typeof assemble }, chunks: Chunk[]): unknown {
  return learner.assemble(chunks);
}
