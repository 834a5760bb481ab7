/**
 * Something that the user can mend: a wrong path, flag or file. Its message names the cause and
 * the next step. The command line prints it with no stack trace, and exits with status 2.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
}
