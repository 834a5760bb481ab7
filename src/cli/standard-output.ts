import { fstatSync, writeFileSync } from 'node:fs';
import { codeOf, explainFileError, withPath } from '../host/file-error.ts';
import { messageOf } from '../text/thrown.ts';
import { EXIT } from './exit.ts';

/** Makes the command fail, with the cause, if some of what it prints is lost. */
export function guardStandardOutput(): void {
  const { stdout, stderr } = process;
  // To a file, Node writes once and ignores how much fitted. `writeFileSync` writes all, or throws.
  // Without `bigint`, looking at a pipe makes Node 20 stop following links when it resolves imports.
  if (fstatSync(stdout.fd, { bigint: true }).isFile()) {
    stdout._write = (chunk, _encoding, done) => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }

  let lost: string | undefined;
  stdout.on('error', (error) => {
    // `looplab list | head -1` closes the pipe early, which is no fault.
    if (codeOf(error) === 'EPIPE') return;
    lost ??=
      explainFileError(withPath(error, 'The output')) ??
      `The output could not be written (${messageOf(error)}). Send it somewhere else.`;
  });
  // There is nowhere to tell of this one.
  stderr.on('error', () => {});

  // Said at the end, so that the command finishes saving its files, and cannot set another status.
  process.on('exit', () => {
    if (lost === undefined) return;
    process.exitCode = EXIT.badInput;
    console.error(lost);
  });
}
