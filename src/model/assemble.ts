// @ai-sdk/openai-compatible 2 does this job too, but with no index, or index 0 for every call, it
// can drop pieces without a word. So calls are put together here, by the rules of chapter 6.
import { parseJson } from '../text/json.ts';
import { type Chunk, isObject, type Piece } from './chunks.ts';

export interface WrittenCall {
  readonly index: number | undefined;
  id: string;
  name: string;
  /** The arguments, exactly as the model wrote them. */
  text: string;
  /** What the server attached to the call, and expects to get back with it. */
  extra: unknown;
}

export interface Reply {
  readonly text: string;
  /** Hidden reasoning, under the server's own name for it. Some refuse to get back the other. */
  readonly reasoning: Readonly<Record<string, string>>;
  readonly calls: readonly WrittenCall[];
  /** The finish_reason, if there was one. */
  readonly finish: string | undefined;
}

export function assemble(chunks: readonly Chunk[]): Reply {
  const choices = chunks.flatMap((chunk) => chunk.choices?.slice(0, 1) ?? []);
  const deltas = choices.flatMap(({ delta, message }) => delta ?? message ?? []);
  const text = deltas.map(({ content, refusal }) => content || refusal || '').join('');
  const reasoning = (['reasoning_content', 'reasoning'] as const).map(
    (field) => [field, deltas.map((delta) => delta[field] ?? '').join('')] as const,
  );
  return {
    // Some servers leave a model's hidden reasoning in its text.
    text: text.replace(/^\s*<think>[\s\S]*?(<\/think>\s*|$)/, ''),
    reasoning: Object.fromEntries(reasoning.filter(([, thought]) => thought !== '')),
    calls: callsIn(deltas.flatMap(({ tool_calls }) => tool_calls ?? [])),
    finish: choices.findLast(({ finish_reason }) => finish_reason)?.finish_reason?.toLowerCase(),
  };
}

function callsIn(pieces: readonly Piece[]): WrittenCall[] {
  const calls: WrittenCall[] = [];
  const alwaysNamed = pieces.every((piece) => piece.function?.name);
  for (const piece of pieces) {
    const name = piece.function?.name ?? '';
    const index = piece.index ?? undefined;
    const here = calls.filter((call) => index === undefined || call.index === index);
    let call = here.findLast(({ id }) => id !== '' && id === piece.id) ?? here.at(-1);

    // A name begins a new call: neither the index nor the id can be trusted to show that.
    if (!call || (name && call.name && !(alwaysNamed && repeatsName(call, piece)))) {
      call = { index, id: '', name: '', text: '', extra: undefined };
      calls.push(call);
    }
    call.id ||= piece.id ?? '';
    call.name ||= name;
    call.text += textOf(piece);
    call.extra ??= piece.extra_content;
  }
  return calls;
}

/** Whether this is more of an unfinished call, from a server that puts the name in every piece. */
function repeatsName(call: WrittenCall, piece: Piece): boolean {
  if (call.name !== piece.function?.name || (piece.id && piece.id !== call.id)) return false;
  const text = textOf(piece);
  if (call.text === '') return text !== '';
  const standsAlone = text !== '{}' && isWhole(text);
  return !standsAlone && !isWhole(call.text);
}

function isWhole(text: string): boolean {
  return text.trimEnd().endsWith('}') && isObject(parseJson(text));
}

function textOf(piece: Piece): string {
  const args = piece.function?.arguments ?? '';
  return typeof args === 'string' ? args : JSON.stringify(args);
}
