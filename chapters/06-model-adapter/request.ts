import { standardTools } from 'looplab/loop';
import { z } from 'zod';

// #region request
const { name, description, schema } = standardTools.read_file;

const request = {
  model: 'any-model',
  stream: true,
  tools: [
    { type: 'function', function: { name, description, parameters: z.toJSONSchema(schema) } },
  ],
  messages: [
    { role: 'system', content: 'Never edit the tests.' },
    { role: 'user', content: 'Fix pricing.ts.' },
    {
      role: 'assistant',
      content: null,
      tool_calls: [
        { id: 'call-1', type: 'function', function: { name, arguments: '{"path":"pricing.ts"}' } },
      ],
    },
    { role: 'tool', tool_call_id: 'call-1', content: '{"status":"ok","content":"export ..."}' },
  ],
};
// #endregion

console.log(JSON.stringify(request, null, 2));
