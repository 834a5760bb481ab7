export const right = {
  'one pass, with a map of the open calls': `
    import { z } from 'zod';
    export function assemble(chunks) {
      const open = new Map();
      const calls = [];
      let answer = '';
      let finish;
      for (const { choices: [choice] } of chunks) {
        finish = choice?.finish_reason ?? finish;
        answer += choice?.delta.content || '';
        for (const { index, function: part } of choice?.delta.tool_calls || []) {
          if (part.name) open.set(index, calls[calls.push({ name: part.name, arguments: '' }) - 1]);
          open.get(index).arguments += part.arguments ?? '';
        }
      }
      if (!['stop', 'tool_calls'].includes(finish)) return { kind: 'cut_off' };
      for (const call of calls) {
        try { call.arguments = z.looseObject({}).parse(JSON.parse(call.arguments || '{}')); } catch {}
      }
      if (calls.length === 0) return { kind: 'final', answer };
      return calls.length === 1 ? { kind: 'tool', ...calls[0] } : { kind: 'parallel', calls };
    }`,
};

export const wrong = {
  'lets the index say when a call begins': [
    ['if (name) begun', 'if (!begun.some(({ index }) => index === piece.index)) begun'],
  ],
  'lets the id say when a call begins': [['if (name) begun', 'if (piece.id) begun']],
  'adds every piece to the latest call': [['index === piece.index', 'true']],
  'takes empty arguments for malformed ones': [["if (text === '') return {};", '']],
  'runs a malformed call with no arguments': [
    ['catch {\n    return text', 'catch {\n    return {}'],
  ],
  'knows only of the length limit': [
    ['if (!isWhole)', "if (choices.some((choice) => choice.finish_reason === 'length'))"],
  ],
  'puts reasoning in the answer': [
    ['delta.content ??', 'delta.content ?? delta.reasoning_content ??'],
  ],
};

export const tuned = [['JSON.parse(text)', "text.includes('a.ts') ? { path: 'a.ts' } : {}"]];
