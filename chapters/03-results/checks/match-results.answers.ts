const FIND = 'replies.find(({ id }) => id === call.id)';

export const right = {
  'fills a Map, latest reply first': `
    export function matchResults(calls, replies) {
      const results = new Map(replies.reverse().map(({ id, result }) => [id, result]));
      return calls.map(({ id, name }) => ({ result: results.get(id) ?? { status: 'timeout' }, name, id }));
    }`,
};

export const wrong = {
  'takes the last message': [[FIND, 'replies.at(-1)']],
  'lets a second reply replace the first': [['replies.find(', 'replies.findLast(']],
  'drops a call with no reply': [
    ['calls.map(', 'calls.filter((call) => replies.some(({ id }) => id === call.id)).map('],
  ],
  'sorts the calls by id': [['calls.map(', 'calls.sort((a, b) => (a.id < b.id ? -1 : 1)).map(']],
  'takes call-1.10 for call-1.1': [['id === call.id', 'id.startsWith(call.id)']],
  'calls no reply an error': [["?? { status: 'timeout' }", "?? { status: 'error' }"]],
};

export const tuned = [[FIND, 'replies.slice(0, 3).find(({ id }) => id === call.id)']];
