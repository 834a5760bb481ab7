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
  // Walk the calls, not the replies: then each call has one entry, whatever did or did not arrive.
  return calls.map((call) => {
    // `find` stops at the first match, so a second reply to the same call changes nothing.
    const reply = replies.find(({ id }) => id === call.id);
    return { ...call, result: reply?.result ?? { status: 'timeout' } };
  });
}
