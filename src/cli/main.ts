import { runCommandLine } from './program.ts';
import { guardStandardOutput } from './standard-output.ts';

guardStandardOutput();
await runCommandLine(process.argv.slice(2));
