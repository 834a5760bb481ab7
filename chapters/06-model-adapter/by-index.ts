import type { Chunk } from '../../exercises/06-model-adapter/assemble-stream.ts';

// #region byIndex
export function byIndex(chunks: Chunk[]): [name: string, text: string][] {
  const calls: [string, string][] = [];
  for (const { delta } of chunks.flatMap((chunk) => chunk.choices)) {
    for (const { index = 0, function: part } of delta.tool_calls ?? []) {
      const [name, text] = calls[index] ?? [part.name ?? '', ''];
      calls[index] = [name, text + (part.arguments ?? '')];
    }
  }
  return calls;
}
// #endregion
