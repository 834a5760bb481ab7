import { createParser } from 'eventsource-parser';
import type { Clock } from '../loop/clock.ts';
import { parseJson } from '../text/json.ts';
import { oneLine } from '../text/printable.ts';
import { type Chunk, chunkSchema } from './chunks.ts';
import type { Endpoint } from './endpoint.ts';
import { addressAdvice, brokenStream, Refusal, unreachable, wordsIn } from './failures.ts';

/** Far more than any model writes at once. It ends a stream that never would. */
const LARGEST_REPLY_BYTES = 64 * 2 ** 20;

export interface Connection {
  readonly endpoint: Endpoint;
  /** How long the server may send nothing at all. */
  readonly stallMs: number;
  readonly clock: Clock;
  /** Takes secrets out of text. A server may well repeat the key in an error. */
  readonly clean: (text: string) => string;
}

/** One request, and the chunks of its reply. What it throws can be shown to the user. */
export async function request(
  connection: Connection,
  body: object,
  signal: AbortSignal,
): Promise<Chunk[]> {
  const { endpoint, stallMs, clock, clean } = connection;
  const hangUp = new AbortController();
  const abort = (): void => hangUp.abort();
  let stopTimer = clock.after(stallMs, abort);
  const heard = (): void => {
    stopTimer();
    stopTimer = clock.after(stallMs, abort);
  };
  // Cleaned first: half a key would no longer be found.
  const quote = (said: unknown): string => oneLine(clean(wordsIn(said)).trim(), 300);

  signal.addEventListener('abort', abort);
  try {
    signal.throwIfAborted();
    const response = await post(endpoint, body, hangUp.signal);
    heard();
    if (!response.ok) {
      const text = await readBody(response, heard).catch(() => '');
      throw new Refusal(endpoint, response, quote(parseJson(text) ?? text));
    }
    const chunks = await readEvents(endpoint, response, heard);
    const error = chunks.find((chunk) => chunk.error)?.error;
    if (error) throw brokenStream(`the server sent an error ("${quote(error)}")`);
    return chunks;
  } catch (error) {
    if (signal.aborted || !hangUp.signal.aborted) throw error;
    throw new Error(
      `the stream stalled: the server sent nothing for ${stallMs / 1000} s. ` +
        'If the model is only slow, raise --stall-timeout.',
    );
  } finally {
    signal.removeEventListener('abort', abort);
    stopTimer();
    abort();
  }
}

async function post(endpoint: Endpoint, body: object, signal: AbortSignal): Promise<Response> {
  const { url, model, key } = endpoint;
  return fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      // A connection that is kept during a long test run may be dropped just as it is needed.
      connection: 'close',
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: JSON.stringify({ model, stream: true, ...body }),
    redirect: 'manual',
    signal,
  }).catch((error) => Promise.reject(unreachable(endpoint, error)));
}

async function readEvents(
  endpoint: Endpoint,
  response: Response,
  heard: () => void,
): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  let isOver = false;
  const take = (data: string): void => {
    if (data.trim() === '[DONE]') isOver = true;
    if (isOver || data.trim() === '') return;
    const chunk = chunkSchema.safeParse(parseJson(data)).data;
    // It cannot be skipped: a file with a piece missing may still look whole.
    if (chunk === undefined) throw brokenStream('a part of it could not be read');
    chunks.push(chunk);
    isOver = Boolean(chunk.error);
  };
  const parser = createParser({ onEvent: ({ data }) => take(data) });
  const whole = await readBody(response, (text) => {
    heard();
    parser.feed(text);
    return isOver;
  });
  // Some servers leave out the blank line that ends the last event.
  if (!isOver) parser.feed('\n\n');

  // Some ignore `stream`, and their content-type is no sure sign of that.
  if (chunks.length === 0 && /^\s*\{/.test(whole)) take(whole);
  if (chunks.length === 0 && /^\s*</.test(whole)) {
    throw new Error(`the server sent a web page, and no reply. ${addressAdvice(endpoint)}`);
  }
  return chunks;
}

/** Reads to the end, or until `onText` says that it has enough. */
async function readBody(response: Response, onText: (text: string) => unknown): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let whole = '';
  let bytes = 0;
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw brokenStream('the connection was lost');
    });
    if (done) break;
    bytes += value.length;
    if (bytes > LARGEST_REPLY_BYTES) throw brokenStream('it went on for more than 64 MiB');
    const text = decoder.decode(value, { stream: true });
    whole += text;
    if (onText(text)) break;
  }
  return whole;
}
