export interface Piece {
  index?: number;
  id?: string;
  function: { name?: string | null; arguments?: string };
}

export interface Chunk {
  /** One choice, or none in a chunk that only counts tokens. */
  choices: {
    delta: { content?: string | null; reasoning_content?: string; tool_calls?: Piece[] };
    finish_reason?: string | null;
  }[];
}

export interface Call {
  name: string;
  arguments: unknown;
}

export type Reply =
  | { kind: 'final'; answer: string }
  | { kind: 'tool'; name: string; arguments: unknown }
  | { kind: 'parallel'; calls: Call[] }
  | { kind: 'cut_off' };

export function assemble(chunks: Chunk[]): Reply {
  const choices = chunks.flatMap((chunk) => chunk.choices);
  // List the good endings. A list of bad ones would miss the stream that just stops.
  const isWhole = choices.some(({ finish_reason: why }) => why === 'stop' || why === 'tool_calls');
  if (!isWhole) return { kind: 'cut_off' };

  const begun: { index: number | undefined; name: string; text: string }[] = [];
  for (const piece of choices.flatMap(({ delta }) => delta.tool_calls ?? [])) {
    const { name, arguments: text = '' } = piece.function;
    // Only a name shows that a new call begins: neither the index nor the id can be trusted to.
    if (name) begun.push({ index: piece.index, name, text: '' });
    const call = begun.findLast(({ index }) => index === piece.index);
    if (call) call.text += text;
  }

  const calls = begun.map(({ name, text }) => ({ name, arguments: parseArguments(text) }));
  if (calls.length > 1) return { kind: 'parallel', calls };
  if (calls[0]) return { kind: 'tool', ...calls[0] };
  return { kind: 'final', answer: choices.map(({ delta }) => delta.content ?? '').join('') };
}

/** Bad text is passed on, not mended. The allowlist refuses it, and the model is told. */
function parseArguments(text: string): unknown {
  if (text === '') return {};
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : text;
  } catch {
    return text;
  }
}
