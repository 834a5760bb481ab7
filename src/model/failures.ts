// Puts what went wrong with a request into words: the cause, and what to try next.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { codeOf } from '../host/file-error.ts';
import { messageOf } from '../text/thrown.ts';
import { baseOf, type Endpoint } from './endpoint.ts';

/** The server answered with an HTTP status that is not a success. */
export class HttpError extends Error {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** The status and the server's own words, with no advice. */
  readonly answer: string;

  constructor(endpoint: Endpoint, response: IncomingMessage, said: string) {
    const answer = `${response.statusCode}${said === '' ? '' : ` ("${said}")`}`;
    super(`the server answered ${answer}. ${advice(endpoint, response, said)}`.trim());
    this.status = response.statusCode ?? 0;
    this.headers = response.headers;
    this.answer = answer;
  }
}

function advice(endpoint: Endpoint, response: IncomingMessage, said: string): string {
  const { statusCode: status = 0, headers } = response;
  if (status === 401 || status === 403) {
    return endpoint.key === undefined
      ? 'It wants a key: set OPENAI_API_KEY.'
      : 'It did not accept the key in OPENAI_API_KEY. Check that the key is for this server.';
  }
  const lacksModel = /\bmodel\b.*\b(not found|does not exist)/i.test(said);
  if (status === 404 || status === 405 || lacksModel) return addressAdvice(endpoint);
  if (status < 400) {
    const target = headers.location?.split('?')[0] ?? 'another address';
    return `It redirects to ${target}. The key is not sent on: if you trust it, give that as --base-url.`;
  }
  return status === 400 || status === 413 || status === 422
    ? 'Check that the model can call tools, and that its context is long enough.'
    : '';
}

export function addressAdvice(endpoint: Endpoint): string {
  const base = baseOf(endpoint);
  const usual = `${base.replace(/(\/(v1|api))+$/, '')}/v1`;
  const model = `that the server has a model named "${endpoint.model}"`;
  return base.endsWith('/v1') && !base.endsWith('/v1/v1')
    ? `Check ${model}, and that its API is at ${base}.`
    : `Most base URLs end in one /v1: try --base-url ${usual}. Also check ${model}.`;
}

export function unreachable(endpoint: Endpoint, error: unknown, sentBytes: number): Error {
  const { origin } = endpoint.url;
  const code = codeOf(error);
  if (code === 'ECONNREFUSED') {
    return new Error(`${origin} refused the connection. Start the server, or check --base-url.`);
  }
  const why = code === 'ENOTFOUND' ? 'no host has that name' : messageOf(error).trim() || code;
  return new Error(`the connection to ${origin} failed (${why}). ${nextStep(code, sentBytes)}`);
}

function nextStep(code: string | undefined, sentBytes: number): string {
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code ?? '')) {
    return "If you trust that server, set NODE_EXTRA_CA_CERTS to its authority's certificate file.";
  }
  // A server that refuses early and hangs up takes its answer with it.
  if ((code === 'EPIPE' || code === 'ECONNRESET') && sentBytes > 1e6) {
    const size = (sentBytes / 1e6).toFixed(1);
    return `The server may have refused the request, of ${size} MB, before it was all sent. See its log.`;
  }
  return 'Check --base-url and the server.';
}

export function brokenStream(how: string): Error {
  return new Error(
    `the stream broke: ${how}. Nothing in that reply was run. See the server's log.`,
  );
}

/** The words in an error's body. Servers put them in one of several places. */
export function errorTextIn(body: unknown): string {
  if (typeof body !== 'object' || body === null) return String(body ?? '');
  const { error, message, detail, 0: first } = body as Record<string, unknown>;
  const inner = error ?? message ?? detail ?? first;
  return inner === undefined ? JSON.stringify(body) : errorTextIn(inner);
}
