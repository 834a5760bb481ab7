// Put a streamed reply back together. Never throw, and return only the fields of Reply.
//
// - No calls is a 'final', whose answer is all the content, joined. One call is a 'tool', and more
//   are 'parallel', in the order in which they began. Drop reasoning, and any text beside calls.
// - A call's first piece has its whole name. In later pieces the name is absent, null or ''.
//   A later piece belongs to the latest call that began with the same index.
//   One with no index belongs to the latest call that had none. Pieces of calls may take turns.
//   Every call may have index 0, or no index. Ids may be missing, repeated or all the same.
// - A call's arguments are the text of its pieces, joined and parsed. No text at all means {}.
//   If the text is not a JSON object (null and arrays are not), `arguments` is that text, as it is.
// - Unless some chunk has the finish_reason 'stop' or 'tool_calls', the whole reply is 'cut_off',
//   however complete it looks. Either of those two may end a reply with calls.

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
  // TODO: collect the text, the calls and the finish_reason. Parse nothing until the end.
  return { kind: 'cut_off' };
}
