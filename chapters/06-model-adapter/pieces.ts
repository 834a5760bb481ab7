import { stream } from './fake-server.ts';

const calls = [['read_file', '{"path":"pricing.ts"}']] as const;

for (const { choices } of stream(
  { text: 'Let me look.', calls, finish: 'tool_calls' },
  { size: 8 },
)) {
  console.log(JSON.stringify(choices[0]));
}
