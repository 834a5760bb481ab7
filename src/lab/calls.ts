// The decisions that a script or a person makes in the repair lab.
import type { Decision } from '../loop/decision.ts';
import { SOURCE_FILE } from './task.ts';

export const call = (name: string, args = {}): Decision => ({
  kind: 'tool',
  name,
  arguments: args,
});
export const test: Decision = call('run_tests');
export const read = (path = SOURCE_FILE): Decision => call('read_file', { path });
export const write = (content: string, path = SOURCE_FILE): Decision =>
  call('replace_file', { path, content });
