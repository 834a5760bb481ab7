/** An empty string could mean any of the last three, and each calls for a different next step. */
export type ReadState = 'complete' | 'empty' | 'missing' | 'cut_off';

export type ReadResult = {
  readonly status: 'ok';
  readonly state: ReadState;
  readonly content: string;
  /** How many characters the file has, so that a policy can tell how much it did not get. */
  readonly length: number;
};

/** The result of reading `text`, or no file at all, when at most `limit` characters fit. */
export function readResult(text: string | undefined, limit: number): ReadResult {
  if (text === undefined) return { status: 'ok', state: 'missing', content: '', length: 0 };
  const state = text === '' ? 'empty' : text.length > limit ? 'cut_off' : 'complete';
  return { status: 'ok', state, content: text.slice(0, limit), length: text.length };
}
