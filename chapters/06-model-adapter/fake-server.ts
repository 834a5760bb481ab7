// Streams a reply as an OpenAI-compatible server does, with the habits that real ones have.
import type { Chunk, Piece } from '../../exercises/06-model-adapter/assemble-stream.ts';

/** What the model wrote. Each call is a tool's name, and the text of its arguments. */
export interface Written {
  readonly text?: string;
  readonly reasoning?: string;
  readonly calls: readonly (readonly [name: string, text: string])[];
  /** The finish_reason, or null if the connection drops first. */
  readonly finish: string | null;
}

export interface Habits {
  /** How many characters a piece has. Default: 12. */
  readonly size?: number;
  readonly index?: 'counts' | 'always 0' | 'missing';
  readonly id?: 'first piece' | 'every piece' | 'all the same' | 'missing';
  /** What stands for the name in a call's later pieces. */
  readonly laterName?: '' | null | undefined;
  /** Empty arguments are left out, and not sent as ''. */
  readonly omitsEmpty?: boolean;
  /** Calls take turns. That is possible only where the index counts. */
  readonly interleaves?: boolean;
  /** All the pieces, and the finish_reason, come in one chunk. */
  readonly oneChunk?: boolean;
  /** A chunk with no choices comes last, as it does to count the tokens. */
  readonly usage?: boolean;
}

type Choice = Chunk['choices'][number];

export function stream(written: Written, habits: Habits = {}): Chunk[] {
  const { text = '', reasoning = '', finish } = written;
  const { size = 12 } = habits;
  const pieces = piecesOf(written, habits);
  const prose = [
    ...split(reasoning, size).map((part) => ({ delta: { reasoning_content: part } })),
    ...split(text, size).map((part) => ({ delta: { content: part } })),
  ];
  const rest: Choice[] = habits.oneChunk
    ? [{ delta: { content: null, tool_calls: pieces }, finish_reason: finish }]
    : [
        ...pieces.map((piece) => ({ delta: { tool_calls: [piece] } })),
        ...(finish === null ? [] : [{ delta: {}, finish_reason: finish }]),
      ];
  const chunks = [...prose, ...rest].map((choice) => ({ choices: [choice] }));
  return habits.usage ? [...chunks, { choices: [] }] : chunks;
}

function piecesOf({ calls }: Written, habits: Habits): Piece[] {
  const { size = 12, index = 'counts', id = 'first piece', laterName } = habits;
  const all = calls.flatMap(([name, text], nth) =>
    (text === '' ? [''] : split(text, size)).map((part, turn) => {
      const hasId = id !== 'missing' && (turn === 0 || id === 'every piece');
      const named = turn === 0 ? name : laterName;
      const piece: Piece = {
        ...(index !== 'missing' && { index: index === 'counts' ? nth : 0 }),
        ...(hasId && { id: id === 'all the same' ? 'c0' : `c${nth}` }),
        function: {
          ...(named !== undefined && { name: named }),
          ...((part !== '' || !habits.omitsEmpty) && { arguments: part }),
        },
      };
      return { turn, piece };
    }),
  );
  if (habits.interleaves && index === 'counts') all.sort((a, b) => a.turn - b.turn);
  return all.map(({ piece }) => piece);
}

function split(text: string, size: number): string[] {
  const length = Math.ceil(text.length / size);
  return Array.from({ length }, (_, nth) => text.slice(nth * size, (nth + 1) * size));
}
