import { runCommand } from './program.ts';
import { guardStandardOutput } from './standard-output.ts';

guardStandardOutput();
await runCommand(process.argv.slice(2));
