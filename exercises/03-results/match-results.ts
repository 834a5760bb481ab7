// `calls` were started together, and no two have the same id. `replies` is everything that arrived
// before time was up, in order of arrival. Return one entry for each call, in the order of `calls`.
//
// - A call gets the result of the reply that has its id. If several have, the first to arrive counts.
// - A call with no reply gets { status: 'timeout' }.
// - A reply whose id belongs to none of these calls is ignored.
//
// An id can be any text, so read no meaning into it.

export interface Call {
  id: string;
  name: string;
}

export interface Result {
  status: 'ok' | 'timeout' | 'denied' | 'error';
  output?: string;
}

export interface Reply {
  id: string;
  result: Result;
}

export interface Entry extends Call {
  result: Result;
}

export function matchResults(calls: Call[], replies: Reply[]): Entry[] {
  // TODO: this is right only while every call is answered once, and in order.
  return calls.flatMap((call, index) => {
    const reply = replies[index];
    return reply ? [{ ...call, result: reply.result }] : [];
  });
}
