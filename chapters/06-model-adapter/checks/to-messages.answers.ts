export const right = {
  'one pass, with its JSON indented': `
    export function toMessages({ goal, constraints }, history) {
      const out = [
        { role: 'system', content: constraints.join(' ') },
        { role: 'user', content: 'Your goal: ' + goal },
      ];
      let open;
      history.forEach(({ step, call_id: id, decision, result, verdict }, index) => {
        if (verdict) {
          out.push({ role: 'assistant', content: decision.answer });
          return out.push({ role: 'user', content: verdict.reason });
        }
        if (history[index - 1]?.step !== step)
          out.push({ role: 'assistant', content: null, tool_calls: (open = []) });
        const text = JSON.stringify(decision.arguments, null, 2);
        const args = text.startsWith('{') ? text : '{ }';
        open.push({ type: 'function', id, function: { name: decision.name, arguments: args } });
        out.push({ role: 'tool', tool_call_id: id, content: JSON.stringify(result, null, 2) });
      });
      return out;
    }`,
};

export const wrong = {
  'sends arguments as an object': [['JSON.stringify(args)', 'args']],
  'answers only the calls that worked': [
    ['result } of calls', "result } of calls.filter((c) => c.result.status === 'ok')"],
  ],
  'keeps only the first of parallel calls': [['calls.map(', 'calls.slice(0, 1).map(']],
  'does not say why a final was refused': [[' ${verdict.reason}', '']],
  'sends broken arguments back': [['JSON.stringify(args)', 'JSON.stringify(decision.arguments)']],
  'puts the evidence among the rules': [
    ['...task.constraints]', '...task.constraints, JSON.stringify(history)]'],
  ],
};

export const tuned = [['id: call_id,\n', "id: 'call-1',\n"]];
